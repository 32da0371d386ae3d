package mazefile

import (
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
	name := `(?:(?:(?:\b|_)(?:` + words + `)|(?-i:` + words + `))\w{0,9}|\b` + initial + `(?:[xyrc]\b| ?:?=)|` + chinese + `)`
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
			if strings.Contains(text[match[0]:match[1]], "range(") { // for start in range(2, 3)
				continue
			}
			groups := slices.DeleteFunc(match[2:], func(at int) bool { return at < 0 }) // of the alternative that matched
			for i := 0; i < len(groups); i += 4 {
				m := mention{role: form.role, at: around.at + match[0], numbersAt: around.at + groups[i]}
				m.cell.Row, _ = strconv.Atoi(text[groups[i]:groups[i+1]])
				m.cell.Col, _ = strconv.Atoi(text[groups[i+2]:groups[i+3]])
				if m.paired = len(groups) > 4; m.paired {
					m.role = role(i / 4)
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
