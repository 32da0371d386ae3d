package mazefile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mazebook/solver"
)

const (
	number    = `(-?\d{1,9})`
	axis      = `(?:[xyrcij]|row|col|column)`
	keyed     = `["']?\w{0,6}` + axis + `["']? ?[:=] ?` + number
	pair      = `(?:` + number + `(?:[, \t]+|行[, ]?第?)` + number + `|` + keyed + `[, \t]+` + keyed + `)`
	argument  = `(?:[\w\[\] ]{0,12}[(\[{])?` + number + `, ?` + number + `[)\]}]?` // 2, 3 or (2, 3) or new int[]{2, 3}
	bothNames = `\b(?:start|begin|source|src)\w{0,9}, ?\w+ ?= ?\(`

	startWords = `Start|Begin|Source|Src|Entrance|Entry|Origin`
	goalWords  = `Goal|End|Target|Exit|Finish|Dest|Dst`
	solveWords = `solve|search|visit|dfs|bfs|star|path|way|walk|explore|escape|travers|find`
)

// cellForm is a way in which a title or a program names a cell or two. Its groups are the numbers.
type cellForm struct {
	role    role // of one cell; two are the start and the goal
	sure    bool // the form says so; otherwise the role is only the likelier
	pattern func() *regexp.Regexp
}

var cellForms = []cellForm{
	{start, true, lazily(`(?i)(?:` + bothNames + `|(?:\bfrom |从)\()` + pair + `(?:\)(?:, ?| to |\pL?到)\(` + pair + `)?`)}, // start, goal = (2, 3), (0, 0)
	{start, true, namedPair(startWords, `s`, `[01]`, `起点|入口`)},
	{goal, true, namedPair(goalWords, `[egtf]`, `2`, `终点|出口`)},
	{start, false, axes(`(?: ?= ?|[ \t]+)`, `[,;\s]+(?:[#a-z]{1,9} ){0,2}[\w.\[\]]*?`)}, // x = 2, y = 3
	{start, false, lazily(`(?i)\b(?:\w*(?:` + solveWords + `)\w*|point|pos\w*|cell|node|coord\w*)\((?:[a-z_][\w.]*, ?)*` + // solve(maze, 2, 3)
		argument + `(?:, ?` + argument + `)?(?:, ?[a-z_]\w*)*\)`)},
	{goal, false, axes(` ?== ?`, ` ?(?:&&|and) ?[\w.]*?`)},                                                               // row == 7 && col == 1
	{goal, false, lazily(`\) ?== ?\(` + number + `, ?` + number + `\)|\w\[` + number + `\]\[` + number + `\] ?== ?2\b`)}, // (x, y) == (7, 1)
}

// namedPair matches Start point: (2, 3), src = new Point(2, 3), "goal": {"x": 2, "y": 3}, Goal: 2 3 and int sx = 2, sy = 3.
func namedPair(words, initial, index, chinese string) func() *regexp.Regexp {
	name := `(?:(?:(?:\b|_)(?:` + words + `)|(?-i:` + words + `))\w{0,9}|\b` + initial + `(?:[xyrc]| ?:?=)|` + chinese + `)`
	opening := `(?:["':=* \t]{1,9}|,|\p{Han}{0,4}[: ]*|(?:[^\n;,()\d]|\[2\]){0,24}[(\[{]{1,2} ?)`
	coordinate := `\b(?:(?:` + words + `|` + initial + `)[_.]?` + axis + `|[xy]` + index + `)[ \t=:"']{1,9}` + number
	return lazily(`(?i)` + name + opening + pair + `|` + coordinate + `[,;\s]+(?:[#a-z]{1,9} ){0,4}` + coordinate)
}

// axes matches an x or a row that is set or compared to a number, and then its y or its column.
func axes(sign, between string) func() *regexp.Regexp {
	return lazily(`(?:(?i:\b(?:x|row|first))|[a-z](?:X|Row)|_(?i:x|row)|\[0\])` + sign + number + between + `(?i:y|col|column|second|\[1\])` + sign + number)
}

// mention is a pair of numbers in the text around the maze.
type mention struct {
	role          role
	cell          solver.Cell
	at, numbersAt int
	paired        bool // it is one of a start and a goal
}

// mentions finds the cells that are named in one form. A negative number shows that they are moves.
func (f *file) mentions(form cellForm) (found []mention) {
	budget := 1 << 16 // regular expressions are too slow for 64 MiB
	for _, around := range slices.Concat(f.around, f.comments) {
		text := around.first(budget).text
		if budget -= len(text); bitsOf(text) < '@' { // no letters
			continue
		}
		for _, match := range form.pattern().FindAllStringSubmatchIndex(text, -1) {
			groups := slices.DeleteFunc(match[2:], func(at int) bool { return at < 0 }) // of the alternative that matched
			for i := 0; i < len(groups); i += 4 {
				m := mention{role: form.role, at: around.at + match[0], numbersAt: around.at + groups[i]}
				m.cell.Row, _ = strconv.Atoi(text[groups[i]:groups[i+1]])
				m.cell.Col, _ = strconv.Atoi(text[groups[i+2]:groups[i+3]])
				if m.paired = len(groups) > 4; m.paired {
					m.role = role(i / 4)
				}
				if strings.Contains(text[match[0]:match[1]], "range(") {
					continue
				}
				if min(m.cell.Row, m.cell.Col) >= 0 {
					found = append(found, m)
				} else if !form.sure {
					return nil
				}
			}
		}
	}
	return found
}

// namedEnds picks a mention for each end that has one: if possible, one that differs from the usual cell.
// One that is not sure stands for an end that nothing else names, and must lie in the grid.
func (f *file) namedEnds(g *grid, usual [2]solver.Cell) (ends [2]*mention) {
	var unsure []mention
	taken := map[int]bool{}
	isNamed := func(cell solver.Cell) bool {
		return slices.ContainsFunc(ends[:], func(end *mention) bool { return end != nil && end.cell == cell })
	}
	for _, form := range cellForms {
		for _, m := range f.mentions(form) {
			switch r := slices.Index(usual[:], m.cell); {
			case taken[m.numbersAt] || isNamed(m.cell):
			case m.role == goal && !m.paired && ends[start] == nil && m.cell == usual[start]: // a variable's first value
			case m.role == goal && !m.paired && !form.sure && m.cell.Row+m.cell.Col == 1: // a move
			case form.sure && (ends[m.role] == nil || ends[m.role].cell == usual[m.role]):
				ends[m.role] = &m
			case !form.sure && r >= 0 && (!m.paired || role(r) == m.role):
				ends[r] = cmp.Or(ends[r], &m)
			case !form.sure:
				unsure = append(unsure, m)
			}
			taken[m.numbersAt] = true
		}
	}
	for _, m := range unsure {
		fromOne := m.paired && !isNamed(solver.Cell{})
		inside := fromOne || m.cell.Row < g.rows && m.cell.Col < g.cols || m.cell.Col < g.rows && m.cell.Row < g.cols
		if ends[m.role] != nil {
			m.role = goal
		}
		if ends[m.role] == nil && inside && !isNamed(m.cell) {
			ends[m.role] = &m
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
