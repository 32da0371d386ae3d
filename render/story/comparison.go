package story

import (
	"slices"

	"mazebook/solver"
)

// Table is a table in words.
type Table struct {
	Caption string    `json:"caption"`
	Note    string    `json:"note"`
	Head    []string  `json:"head"`
	Rows    [][]Entry `json:"rows"` // each begins with its heading
}

// Entry is one cell of a Table.
type Entry struct {
	Text  string `json:"text"`
	Aside string `json:"aside"`
}

// measure is a column of the comparison.
type measure struct {
	heading string
	ofPath  bool // it says nothing where no path was found
	of      func(Search) int
}

func measuresOf(maze *Maze) []measure {
	measures := []measure{{"moves", true, func(s Search) int { return s.Path.Moves() }}}
	if maze.Costs != nil {
		measures = append(measures, measure{"cost", true, func(s Search) int { return maze.PathCost(s.Path) }})
	}
	return append(measures,
		measure{"visits", false, func(s Search) int { return s.Visits }},
		measure{"peak", false, func(s Search) int { return s.Peak }},
		measure{"paths", false, func(s Search) int { return s.Paths }})
}

func (l *Language) tableWord(key string, args Args) string { return l.Say("page.table."+key, args) }

// Comparison sets the searches' results side by side, a row for each job. If their orders differ, each row says its own.
func (l *Language) Comparison(maze *Maze, jobs []solver.Job) Table {
	order, measures := maze.Job(jobs[0]).Order, measuresOf(maze)
	mixed := slices.ContainsFunc(jobs, func(job solver.Job) bool { return maze.Job(job).Order != order })
	t := Table{Caption: l.tableWord("title", Args{"maze": maze.Name, "order": order.String()}), Head: []string{l.tableWord("algorithm", nil)}}
	if mixed {
		t.Caption, t.Head = maze.Name, append(t.Head, l.tableWord("order", nil))
	}
	for _, m := range measures {
		t.Head = append(t.Head, l.tableWord(m.heading, nil))
	}

	var ranged, skipped string
	for _, job := range jobs {
		search, others := maze.Search(job), []Search(nil)
		if !search.Quick() {
			skipped = l.tableWord("no-ranges", nil)
		} else if search.everyOrder(func(other Search) { others = append(others, other) }); maze.Diagonal {
			ranged = l.tableWord("ranges-diagonal", nil)
		} else {
			ranged = l.tableWord("ranges", nil)
		}
		row := []Entry{{Text: l.Title(search.Job)}}
		if search.Ending == solver.Crashed {
			row[0].Aside = l.Word("page.outcome.crash")
		} else if !search.Complete() {
			row[0].Aside = l.tableWord("cut", nil)
		}
		if mixed {
			row = append(row, Entry{Text: search.Order.String()})
		}
		for _, m := range measures {
			row = append(row, l.measured(m, search, others))
		}
		t.Rows = append(t.Rows, row)
	}
	t.Note = l.Sentences(ranged, skipped)
	return t
}

// measured gives a search's value, and its range over the same search in other orders.
func (l *Language) measured(m measure, search Search, others []Search) Entry {
	value := m.of(search)
	text := Thousands(value)
	switch {
	case search.Complete() && m.ofPath && search.Path == nil:
		return Entry{Text: l.tableWord("none", nil)}
	case search.Complete():
	case m.ofPath && (search.Path == nil || m.heading == "cost"): // a shorter path, found later, may cost more
		return Entry{Text: l.tableWord("unknown", nil)}
	case search.Ending == solver.Crashed: // it can go no further
		return Entry{Text: text}
	case m.ofPath:
		return Entry{Text: l.tableWord("at-most", Args{"n": text})}
	case value == 0:
		return Entry{Text: l.tableWord("none-yet", nil)}
	default:
		return Entry{Text: l.tableWord("at-least", Args{"n": text})}
	}
	least, most := value, value
	for _, other := range others {
		if other.Complete() {
			least, most = min(least, m.of(other)), max(most, m.of(other))
		}
	}
	if least == most {
		return Entry{Text: text}
	}
	return Entry{text, "(" + Thousands(least) + "–" + Thousands(most) + ")"}
}
