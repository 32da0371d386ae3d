package mazefile

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"mazebook/solver"
)

// size is what the file says of its own size. Zero means that it does not say.
type size struct {
	rows, cols int
	at         int
	source     string
}

func (f *file) checkSize(maze *solver.Maze) error {
	says, has, noun := f.size.rows, maze.Rows, "row"
	if says == 0 || says == has {
		says, has, noun = f.size.cols, maze.Cols, "column"
	}
	if says == 0 || says == has {
		return nil
	}
	cure := "correct one or the other"
	if f.size.rows == maze.Cols && f.size.cols == maze.Rows {
		cure = "give the rows first, then the columns"
	}
	return f.errorAt(f.size.at, fmt.Sprintf("the %s says %s, the file has %d; %s", f.size.source, counted(says, noun), has, cure))
}

// takeMovingAIHeader reads the lines "type", "height", "width" and "map".
func (f *file) takeMovingAIHeader() bool {
	header := size{source: "header"}
	for i, line := range f.rows[:min(len(f.rows), 8)] {
		key, value, _ := strings.Cut(strings.TrimSpace(strings.ReplaceAll(line.text, "\t", " ")), " ")
		number, _ := strconv.Atoi(strings.TrimSpace(value))
		switch strings.ToLower(key) {
		case "height":
			header.rows, header.at = number, line.at
		case "width":
			header.cols = number
		case "map":
			if header.rows > 0 && header.cols > 0 {
				f.size, f.rows, f.movingAI = header, f.rows[i+1:], true
				f.remark("Moving AI map")
				return true
			}
		}
	}
	return false
}

// takeJudgeLines reads an online judge's size, start and goal. It tries every
// way to cut them off, and keeps the one whose size best fits the rows left.
func (f *file) takeJudgeLines() {
	lines, best := f.rows, -1
	characters := slices.ContainsFunc(lines, func(row span) bool {
		return !strings.ContainsAny(row.text, digits) && strings.ContainsAny(row.text, groundSymbols+f.walls)
	})
	// A line such as 1 1 or 10 may be a row, of this width or (for 0) of any.
	likeRows := func(lines []span, width int) bool {
		return !characters && !slices.ContainsFunc(lines, func(line span) bool {
			cells := roughWidth(line)
			return !only(line.text, "01"+separators+quotes) || cells != countSymbols([]span{line}, "01") || width > 0 && cells != width
		})
	}
	for head := 1; head < min(3, len(lines)); head++ {
		numbers := sizeIn(lines[:head])
		for _, cut := range []struct{ before, after int }{{0, 0}, {1, 0}, {0, 1}, {2, 0}, {0, 2}} {
			from, to := head+cut.before, len(lines)-cut.after
			if numbers == nil || from >= to {
				continue
			}
			rows, endLines := lines[from:to], slices.Concat(lines[head:from], lines[to:])
			ends, width := numbersIn(endLines...), roughWidth(rows[0])
			if likeRows(lines[:head], width) || len(endLines) > 0 &&
				(len(numbers) > 2 || len(ends) != 4 || len(numbersIn(endLines[0]))%2 != 0 || likeRows(endLines, width)) {
				continue
			}
			fit := score(numbers[0] == len(rows)) + score(numbers[1] == width)
			mistypedRow := likeRows(lines[:head], 0) || !characters && len(numbersIn(lines[0])) == 1 && numbers[0] >= 100
			// Ends with a 0 are wrong, but kept for the message if there are no better.
			if fit < best || fit < 2 && mistypedRow || fit == best && f.start.claims != nil && slices.Contains(ends, 0) {
				continue
			}
			best, f.rows, f.size = fit, rows, size{numbers[0], numbers[1], lines[0].at, "header"}
			f.start.claims, f.goal.claims = nil, nil
			if ends = append(ends, numbers[2:]...); len(ends) == 4 {
				at := append(endLines, lines[0])[0].at
				f.start.add(claim{at, solver.Cell{Row: ends[0] - 1, Col: ends[1] - 1}, true})
				f.goal.add(claim{at, solver.Cell{Row: ends[2] - 1, Col: ends[3] - 1}, true})
			}
		}
	}
	if best >= 0 {
		f.remark("size from the header")
	}
}

func score(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// sizeIn returns the rows and columns that one or two lines give, and then the
// ends if they are on the same line.
func sizeIn(lines []span) []int {
	numbers := numbersIn(lines...)
	switch {
	case slices.Contains(numbers, 0) || len(lines) == 2 && len(numbersIn(lines[0])) != 1:
	case len(numbers) == 1:
		return append(numbers, numbers[0])
	case len(numbers) == 2 || len(numbers) == 6 && len(lines) == 1:
		return numbers
	case len(numbers) == 3 && len(lines) == 2 && numbers[0] == 1: // the number of test cases
		return numbers[1:]
	}
	return nil
}

// numbersIn returns the whole numbers of short lines that hold nothing else.
func numbersIn(lines ...span) (numbers []int) {
	for _, line := range lines {
		text := line.trim(separators + quotes).text
		if len(text) > 80 || !strings.ContainsAny(text, digits) {
			return nil
		}
		for field := range fields(text, "x×") {
			number, _ := strconv.Atoi(field)
			if number < 0 || strconv.Itoa(number) != field {
				return nil
			}
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// roughWidth counts a line's cells before the grid's layout is known.
func roughWidth(line span) (cells int) {
	size := 0
	for field := range fields(line.text[:min(len(line.text), 8*solver.MaxSide)], "") {
		cells, size = cells+1, len(field)
	}
	if cells == 1 {
		return size
	}
	return cells
}

func fields(text, moreSeparators string) iter.Seq[string] {
	gaps := separators + quotes + moreSeparators
	return strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(gaps, r) })
}
