package mazefile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mazebook/solver"
)

// maxSpans bounds the lines or brackets kept: the largest grid, and plenty of text around it.
const maxSpans = 4 * solver.MaxSide

// row is a line of cells, and what parts it from the one above.
type row struct {
	span
	blanks int
	titled bool // by a title or a comment
}

// parseLines reads a grid that is written one row to a line, perhaps with titles and a judge's numbers.
func (f *file) parseLines() (*grid, *Error) {
	lines, err := f.splitLines(span{text: f.text})
	if err != nil {
		return nil, err
	}
	rows, head := f.takeHeader(f.dropTitles(lines))
	if err := f.checkTitles(rows); err != nil {
		return nil, err
	}
	return f.readRows(splitAtSemicolons(rows), head)
}

// splitLines returns the lines that are not blank, without their comments and Markdown fences.
func (f *file) splitLines(whole span) (lines []row, _ *Error) {
	next, comments := row{}, 0
	for line := range whole.lines() {
		if f.isBlank(line.text) {
			next.blanks++
			continue
		}
		if code := f.cutComment(line.text); code != line.text {
			if comments++; comments < 64 { // one may name the ends
				f.comments = append(f.comments, line.from(len(code)))
			}
			line.text = code
		}
		if bare := strings.TrimSpace(line.text); f.isBlank(bare) || strings.HasPrefix(bare, "```") || bare == "/*" || bare == "*/" {
			next.titled = true
			continue
		}
		if next.span = line.unquote(); len(lines) == maxSpans {
			return nil, f.tooMany(line.at, "rows")
		}
		lines, next = append(lines, next), row{}
	}
	if comments > 0 {
		f.remark("dropped %s", counted(comments, "comment"))
	}
	return lines, nil
}

// isBlank also holds for a spreadsheet's empty row, but not for quoted spaces, or walls of bars.
func (f *file) isBlank(line string) bool {
	return only(line, whitespace+without(separators, f.opt.symbols())) && !strings.Contains(line, "|| ") || only(strings.TrimSpace(line), quotes+",;\t")
}

// commentWord is two letters, or one that no maze of digits has.
var commentWord = lazily(`\pL\pL|[^\PLa-zA-Z]`)

// cutComment removes a // comment, and a # comment that follows numbers.
func (f *file) cutComment(line string) string {
	if code, _, found := strings.Cut(line, "//"); found && !strings.Contains(f.opt.symbols(), "/") {
		return code
	}
	code, comment, _ := strings.Cut(line, "#")
	setOff := strings.HasSuffix(code, " ") || strings.HasSuffix(code, "\t") || strings.HasPrefix(comment, " ")
	if setOff && strings.ContainsAny(code, digits) && !isText(code, "") && commentWord().MatchString(comment[:min(len(comment), 16)]) {
		return code
	}
	return line
}

// checkBlocks refuses rows that titles, or gaps wider than the rows' even spacing, cut into what could be separate mazes.
func (f *file) checkBlocks(rows []row, l layout, sized bool) *Error {
	if len(rows) == 1 {
		return nil
	}
	spacing := slices.MinFunc(rows[1:], func(a, b row) int { return a.blanks - b.blanks }).blanks
	heights, second := []int{1}, 0
	for i, r := range rows[1:] {
		// Where spaces are cells, a blank line is an open row, unless it is empty and lies between two borders.
		if r.titled || r.blanks > spacing && (!l.padded || l.isBorder(rows[i].text) && l.isBorder(r.text) && !f.isOpenRow(rows[i], r, l.cols)) {
			heights, second = append(heights, 0), cmp.Or(second, i+1)
		}
		heights[len(heights)-1]++
	}
	next, tall := rows[second], countIf(heights, func(height int) bool { return height > 1 }) > 1
	switch {
	case second == 0 || sized || l.marksApart(rows[:second], rows[second:]):
	case next.titled && (next.blanks > spacing || tall && (rows[0].titled || slices.Min(heights) == slices.Max(heights))):
		return f.refuse(next.at, "the file holds two mazes or more, and the second begins here", "keep one")
	case !next.titled && tall:
		return f.refuse(next.at, fmt.Sprintf("blank lines divide the rows into %d grids, so these could be two mazes or more", len(heights)),
			"keep one, or delete the blank lines to join them")
	}
	if !l.padded && second > 0 && !next.titled {
		f.assume("joined %d blocks of rows into one maze, across blank lines (the first above line %d)", len(heights), f.lineOf(next.at))
	} else if !l.padded && spacing > 0 {
		f.remark("skipped %s between rows", counted(spacing*(len(rows)-1), "blank line"))
	}
	return nil
}

// marksApart holds if one part has the start and the other the goal, so that they are one maze.
func (l layout) marksApart(above, below []row) bool {
	has := func(rows []row, mark meaning) bool {
		symbols := strings.Join(l.key.having(mark), "")
		return slices.ContainsFunc(rows, func(r row) bool { return strings.ContainsAny(r.text, symbols) })
	}
	first := has(above, startMark)
	return has(below, startMark) != first && has(above, goalMark) != first && has(below, goalMark) == first
}
