package mazefile

import (
	"fmt"
	"slices"
	"strings"

	"mazebook/solver"
)

// measurePadded settles the extent of a grid in which spaces are open cells,
// and so cannot be told at sight from an indent, a margin or a blank line.
func (f *file) measurePadded() (int, error) {
	f.remark("spaces are open")
	if err := f.refuseDoubleSpacing(); err != nil {
		return 0, err
	}
	if err := f.dropIndent(); err != nil {
		return 0, err
	}
	cols := f.settleRightEdge()
	short := 0
	for _, row := range f.rows {
		if f.layout.width(row) < cols {
			short++
		}
	}
	if short > 0 {
		f.remark("padded " + counted(short, "short row") + " as open")
	}
	return cols, f.addOpenRows(cols)
}

// refuseDoubleSpacing stops at a grid in which every second row or column is
// blank: that is far more often spacing than open cells.
func (f *file) refuseDoubleSpacing() error {
	if len(f.rows) < 3 {
		return nil
	}
	if len(f.rows) > 3 && !slices.ContainsFunc(f.rows[1:], func(row span) bool { return row.blanksBefore == 0 }) {
		return f.errorAt(f.rows[1].at, "a blank line follows every row, and could be spacing or an open row; "+
			`delete the blank lines, or write open cells as "."`)
	}
	at := nowhere
	threeWalls := strings.Repeat(" "+f.alphabet.walls, 3)[1:]
	for _, row := range f.rows {
		row = row.trim(whitespace)
		for i := 1; i < len(row.text); i += 2 {
			if row.text[i] != ' ' {
				return nil
			}
		}
		if at == nowhere && strings.Contains(row.text, threeWalls) {
			at = row.at
		}
	}
	if at == nowhere {
		return nil
	}
	return f.errorAt(at, `a space follows every symbol, and could be a separator or an open cell; write open cells as "."`)
}

// dropIndent removes what all rows begin with, if it cannot be part of the maze.
func (f *file) dropIndent() error {
	first := f.rows[0]
	indent := first.text[:first.trim(" \t").at-first.at]
	for _, row := range f.rows {
		shared := 0
		for shared < min(len(indent), len(row.text)) && indent[shared] == row.text[shared] {
			shared++
		}
		indent = indent[:shared]
	}
	if indent == "" || first.quoted || f.size.cols == f.widest() {
		return nil
	}
	size := len(indent)
	switch {
	case strings.Contains(indent, "\t"):
		size = strings.LastIndexByte(indent, '\t') + 1
	case f.isBorder(func(row span) bool { return row.text[size] != ' ' }):
	case size == 1:
		f.remark("the space that begins every row is an open column")
		return nil
	default:
		return f.errorAt(first.at, fmt.Sprintf("every row begins with %d spaces, which could be an indent or open cells; "+
			`remove the indent, or write open cells as "."`, size))
	}
	for i, row := range f.rows {
		f.rows[i] = row.slice(size, len(row.text))
	}
	f.remark("dropped the indent")
	return nil
}

// settleRightEdge returns the number of columns. Trailing spaces count only in
// quotes, under a header, or if they square off a grid with no border there.
func (f *file) settleRightEdge() int {
	typed := f.widest()
	if f.rows[0].quoted {
		return typed
	}
	even := !slices.ContainsFunc(f.rows, func(row span) bool { return f.layout.width(row) != typed })
	whole := slices.Clone(f.rows)
	for i, row := range f.rows {
		f.rows[i].text = strings.TrimRight(row.text, f.layout.edges)
	}
	cols := f.widest()
	switch {
	case cols <= f.size.cols && f.size.cols <= solver.MaxSide:
		return f.size.cols
	case typed == cols:
	case even && strings.HasSuffix(whole[0].text, " ") && !f.isBorder(func(row span) bool { return f.layout.width(row) == cols }):
		f.remark("the spaces that end every row are " + counted(typed-cols, "open column"))
		cols = typed
	default:
		f.remark("dropped trailing spaces")
	}
	for i, row := range whole {
		if f.layout.width(row) == cols && strings.HasSuffix(row.text, " ") {
			f.rows[i].text = strings.TrimRight(row.text, without(f.layout.edges, " ")) // not short, after all
		}
	}
	return cols
}

// isBorder reports whether a column is filled, but for a door or two.
func (f *file) isBorder(filled func(row span) bool) bool {
	gaps := 0
	for _, row := range f.rows {
		if !filled(row) {
			gaps++
		}
	}
	return len(f.rows) >= 3 && gaps <= min(2, len(f.rows)/5)
}

func (f *file) widest() int {
	cols := 0
	for _, row := range f.rows {
		cols = max(cols, f.layout.width(row))
	}
	return cols
}

// addOpenRows puts back the blank lines inside the grid, and those next to it
// that hold exactly a row of spaces.
func (f *file) addOpenRows(cols int) error {
	if cols == 0 || cols > solver.MaxSide {
		return nil
	}
	spaces := strings.Repeat(" ", cols)
	last := f.rows[len(f.rows)-1]
	before := f.text[:strings.LastIndexByte(f.text[:f.rows[0].at], '\n')+1]
	_, after, _ := strings.Cut(f.text[last.end():], "\n")

	f.rows[0].blanksBefore = 0
	for before == spaces+"\n" || strings.HasSuffix(before, "\n"+spaces+"\n") {
		before = before[:len(before)-cols-1]
		f.rows[0].blanksBefore++
	}
	below := 0
	for line := range strings.SplitSeq(after, "\n") {
		if line != spaces {
			break
		}
		below++
	}

	var rows []span
	for _, row := range append(f.rows, span{at: last.at, blanksBefore: below}) {
		if len(rows)+row.blanksBefore > solver.MaxSide {
			return f.tooMany(row.at, "rows, blank lines included")
		}
		rows = append(rows, slices.Repeat([]span{{at: row.at}}, row.blanksBefore)...)
		rows = append(rows, row)
	}
	rows = rows[:len(rows)-1]
	if added := len(rows) - len(f.rows); added > 0 {
		f.remark("read " + counted(added, "blank line") + " as open")
	}
	f.rows = rows
	return nil
}
