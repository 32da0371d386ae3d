package judge

import (
	"iter"
	"strconv"
	"strings"

	"mazebook/solver"
)

const blanks = " \t\r\n"

func lines(output string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		number := 0
		for text := range strings.Lines(output) {
			if number++; !yield(Line{number, strings.TrimRight(text, blanks)}) {
				return
			}
		}
	}
}

// numbers finds the integers in a line. A dash between two digits is punctuation, not a sign.
func numbers(text string) (found []int) {
	digit := func(i int) bool { return i >= 0 && i < len(text) && '0' <= text[i] && text[i] <= '9' }
	for i := 0; i < len(text); i++ {
		if start := i; digit(i) || text[i] == '-' && digit(i+1) && !digit(i-1) {
			for digit(i + 1) {
				i++
			}
			n, _ := strconv.Atoi(text[start : i+1]) // one too large comes back as the largest, which is wrong enough
			found = append(found, n)
		}
	}
	return found
}

// readPath takes any number of cells from each line, and skips lines of mere words, such as prompts.
// For "no path" the path is nil.
func readPath(output string) (path solver.Path, at Line, fault Fault) {
	var denial Line
	for line := range lines(output) {
		if strings.Contains(strings.ToLower(line.Text), "no path") {
			denial = line
			continue
		}
		pairs := numbers(line.Text)
		if len(pairs)%2 == 1 {
			return nil, line, NotCells
		}
		for ; len(pairs) > 0; pairs = pairs[2:] {
			path = append(path, solver.Cell{Row: pairs[0], Col: pairs[1]})
		}
	}
	switch denied := denial.Number > 0; {
	case denied && path != nil:
		return nil, denial, Contradiction
	case !denied && path == nil:
		return nil, Line{}, NoAnswer
	}
	return path, Line{}, Right
}

func readCount(output string) (count int, last Line, fault Fault) {
	for line := range lines(output) {
		if line.Text != "" {
			last = line
		}
	}
	switch found := numbers(last.Text); {
	case last.Number == 0:
		return 0, last, NoAnswer
	case len(found) != 1:
		return 0, last, NotANumber
	default:
		return found[0], last, Right
	}
}
