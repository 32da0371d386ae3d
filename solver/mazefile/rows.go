package mazefile

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"mazebook/solver"
)

// readRows divides rows of text into a grid's cells, whichever kind of file they came from.
func (f *file) readRows(rows []row, head header) (g *grid, err *Error) {
	if !slices.ContainsFunc(rows, func(r row) bool { return r.text != "" }) {
		return nil, f.refuse(nowhere, "no maze in the file"+f.soFar(), "write one row to a line, such as 0 1 0 or .#.")
	}
	for _, r := range rows {
		if err := f.refuseLoneQuote(r.span); err != nil {
			return nil, err
		}
	}
	l := f.chooseLayout(rows)
	if head.cols > 1 && l.cols > 2*head.cols && !slices.ContainsFunc(rows, func(r row) bool { return roughWidth(r) != head.cols }) {
		l.delimiter, l.padded, l.cols = ' ', false, head.cols // its cells are too long, which is the fault to name
	}
	if err = f.checkBlocks(rows, l, head.rows > 0); err == nil && l.padded {
		rows, err = f.squareOff(rows, &l, head)
	}
	switch {
	case err != nil:
		return nil, err
	case len(rows) > solver.MaxSide:
		return nil, f.tooMany(rows[solver.MaxSide].at, "rows")
	case l.cols > solver.MaxSide:
		return nil, f.tooMany(rows[0].at, "columns")
	case l.cols == 0:
		return nil, f.refuse(rows[0].at, "the rows are empty", "fill in their cells")
	}
	g = blankGrid(len(rows), l.cols)
	g.header, g.offset = head, func(index int) int {
		col := index % l.cols
		for at := range l.cells(rows[index/l.cols].span) {
			if col--; col < 0 {
				return at
			}
		}
		return rows[index/l.cols].at
	}
	for i, r := range rows {
		if err := f.readRow(g, l, r, i); err != nil {
			return nil, err
		}
	}
	return g, cmp.Or(f.checkMargins(rows, l), f.checkSize(g))
}

func (f *file) readRow(g *grid, l layout, r row, index int) *Error {
	if l.copyPlain(g.cells[index*g.cols:][:g.cols], l.content(r.span).text) {
		return nil
	}
	col, orTitle := 0, ""
	if index == 0 || index == g.rows-1 {
		orTitle = ", or put // before a title"
	}
	for at, cell := range l.cells(r.span) {
		switch cell = plainNumber(cell); {
		case cell == "":
			return f.refuse(at, "an empty cell comes before this one", "fill in every cell")
		case utf8.RuneCountInString(cell) > 1 && cell != minusOne:
			return f.refuse(at, quote(cell)+" stands for one cell, but is not one symbol", "write a digit or a character for each cell"+orTitle)
		case col == solver.MaxSide:
			return f.tooMany(at, "columns")
		case col < g.cols && !g.put(index*g.cols+col, cell):
			return f.refuse(at, "there are too many different symbols for a maze", asDigits)
		}
		col++
	}
	if col == g.cols || l.padded {
		return nil
	}
	if size := numbersIn(r); len(size) == 2 && slices.Min(size) > 1 && index > 0 {
		return f.refuse(r.at, "this looks like another size, so the file holds two mazes or more", "keep one")
	}
	return f.refuse(l.content(r.span).at, fmt.Sprintf("line %d has %s, not %d", f.lineOf(r.at), counted(col, "cell"), g.cols), "make every row the same length"+orTitle)
}

// copyPlain takes, many times faster, the usual row of a large maze: a byte for each cell,
// with one delimiter or none between them. It reports whether the row was such.
func (l layout) copyPlain(cells []byte, text string) bool {
	if l.delimiter == 0 {
		return !l.spaced && len(text) == len(cells) && bitsOf(text) < utf8.RuneSelf && copy(cells, text) > 0
	}
	if len(text) != 2*len(cells)-1 || bitsOf(text) >= utf8.RuneSelf || strings.Count(text, string(l.delimiter)) != len(cells)-1 {
		return false
	}
	for col := range cells {
		cells[col] = text[2*col]
	}
	// With none among the cells, the delimiters that were counted all stand between them.
	return !slices.ContainsFunc([]byte{l.delimiter, ' ', '\t', '\n', '"', '\''}, func(b byte) bool { return bytes.IndexByte(cells, b) >= 0 })
}

// refuseLoneQuote names a row that has lost one of its quotes.
func (f *file) refuseLoneQuote(line span) *Error {
	for _, mark := range []string{`"`, "'"} {
		if strings.Count(line.text, mark)%2 == 1 && !strings.Contains(line.text, mark+mark+mark) && strings.ContainsAny(line.text, cellSymbols) && !isText(line.text, f.opt.symbols()) {
			return f.refuse(line.trim(whitespace).at, fmt.Sprintf("line %d lacks a quote", f.lineOf(line.at)), "put one at each end of the row")
		}
	}
	return nil
}

// checkMargins lets empty fields stand around the grid only as whole columns.
func (f *file) checkMargins(rows []row, l layout) *Error {
	marks, left, right := ",;", 0, len(f.text)
	if l.delimiter != 0 {
		marks = without(string(l.delimiter), " ")
	}
	for i, r := range rows {
		content := l.content(r.span)
		empty := countAny(r.text[:content.at-r.at], marks)
		if i > 0 && empty != left {
			return f.refuse(r.at, "this row and the first begin with different numbers of empty cells", "fill in every cell")
		}
		left, right = empty, min(right, countAny(r.text[content.end()-r.at:], marks))
	}
	if left > 0 && l.delimiter != '|' {
		f.assume("dropped %s on the left", counted(left, "empty column"))
	}
	if right > 0 && l.delimiter != '|' && !f.literal {
		f.assume("dropped %s on the right", counted(right, "empty column"))
	}
	return nil
}
