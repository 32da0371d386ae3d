package mazefile

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"mazebook/solver"
)

// findLiteral takes the rows from the array that holds the most cells, unless
// more stand on bare lines: then the brackets belong to a title.
func (f *file) findLiteral() (found bool, err error) {
	if countSymbols([]span{{text: f.text}}, openers) == 0 || strings.ContainsAny(f.wallFlag, openers+closers) {
		return false, nil
	}
	p, err := f.scanBrackets()
	if err != nil {
		return false, err
	}
	arrays := p.arrays()
	var best array
	most := 0
	for _, candidate := range arrays {
		if cells := candidate.cells(f.wallFlag); cells > most {
			best, most = candidate, cells
		}
	}
	if best == nil {
		return false, nil
	}
	whole := span{text: p.text}
	before, after := whole.slice(0, best[0].at-1), whole.slice(best[len(best)-1].end()+1, len(p.text))
	if f.bareCells(before)+f.bareCells(after) > most {
		return false, nil
	}
	if p.unbalanced != nowhere {
		return true, f.errorAt(p.unbalanced, "this bracket has no partner; paste the whole array")
	}
	if err := f.checkBounds(best, before, after); err != nil {
		return true, err
	}
	if err := f.refuseRivals(best, most, arrays); err != nil {
		return true, err
	}
	f.code = []span{before, after}
	f.remark(fmt.Sprintf("the array at line %d", f.lineOf(best[0].at)))
	if len(best) == 1 {
		return true, f.splitFlat(best[0], before, after)
	}
	for _, row := range best {
		f.rows = append(f.rows, unquote(row.trim(whitespace)))
	}
	return true, nil
}

// cells is a rough count, good enough to tell the maze from other arrays.
func (a array) cells(wallFlag string) int {
	count := 0
	for _, row := range a {
		if isQuote(strings.TrimSpace(row.text)[0]) {
			count += max(1, countSymbols([]span{row.span}, cellSymbols+wallFlag))
		} else {
			count += countSymbols([]span{row.span}, "01#.SG"+wallFlag) // few letters, or code would count
		}
	}
	return count
}

// bareCells counts the symbols on lines that hold nothing but cells. A line of
// one repeated wall is left out, as it may be a banner in a comment.
func (f *file) bareCells(around span) int {
	count := 0
	allowed := cellSymbols + separators + f.wallFlag
	for line := range strings.SplitSeq(f.text[around.at:around.end()], "\n") {
		if strings.Trim(line, "#*- ") != "" && strings.Trim(line, allowed) == "" && !f.hasWord(line) {
			count += len(line) - countSymbols([]span{{text: line}}, separators)
		}
	}
	return count
}

// checkBounds makes sure that no row lies outside the array for want of a bracket.
func (f *file) checkBounds(a array, before, after span) error {
	next := after.trim(separators)
	stray := next.text != "" && strings.Contains(digits, next.text[:1])
	if len(a) > 1 && a[0].depth > 0 {
		opener := strings.LastIndexAny(before.text, "{(")
		if square := strings.LastIndexByte(before.text, '['); square > opener && !strings.Contains(before.text[square:], "]") {
			opener = square
		}
		if !isRowGap(before.text[opener+1:]) {
			return f.errorAt(a[0].at-1, "what comes before this row is not a row; put each row in its own brackets")
		}
		stray = next.text == "" || !strings.Contains(closers, next.text[:1])
	}
	if stray {
		return f.errorAt(next.at, "this follows a row but is not one; put each row in its own brackets, and leave none out")
	}
	return nil
}

// refuseRivals stops at a second array that could be a maze, or a lost row.
// Tables of directions are told by their negative numbers.
func (f *file) refuseRivals(best array, cells int, arrays []array) error {
	for _, other := range arrays {
		if other[0].at == best[0].at || len(other) == 1 && other[0].depth != best[0].depth ||
			other.cells(f.wallFlag)*max(len(best), 2) < cells {
			continue
		}
		foreign := func(row list) bool {
			return strings.Trim(row.text, cellSymbols+separators+quotes+f.wallFlag) != "" ||
				strings.Contains(row.text, "-1")
		}
		if !slices.ContainsFunc(other, foreign) {
			return f.errorAt(other[0].at-1, fmt.Sprintf("this array and the one at %s could each be the maze; keep only one", f.place(best[0].at-1)))
		}
	}
	return nil
}

var (
	declaredShape = regexp.MustCompile(`\[(\d{0,9})\] ?\[(\d{1,9})\]\s*=?\s*$`)
	reshaped      = regexp.MustCompile(`^\s*\)\.reshape\(\(?(\d{1,9}), *(\d{1,9})`)
)

// splitFlat finds the rows in a single list: its strings, or as many cells as
// the declaration says, or else its lines.
func (f *file) splitFlat(flat list, before, after span) (err error) {
	if f.rows = splitStrings(flat.span); f.rows != nil {
		return nil
	}
	const reach = 100
	shape := declaredShape.FindStringSubmatch(before.text[max(0, len(before.text)-reach):])
	if shape == nil {
		shape = reshaped.FindStringSubmatch(after.text[:min(reach, len(after.text))])
	}
	if shape != nil {
		f.size = size{at: flat.at - 1, source: "declaration"}
		f.size.rows, _ = strconv.Atoi(shape[1])
		f.size.cols, _ = strconv.Atoi(shape[2])
		f.rows = splitAfterEvery(flat.span, ',', f.size.cols)
		return nil
	}
	if f.rows, err = f.splitLines(flat.span); len(f.rows) == 1 {
		f.rows = splitAtSemicolons(f.rows[0])
	}
	return err
}

// splitStrings returns the strings of a list that holds nothing else. It
// returns nil if each is a single cell.
func splitStrings(rest span) []span {
	var rows []span
	long := false
	for rest = rest.trim(separators); rest.text != "" && len(rows) <= solver.MaxSide; {
		size := quotedSize(rest.text)
		if size == 0 {
			return nil
		}
		row := unquote(rest.slice(0, size))
		rows, long = append(rows, row), long || utf8.RuneCountInString(row.text) > 1
		rest = rest.slice(size, len(rest.text)).trim(separators)
	}
	if !long {
		return nil
	}
	return rows
}
