package mazefile

import (
	"slices"
	"strings"

	"mazebook/solver"
)

const useDots = `write open cells as "."`

// squareOff settles the extent of a grid in which spaces are open cells, and so cannot be told
// at sight from an indent, a margin or a blank line.
func (f *file) squareOff(rows []row, l *layout, head header) ([]row, *Error) {
	f.remark("spaces are open")
	if err := f.settleLeftEdge(rows, *l, head); err != nil {
		return nil, err
	}
	if l.spaced = isSpaced(rows, l.key.walls); l.spaced && !strings.Contains(f.opt.Open, " ") {
		return nil, f.refuse(rows[0].at, "a space follows every symbol, and could be a separator or an open cell", useDots,
			Proposal{"every second character is a cell", Options{Open: f.opt.Open + " "}})
	}
	l.cols = f.settleRightEdge(rows, *l, head.width(len(rows), l.widest(rows)))
	if head.rows <= len(rows) && f.isDoubleSpaced(rows, l.cols) {
		return nil, f.refuse(rows[1].at, "a blank line follows every row, and could be spacing or an open row", "delete the blank lines, or "+useDots)
	}
	return f.addOpenRows(rows, l.cols)
}

var everySecond = lazily(`^(. )*.?$`)

// isSpaced holds if every second character is a space, even along a wall.
func isSpaced(rows []row, wall string) bool {
	threeWalls := func(r row) bool { return wall != "" && strings.Contains(r.text, wall+" "+wall+" "+wall) }
	packed := func(r row) bool { return !everySecond().MatchString(r.text) }
	return len(rows) >= 3 && !slices.ContainsFunc(rows, packed) && slices.ContainsFunc(rows, threeWalls)
}

// isDoubleSpaced holds if a line too short for a row follows every row but perhaps the last.
// Between two rows with no open cell, it is an open row that an editor trimmed.
func (f *file) isDoubleSpaced(rows []row, cols int) bool {
	for i := 1; i < len(rows); i++ {
		if rows[i].blanks == 0 || f.isOpenRow(rows[i-1], rows[i], cols) {
			return false
		}
	}
	grid, after, _ := strings.Cut(f.text[rows[len(rows)-1].at:], "\n")
	grid = f.text[rows[0].at:rows[len(rows)-1].at] + grid
	return len(rows) > 2 || len(rows) == 2 && (strings.Contains(grid, " ") || strings.HasPrefix(after, "\n"))
}

// isOpenRow holds if the blank lines between two rows are filled with spaces.
func (f *file) isOpenRow(above, below row, cols int) bool {
	between := f.text[above.end():below.at]
	return strings.Contains(between, strings.Repeat(" ", cols)+"\n") && !strings.Contains(between, "\n\n")
}

// settleLeftEdge drops what all rows begin with, if it is tabs or lies outside a border.
func (f *file) settleLeftEdge(rows []row, l layout, head header) *Error {
	indent := rows[0].text[:rows[0].trim(whitespace).at-rows[0].at]
	for _, r := range rows {
		for r.quoted && indent != "" || !strings.HasPrefix(r.text, indent) {
			indent = indent[:len(indent)-1]
		}
	}
	switch widest := l.widest(rows); {
	case strings.Contains(indent, "\t"):
		indent = strings.TrimRight(indent, " ")
	case indent == "" || head.width(len(rows), widest) == widest:
		return nil
	case fewGaps(countIf(rows, func(r row) bool { return strings.HasPrefix(r.text, indent+" ") }), len(rows)):
	case indent == " ":
		f.assume("the space that begins every row is an open column")
		return nil
	default:
		return f.refuse(rows[0].at, "every row begins with "+counted(len(indent), "space")+", which could be an indent or open cells", "remove the indent, or "+useDots)
	}
	for i, r := range rows {
		rows[i].span = r.from(len(indent))
	}
	f.assume("dropped the indent")
	return nil
}

// settleRightEdge returns the number of columns. Trailing spaces count only in quotes,
// under a header, or if they square off a grid that has no border there, or a flag that names them.
func (f *file) settleRightEdge(rows []row, l layout, declared int) int {
	typed, asTyped := l.widest(rows), slices.Clone(rows)
	shorter := func(rows []row, cols int) int {
		return countIf(rows, func(r row) bool { return l.width(r.span) < cols })
	}
	for i, r := range rows {
		if !r.quoted {
			rows[i].text = strings.TrimRight(r.text, " \t")
		}
	}
	cols, insisted := l.widest(rows), strings.Contains(f.opt.Open, " ") && !l.key.numbers && !l.spaced
	switch {
	case cols <= declared && declared <= solver.MaxSide:
		cols = declared
	case typed == cols:
	case shorter(asTyped, typed) == 0 && strings.HasSuffix(asTyped[0].text, " ") && (!fewGaps(shorter(rows, cols), len(rows)) || insisted):
		f.assume("the spaces that end every row are %s", counted(typed-cols, "open column"))
		cols = typed
	default:
		f.assume("dropped trailing spaces")
		f.otherGuesses = append(f.otherGuesses, Proposal{"the spaces that end the rows are cells", Options{Open: f.opt.Open + " "}})
	}
	if short := shorter(asTyped, cols); short > 0 {
		f.ragged = true
		f.assume("padded %s as open", counted(short, "short row"))
	}
	return cols
}

// fewGaps reports whether a side is filled but for a door or two, and so is a border.
func fewGaps(gaps, length int) bool { return length >= 3 && gaps <= min(2, length/5) }

func (l layout) isBorder(text string) bool {
	text = strings.TrimSpace(text)
	return fewGaps(strings.Count(text, " "), len(text)) && len(text) >= l.cols-1
}

func (l layout) widest(rows []row) (cols int) {
	for _, r := range rows {
		cols = max(cols, l.width(r.span))
	}
	return cols
}

// addOpenRows puts back the blank lines inside the grid, and those next to it that hold exactly a row of spaces.
func (f *file) addOpenRows(rows []row, cols int) (all []row, _ *Error) {
	last, spaces := rows[len(rows)-1], "\n"+strings.Repeat(" ", max(cols, 1))+"\n"
	_, after, _ := strings.Cut(f.text[last.end():], "\n")
	before, below := "\n"+f.text[:f.lineStart(rows[0].at)], row{span: span{at: last.at}}
	for rows[0].blanks = 0; strings.HasSuffix(before, spaces); before = before[:len(before)-len(spaces)+1] {
		rows[0].blanks++
	}
	for after += "\n"; strings.HasPrefix(after, spaces[1:]); after = after[len(spaces)-1:] {
		below.blanks++
	}
	for _, r := range append(rows, below) {
		if len(all)+r.blanks > solver.MaxSide {
			return nil, f.tooMany(r.at, "rows, blank lines included")
		}
		all = append(append(all, make([]row, r.blanks)...), r)
	}
	if added := len(all) - 1 - len(rows); added > 0 {
		f.assume("read %s as open", counted(added, "blank line"))
	}
	return all[:len(all)-1], nil
}
