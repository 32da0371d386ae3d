package mazefile

import (
	"cmp"
	"slices"
	"strings"

	"mazebook/solver"
)

const useDots = `write open cells as "."`

// measurePadded settles the extent of a grid in which spaces are open cells,
// and so cannot be told at sight from an indent, a margin or a blank line.
func (f *file) measurePadded() (int, error) {
	f.remark("spaces are open")
	if err := cmp.Or(f.refuseDoubleSpacing(), f.dropIndent()); err != nil {
		return 0, err
	}
	cols := f.settleRightEdge()
	return cols, f.addOpenRows(cols)
}

// refuseDoubleSpacing stops at a grid in which every second row or column is
// blank: that is far more often spacing than open cells.
func (f *file) refuseDoubleSpacing() error {
	if len(f.rows) > 3 && count(f.rows[1:], func(row span) bool { return row.blanksBefore == 0 }) == 0 {
		return f.errorAt(f.rows[1].at, "a blank line follows every row, and could be spacing or an open row; delete the blank lines, or "+useDots)
	}
	for _, row := range f.rows {
		for i, text := 1, row.trim(whitespace).text; i < len(text); i += 2 {
			if text[i] != ' ' {
				return nil
			}
		}
	}
	threeWalls := strings.Repeat(" "+f.walls, 3)[1:]
	if len(f.rows) >= 3 && count(f.rows, func(row span) bool { return strings.Contains(row.text, threeWalls) }) > 0 {
		return f.errorAt(f.rows[0].at, "a space follows every symbol, and could be a separator or an open cell; "+useDots)
	}
	return nil
}

// dropIndent removes what all rows begin with, if it cannot be part of the maze.
func (f *file) dropIndent() error {
	first := f.rows[0]
	size := first.trim(whitespace).at - first.at
	for _, row := range f.rows {
		size = min(size, row.trim(whitespace).at-row.at)
	}
	switch tab := strings.LastIndexByte(first.text[:size], '\t'); {
	case size == 0 || first.quoted || f.size.cols == f.widest():
		return nil
	case count(f.rows, func(row span) bool { return row.text[:size] != first.text[:size] }) > 0:
		return f.errorAt(first.at, "the rows are indented with a mix of tabs and spaces; remove the indent")
	case tab >= 0:
		size = tab + 1
	case f.isBorder(func(row span) bool { return strings.HasPrefix(row.text[size:], " ") }):
	case size == 1:
		f.remark("the space that begins every row is an open column")
		return nil
	default:
		return f.errorAt(first.at, "every row begins with "+counted(size, "space")+", which could be an indent or open cells; remove the indent, or "+useDots)
	}
	for i, row := range f.rows {
		f.rows[i] = row.from(size)
	}
	f.remark("dropped the indent")
	return nil
}

// settleRightEdge returns the number of columns. Trailing spaces count only in
// quotes, under a header, or if they square off a grid with no border there.
func (f *file) settleRightEdge() int {
	typed, rows := f.widest(), slices.Clone(f.rows)
	shorterThan := func(cols int) func(span) bool { return func(row span) bool { return f.width(row) < cols } }
	for i, row := range rows {
		if !row.quoted {
			f.rows[i].text = strings.TrimRight(strings.TrimRight(row.text, "\t"), " ")
		}
	}
	cols := f.widest()
	switch {
	case cols <= f.size.cols && f.size.cols <= solver.MaxSide:
		cols = f.size.cols
	case typed == cols:
	case count(rows, shorterThan(typed)) == 0 && strings.HasSuffix(rows[0].text, " ") && !f.isBorder(shorterThan(cols)):
		f.remark("the spaces that end every row are " + counted(typed-cols, "open column"))
		cols = typed
	default:
		f.remark("dropped trailing spaces")
	}
	if short := count(rows, shorterThan(cols)); short > 0 {
		f.remark("padded " + counted(short, "short row") + " as open")
	}
	return cols
}

// isBorder reports whether a column is filled, but for a door or two.
func (f *file) isBorder(isGap func(row span) bool) bool {
	return len(f.rows) >= 3 && count(f.rows, isGap) <= min(2, len(f.rows)/5)
}

func (f *file) widest() (cols int) {
	for _, row := range f.rows {
		cols = max(cols, f.width(row))
	}
	return cols
}

// addOpenRows puts back the blank lines inside the grid, and those next to it
// that hold exactly a row of spaces.
func (f *file) addOpenRows(cols int) error {
	last := f.rows[len(f.rows)-1]
	spaces, above, below := strings.Repeat(" ", max(cols, 1)), 0, 0
	for line := range strings.SplitSeq(strings.TrimSuffix(f.text[:f.lineStart(f.rows[0].at)], "\n"), "\n") {
		if above++; line != spaces {
			above = 0
		}
	}
	_, after, _ := strings.Cut(f.text[last.end():], "\n")
	for line := range strings.SplitSeq(after, "\n") {
		if line != spaces {
			break
		}
		below++
	}
	f.rows[0].blanksBefore = above
	var rows []span
	for _, row := range append(f.rows, span{at: last.at, blanksBefore: below}) {
		if len(rows)+row.blanksBefore > solver.MaxSide {
			return f.tooMany(row.at, "rows, blank lines included")
		}
		rows = append(append(rows, make([]span, row.blanksBefore)...), row)
	}
	if added := len(rows) - 1 - len(f.rows); added > 0 {
		f.remark("read " + counted(added, "blank line") + " as open")
	}
	f.rows = rows[:len(rows)-1]
	return nil
}

func count(rows []span, holds func(row span) bool) (n int) {
	for _, row := range rows {
		if holds(row) {
			n++
		}
	}
	return n
}
