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

// takeHeader cuts a judge's numbers from the lines above and below the grid: first in a way that
// makes them its size, and failing that, all that cannot be rows.
func (f *file) takeHeader(lines []row) (rows []row, head header) {
	characters := !f.opt.Costs && slices.ContainsFunc(lines[:min(len(lines), 9)], func(line row) bool {
		return !strings.ContainsAny(line.text, digits) && strings.ContainsAny(line.text, groundSymbols+f.opt.Wall) && !isRule(line.text)
	})
	binary := func(lines []row, width int) bool { // rows of 0 and 1, of this width or (for 0) of any
		return !characters && !slices.ContainsFunc(lines, func(line row) bool {
			cells := roughWidth(line)
			return !only(line.text, "01"+separators+quotes) || cells != countAny(line.text, "01") || width > 0 && cells != width
		})
	}
	for bottom := len(lines); bottom > max(1, len(lines)-3) && (bottom == len(lines) || numbersIn(lines[bottom]) != nil); bottom-- {
		for top := 1; top < min(6, bottom) && numbersIn(lines[top-1]) != nil; top++ {
			h, width := newHeader(lines[:top], lines[bottom:], bottom-top), roughWidth(lines[top])
			ends := lines[bottom:]
			if len(ends) == 0 {
				ends = slices.DeleteFunc(slices.Clone(lines[:top]), func(line row) bool { return line.at < h.numbersAt })
			}
			better := rows == nil || slices.Contains(head.numbers, 0) // a row may pass for ends that count from 0
			if better && h.rows == bottom-top && h.cols == width && !binary(lines[:top], width) &&
				(h.numbers == nil || len(h.numbers) == 4 && ends[0].at == h.numbersAt && !binary(ends, width)) {
				rows, head = lines[top:bottom], h
			}
		}
	}
	if rows != nil {
		return rows, head
	}
	isRow := func(i int) bool {
		numbers, width := numbersIn(lines[i]), roughWidth(lines[len(lines)/2])
		size := i == 0 && len(numbers) == 2 && slices.Min(numbers) > 1 && !f.opt.Costs && !strings.ContainsAny(lines[i].text, f.opt.String())
		return numbers == nil || !characters && (roughWidth(lines[i]) == width && !size || len(numbers) != 2 && binary(lines[i:i+1], 0) || len(numbers) == 1 && numbers[0] >= 100)
	}
	top, bottom := 0, len(lines)
	for top < min(16, bottom-1) && !isRow(top) {
		top++
	}
	for bottom > max(top+1, len(lines)-2) && !isRow(bottom-1) {
		bottom--
	}
	if cut := slices.Concat(lines[:top], lines[bottom:]); len(cut) > 0 && !binary(cut, 0) {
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

// numbersIn returns the whole numbers of a short line that holds nothing else.
func numbersIn(line row) (numbers []int) {
	if text := line.trim(separators + quotes).text; len(text) <= 80 {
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
	for field := range fields(line.text[:min(len(line.text), 1<<17)], separators+quotes) {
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
