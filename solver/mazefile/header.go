package mazefile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// header is what a file says in numbers of its own maze. A size of zero means that it does not say.
type header struct {
	rows, cols, at int
	source         string
	swapped        bool  // the size came columns first
	numbers        []int // those after the size; four are the ends
	numbersAt      int
}

// width is the number of columns that the header gives for rows of this extent, even if it gives them first.
func (h header) width(rows, widest int) int {
	if h.cols == rows && h.rows == widest {
		return h.rows
	}
	return h.cols
}

// fitsEnds holds if the other numbers are two cells of a grid of this size.
func (h header) fitsEnds() bool {
	n, first := h.numbers, min(1, slices.Min(h.numbers))
	return len(n) == 4 && max(n[0], n[2]) < h.rows+first && max(n[1], n[3]) < h.cols+first
}

// takeHeader cuts a judge's numbers from above and below the grid: in a way that makes them its size
// and its ends if there is one, and otherwise the lines that cannot be rows.
func (f *file) takeHeader(lines []row) ([]row, header) {
	characters := !f.opt.Costs && slices.ContainsFunc(lines[:min(len(lines), 9)], func(line row) bool {
		return !strings.ContainsAny(line.text, digits) && strings.ContainsAny(line.text, groundSymbols+f.opt.Wall) && !isRule(line.text)
	})
	allBits := func(lines []row, width int) bool { // rows of 0 and 1, of this width or (for 0) of any
		return !characters && !slices.ContainsFunc(lines, func(line row) bool {
			return !only(line.text, "01"+separators+quotes) || countAny(line.text, "01") != roughWidth(line) || width > 0 && roughWidth(line) != width
		})
	}
	for bottom := len(lines); bottom > max(1, len(lines)-3) && (bottom == len(lines) || numbersIn(lines[bottom]) != nil); bottom-- {
		for top := 1; top < min(6, bottom) && numbersIn(lines[top-1]) != nil; top++ {
			h, width := newHeader(lines[:top], lines[bottom:], bottom-top), roughWidth(lines[top])
			ends := slices.DeleteFunc(slices.Concat(lines[:top], lines[bottom:]), func(line row) bool { return line.at < h.numbersAt })
			oneSide := bottom == len(lines) || len(ends) == len(lines)-bottom
			if h.rows == bottom-top && h.cols == width && !allBits(lines[:top], width) && (h.numbers == nil || oneSide && h.fitsEnds() && !allBits(ends, width)) {
				return lines[top:bottom], h
			}
		}
	}
	isRow := func(i int) bool {
		numbers, alike := numbersIn(lines[i]), roughWidth(lines[i]) == roughWidth(lines[len(lines)/2])
		if numbers == nil || characters {
			return numbers == nil
		}
		size := i == 0 && len(numbers) <= 2 && slices.Min(numbers) > 1 && !f.opt.Costs && !strings.ContainsAny(lines[i].text, f.opt.String())
		return alike && !size || len(numbers) != 2 && allBits(lines[i:i+1], 0) || len(numbers) == 1 && numbers[0] >= 100
	}
	top, bottom := 0, len(lines)
	for top < min(16, bottom-1) && !isRow(top) {
		top++
	}
	for bottom > max(top+1, len(lines)-2) && !isRow(bottom-1) {
		bottom--
	}
	if cut := slices.Concat(lines[:top], lines[bottom:]); len(cut) > 0 && !allBits(cut, 0) {
		return lines[top:bottom], newHeader(lines[:top], lines[bottom:], bottom-top)
	}
	return lines, header{}
}

// newHeader takes the size from the first numbers above the grid, unless there are just four and they do not begin with it.
func newHeader(above, below []row, rows int) (h header) {
	var numbers, places []int
	for _, line := range slices.Concat(above, below) {
		for _, number := range numbersIn(line) {
			numbers, places = append(numbers, number), append(places, line.at)
		}
	}
	size := numbers[:min(2, len(numbers))]
	switch alone := len(above) > 0 && len(numbersIn(above[0])) == 1; {
	case alone && len(above) > 1 && numbers[0] == 1 && len(numbers)%4 == 3: // the number of test cases
		numbers, places, size = numbers[1:], places[1:], numbers[1:3]
	case alone && (len(above) == 1 || len(numbersIn(above[1])) > 1):
		size = numbers[:1]
	case len(above) == 0 || len(numbers) == 4 && !slices.Contains(size, rows) || slices.Contains(size, 0):
		size = nil
	}
	if len(size) > 0 {
		h = header{rows: size[0], cols: size[len(size)-1], at: places[0], source: "header"}
	}
	if len(numbers) > len(size) {
		if len(below) > 0 && places[len(size)] < below[0].at { // the ends are never on both sides of the grid
			numbers = numbers[:slices.Index(places, below[0].at)]
		}
		h.numbers, h.numbersAt = numbers[len(size):], places[len(size)]
	}
	return h
}

// numbersIn returns the whole numbers of a short line that holds nothing else, as in 4 6 or 4x6.
func numbersIn(line row) (numbers []int) {
	if text := line.trim(separators + quotes).text; len(text) <= 80 && strings.Count(text, "x") < 2 && text == strings.Trim(text, "x") {
		for field := range fields(text, separators+quotes+"x×") {
			number, _ := strconv.Atoi(field)
			if number < 0 || strconv.Itoa(number) != field || len(numbers) == 6 {
				return nil
			}
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// roughWidth counts a line's cells before the grid's layout is known.
func roughWidth(line row) (cells int) {
	size := 0
	for field := range fields(line.first(1<<17).text, separators+quotes) {
		cells, size = cells+1, utf8.RuneCountInString(field)
	}
	if cells == 1 {
		return size
	}
	return cells
}

func (f *file) checkSize(g *grid) *Error {
	h := &g.header
	says, has, noun := h.rows, g.rows, "row"
	if says == 0 || says == has {
		says, has, noun = h.cols, g.cols, "column"
	}
	switch {
	case h.source == "header" && h.rows != h.cols && h.rows == g.cols && h.cols == g.rows:
		h.swapped = true
		f.assume("size from the header, columns first")
	case says != 0 && says != has:
		return f.refuse(h.at, fmt.Sprintf("the %s says %s, the file has %d", h.source, counted(says, noun), has), "correct one or the other")
	case h.source == "header":
		f.remark("size from the header")
	}
	if len(h.numbers) > 0 && len(h.numbers) != 4 {
		f.assume("dropped the numbers on line %d", f.lineOf(h.numbersAt))
	}
	return nil
}
