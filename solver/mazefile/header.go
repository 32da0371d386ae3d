package mazefile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mazebook/solver"
)

const digits = "0123456789"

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
				f.size, f.rows, f.alphabet = header, f.rows[i+1:], movingAIAlphabet(f.wallFlag)
				f.remark("Moving AI map")
				return true
			}
		}
	}
	return false
}

// takeJudgeLines reads an online judge's size, and its start and goal.
func (f *file) takeJudgeLines() {
	lines := f.rows
	if len(lines) < 2 {
		return
	}
	if slices.Equal(numbersIn(lines[0]), []int{1}) && len(numbersIn(lines[1])) == 2 && binaryWidth(lines[1]) == 0 {
		lines = lines[1:] // the number of test cases
	}
	header, ends, rows := cutSize(lines)
	if header.rows == 0 || header.cols == 0 || len(rows) == 0 {
		return
	}
	characters := slices.ContainsFunc(rows, func(row span) bool {
		return !strings.ContainsAny(row.text, digits) && strings.ContainsAny(row.text, groundSymbols+f.wallFlag)
	})
	endsAt := header.at
	if ends == nil {
		ends, endsAt, rows = cutEnds(rows, header, characters)
	}
	if !characters && couldBeRow(lines[0], header, rows) {
		return
	}
	f.size, f.rows = header, rows
	f.remark("size from the header")
	if ends != nil {
		f.start.number(endsAt, ends[0], ends[1])
		f.goal.number(endsAt, ends[2], ends[3])
	}
}

// cutSize reads "rows cols" from one line or two, or one number for a square.
// The ends may follow on the same line.
func cutSize(lines []span) (header size, ends []int, rest []span) {
	header = size{at: lines[0].at, source: "header"}
	numbers, rest := numbersIn(lines[0]), lines[1:]
	switch {
	case len(numbers) == 1:
		header.rows, header.cols = numbers[0], numbers[0]
		if len(rest) < 2 {
			break
		}
		// After 2, the line 10 is a row, unless rows of ten follow.
		next := numbersIn(rest[0])
		isThatWide := func(line span) bool { return roughWidth(line) == next[0] }
		if len(next) == 1 && (binaryWidth(rest[0]) != header.rows || slices.ContainsFunc(rest[1:min(4, len(rest))], isThatWide)) {
			header.cols, rest = next[0], rest[1:]
		}
	case len(numbers) == 2:
		header.rows, header.cols = numbers[0], numbers[1]
	case len(numbers) == 6 && !slices.Contains(numbers, 0) && binaryWidth(lines[0]) == 0:
		header.rows, header.cols, ends = numbers[0], numbers[1], numbers[2:]
	}
	return header, ends, rest
}

// couldBeRow guards against taking a first row, such as 1 1 or 10 or a mistyped
// 102, for a header. Such a line is one only if the grid has that very size.
func couldBeRow(first span, header size, rows []span) bool {
	width := binaryWidth(first)
	if width == 1 && header.cols == 1 {
		return true // a column that begins with 1
	}
	if len(rows) == header.rows && roughWidth(rows[0]) == header.cols {
		return false
	}
	return width > 0 || len(numbersIn(first)) == 1 && roughWidth(first) > 2
}

// cutEnds takes four numbers, on one line or two, from before or after the rows.
func cutEnds(lines []span, header size, characters bool) (ends []int, at int, rows []span) {
	rows = lines
	for count := 1; count <= 2 && count < len(lines); count++ {
		if !characters && len(lines)-count < header.rows {
			break
		}
		last := len(lines) - count
		for _, split := range [][2][]span{{lines[:count], lines[count:]}, {lines[last:], lines[:last]}} {
			var numbers []int
			likeRows := !characters
			for _, line := range split[0] {
				if inLine := numbersIn(line); len(inLine) == 4/count {
					numbers = append(numbers, inLine...)
				}
				likeRows = likeRows && binaryWidth(line) == header.cols
			}
			// Ends with a 0 are wrong, but kept for the message if there are no better.
			if len(numbers) == 4 && !likeRows && (ends == nil || slices.Contains(ends, 0)) {
				ends, at, rows = numbers, split[0][0].at, split[1]
			}
		}
	}
	return ends, at, rows
}

// numbersIn returns the line's whole numbers, if it holds a few and nothing else.
func numbersIn(line span) []int {
	var numbers []int
	isSeparator := func(r rune) bool { return strings.ContainsRune(separators+quotes+"x×", r) }
	for field := range strings.FieldsFuncSeq(line.text, isSeparator) {
		if len(field) > 9 || len(numbers) == 6 || strings.Trim(field, digits) != "" || len(field) > 1 && field[0] == '0' {
			return nil
		}
		number, _ := strconv.Atoi(field)
		numbers = append(numbers, number)
	}
	return numbers
}

// roughWidth counts a line's cells before the grid's layout is known.
func roughWidth(line span) int {
	rows := []span{line}
	a := chooseAlphabet(rows, "")
	return chooseLayout(rows, &a).width(line)
}

// binaryWidth counts the cells of a row of 0s and 1s. It is 0 for any other line.
func binaryWidth(line span) int {
	if width := roughWidth(line); strings.Trim(line.text, "01"+separators+quotes) == "" && width == countSymbols([]span{line}, "01") {
		return width
	}
	return 0
}
