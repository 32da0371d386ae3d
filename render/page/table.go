package page

import (
	"fmt"
	"slices"
	"strconv"

	"mazebook/render/story"
	"mazebook/solver"
	"mazebook/solver/search"
)

// table is made only when its page is, since filling it may take many searches.
type table struct {
	Class string
	fill  func() tableData
}

type tableData struct {
	Caption, Note string
	Head          []string
	Rows          [][]entry // each begins with its heading
}

type entry struct{ Text, Aside, Class, Link string }

func (table) templateName() string { return "table" }
func (t table) Data() tableData    { return t.fill() }

func resolveTable(l *lesson, args []string) (element, error) {
	maze, err := l.searchable(args[0])
	if err != nil {
		return nil, err
	}
	var jobs []solver.Job
	for _, algorithm := range search.For(maze.Maze) {
		jobs = append(jobs, solver.Job{Algorithm: algorithm, Order: solver.Clockwise})
	}
	return l.comparison(maze, jobs, nil), nil
}

func (l *lesson) searchable(name string) (*story.Maze, error) {
	if name == story.PuzzleName {
		return nil, fmt.Errorf("%s is the puzzle, not a maze", name)
	}
	return l.book.library.Maze(name)
}

// comparison sets the searches' results side by side. The rows' headings take the links, if there are any, and their texts as asides.
func (v *view) comparison(maze *story.Maze, jobs []solver.Job, links []link) table {
	return table{"numbers", func() tableData {
		worded := v.L.Comparison(maze, jobs)
		t := tableData{Caption: worded.Caption, Note: worded.Note, Head: worded.Head}
		for _, cells := range worded.Rows {
			var row []entry
			for _, cell := range cells {
				row = append(row, entry{Text: cell.Text, Aside: cell.Aside})
			}
			t.Rows = append(t.Rows, row)
		}
		for i, link := range links {
			heading := &t.Rows[i][0]
			heading.Link, heading.Aside = link.URL, v.L.List(slices.DeleteFunc([]string{link.Text, heading.Aside}, func(s string) bool { return s == "" }))
		}
		return t
	}}
}

func resolveTrace(l *lesson, args []string) (element, error) {
	run, err := l.smallRun(args[0])
	if err != nil {
		return nil, err
	}
	return l.traceTable(run), nil
}

// traceTable works the run out on paper.
func (v *view) traceTable(run *story.Run) table {
	return table{"trace", func() tableData {
		trace := v.L.Trace(run)
		t := tableData{Caption: v.T("trace.title", "title", run.Title(v.L), "maze", run.Maze.Name), Head: trace.Head}
		for _, texts := range trace.Rows {
			row := make([]entry, len(texts))
			for j, text := range texts {
				row[j].Text = text
			}
			t.Rows = append(t.Rows, row)
		}
		return t
	}}
}

// resolveRing shows the queue's array in the steps around its first wrap.
func resolveRing(l *lesson, args []string) (element, error) {
	run, err := l.smallRun(args[0])
	if err != nil {
		return nil, err
	}
	wrap, err := run.Step("wrap")
	if err != nil {
		return nil, fmt.Errorf("no queue wraps round its array in %s; use bfs on a larger maze", run.ID())
	}
	return table{"ring", func() tableData {
		t := tableData{Caption: l.T("ring.title", "maze", run.Maze.Name), Head: []string{l.T("trace.step")}}
		slots := run.Searches[0].At(wrap).RingSlots
		for slot := range slots {
			t.Head = append(t.Head, l.T("ring.slot", "n", strconv.Itoa(slot)))
		}
		for state := range run.Searches[0].Trace(solver.FirstSteps(min(wrap+3, run.Steps))) {
			if state.Number < wrap-3 || state.RingSlots != slots {
				continue
			}
			row := make([]entry, 1+slots)
			row[0] = entry{Text: strconv.Itoa(state.Number), Aside: l.L.Action(run.Searches[0].Job, state)}
			for i, spot := range state.Held {
				row[1+(state.RingHead+i)%slots] = entry{Text: spot.Cell().String(), Class: "held"}
			}
			row[1+state.RingHead].Text = "→ " + row[1+state.RingHead].Text
			t.Rows = append(t.Rows, row)
		}
		return t
	}}, nil
}

// resolveOrders tries to make a stack breadth-first by changing the neighbour order.
func resolveOrders(l *lesson, names []string) (element, error) {
	var runs [][2]*story.Run
	for _, name := range names {
		stack, err := l.smallRun(name + "/stack-dfs-exhaust")
		if err != nil {
			return nil, err
		}
		queue, err := l.smallRun(name + "/bfs")
		if err != nil {
			return nil, err
		}
		runs = append(runs, [2]*story.Run{stack, queue})
	}
	return table{"numbers", func() tableData {
		t := tableData{Caption: l.T("orders.title"), Head: []string{l.T("player.maze"), runs[0][0].Title(l.L), runs[0][1].Title(l.L)}}
		for _, pair := range runs {
			row := []entry{{Text: pair[0].Maze.Name}}
			for _, run := range pair {
				row = append(row, entry{Text: strconv.Itoa(run.Searches[0].LayeredOrders())})
			}
			t.Rows = append(t.Rows, row)
		}
		return t
	}}, nil
}
