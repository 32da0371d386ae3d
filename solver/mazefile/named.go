package mazefile

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"mazebook/solver"
)

const (
	number    = `(-?\d{1,9})`
	keyed     = `(?:["']?\w{1,6}["']? ?[:=] ?)?` + number
	pair      = keyed + `[, \t]+` + keyed
	bothNames = `\b(?:start|begin|source|src)\w{0,9}, ?\w+ ?= ?\(`

	startWords = `Start|Begin|Source|Src|Entrance|Entry|Origin`
	goalWords  = `Goal|End|Target|Exit|Finish|Dest|Dst`
	eitherEnd  = role(-1)
)

// cellForms are the ways in which a title or a program names a cell or two. Their groups are the numbers.
var cellForms = []struct {
	role    role // of the first cell; a second is the goal
	pattern func() *regexp.Regexp
}{
	{start, lazily(`(?i)` + bothNames + pair + `(?:\), ?\(` + pair + `)?`)}, // start, goal = (2, 3), (0, 0)
	{start, namedPair(startWords, `s`, `[01]`, `起点|入口`)},
	{goal, namedPair(goalWords, `[egtf]`, `2`, `终点|出口`)},
	{eitherEnd, axes(`(?: ?= ?|[ \t]+)`, `[,;\s]+(?:[#a-z]{1,9} ){0,2}[\w.\[\]]*?`)},
	// solve(maze, 2, 3), bfs((2, 3), (0, 0)) and new Point(2, 3)
	{eitherEnd, lazily(`(?i)\b(?:\w*(?:solve|search|visit|dfs|bfs|star|path|way|walk|explore|escape|travers|find)\w*|point|pos\w*|cell|node|coord\w*)` +
		`\((?:[a-z_][\w.]*, ?)*\(?` + number + `, ?` + number + `\)?(?:, ?\(?` + number + `, ?` + number + `\)?)?(?:, ?[a-z_]\w*)*\)`)},
	{eitherEnd, axes(` ?== ?`, ` ?(?:&&|and) ?[\w.]*?`)}, // row == 7 && col == 1
}

// namedPair matches start = (2, 3), src = new Point(2, 3), "goal": {"x": 2, "y": 3} and int sx = 2, sy = 3.
func namedPair(words, initial, index, chinese string) func() *regexp.Regexp {
	name := `(?:(?:(?:\b|_)(?:` + words + `)|(?-i:` + words + `))\w{0,9}|\b` + initial + `(?:[xyrc]| ?:?=)|` + chinese + `)`
	opening := `(?:["':= \t(\[{]{1,9}(?:(?:new |std::)?[a-z_]{1,12}(?:\[\])? ?[({])?|[为是][ (]?)`
	coordinate := `\b(?:(?:` + words + `|` + initial + `)[_.]?(?:[xyrcij]|row|col|column)|[xy]` + index + `)[ \t=:"']{1,9}` + number
	return lazily(`(?i)` + name + opening + pair + `|` + coordinate + `[,;\s]+(?:[#a-z]{1,9} ){0,4}` + coordinate)
}

// axes matches an x or a row that is set or compared to a number, and then its y or its column.
func axes(sign, between string) func() *regexp.Regexp {
	return lazily(`(?:(?i:\b(?:x|row))|[a-z](?:X|Row)|_(?i:x|row))` + sign + number + between + `(?i:y|col|column)` + sign + number)
}

// mention is a pair of numbers in the text around the maze.
type mention struct {
	role          role
	cell          solver.Cell
	at, numbersAt int
}

// mentions finds the cells that are named in one form. A negative number shows that they are moves.
func (f *file) mentions(first role, pattern func() *regexp.Regexp) (found []mention) {
	budget := 1 << 16 // regular expressions are too slow for 64 MiB
	for _, around := range f.around {
		text := around.first(budget).text
		if budget -= len(text); bitsOf(text) < '@' { // no letters
			continue
		}
		for _, match := range pattern().FindAllStringSubmatchIndex(text, -1) {
			groups := slices.DeleteFunc(match[2:], func(at int) bool { return at < 0 }) // of the alternative that matched
			for i := 0; i < len(groups); i += 4 {
				m := mention{role: first, at: around.at + match[0], numbersAt: around.at + groups[i]}
				m.cell.Row, _ = strconv.Atoi(text[groups[i]:groups[i+1]])
				m.cell.Col, _ = strconv.Atoi(text[groups[i+2]:groups[i+3]])
				if len(groups) > 4 {
					m.role = role(i / 4)
				}
				if min(m.cell.Row, m.cell.Col) >= 0 {
					found = append(found, m)
				} else if first == eitherEnd {
					return nil
				}
			}
		}
	}
	return found
}

// namedEnds picks a mention for each end that has one: if possible, one that differs from the usual cell.
// A cell with no role must lie in the grid, and stands for the first end that is not yet named.
func (f *file) namedEnds(g *grid, usual [2]solver.Cell) (ends [2]*mention) {
	var unnamed []mention
	taken := map[int]bool{}
	for _, form := range cellForms {
		for _, m := range f.mentions(form.role, form.pattern) {
			if m.role == eitherEnd {
				m.role = role(slices.Index(usual[:], m.cell))
			}
			switch {
			case taken[m.numbersAt]:
			case m.role == eitherEnd:
				unnamed = append(unnamed, m)
			case ends[m.role] == nil || ends[m.role].cell == usual[m.role] && form.role != eitherEnd:
				ends[m.role] = &m
			}
			taken[m.numbersAt] = true
		}
	}
	for _, m := range unnamed {
		known := slices.ContainsFunc(ends[:], func(end *mention) bool { return end != nil && end.cell == m.cell })
		inside := m.cell.Row < g.rows && m.cell.Col < g.cols || m.cell.Col < g.rows && m.cell.Row < g.cols
		if r := slices.Index(ends[:], nil); r >= 0 && inside && !known {
			ends[r] = &m
		}
	}
	return ends
}

// refuseNamedEnds stops a default from standing in for an end that the text around the maze puts elsewhere.
// Such numbers are only proposed, since they may count from 0 or 1, and give the row or the column first.
func (f *file) refuseNamedEnds(g *grid, key legend, given [2]end, usual [2]solver.Cell, usable bool) *Error {
	var wanted [2]bool
	var roles []string
	pairs, place := usual, nowhere
	for r, m := range f.namedEnds(g, usual) {
		if wanted[r] = m != nil && given[r].rule == ""; wanted[r] && (m.cell != usual[r] || !usable) {
			pairs[r], roles = m.cell, append(roles, "a "+role(r).String())
			if place == nowhere {
				place = m.at
			}
		}
	}
	if place == nowhere {
		return nil
	}
	guesses := countings(pairs, wanted)
	if reversed := key.reversed(); key.numbers && len(reversed) > 0 {
		guesses = slices.Insert(guesses, 1, Proposal{reversed[0].If + " and " + guesses[0].If, guesses[0].Flags.With(reversed[0].Flags)})
	}
	return f.refuse(place, fmt.Sprintf("this names %s, but not how the numbers count", listed(roles)), "mark the ends with S and G", guesses...)
}
