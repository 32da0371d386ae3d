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
	title  byte // the first of a comment, a title or a rule; 0 for none
}

// parseLines reads a grid that is written one row to a line, perhaps with titles and a judge's numbers.
func (f *file) parseLines() (*grid, *Error) {
	lines, err := f.splitLines(span{text: f.text})
	if err != nil {
		return nil, err
	}
	lines, titles := f.dropTitles(lines)
	rows, head := f.takeHeader(lines)
	for _, title := range titles {
		if err := f.checkTitle(title, rows); err != nil {
			return nil, err
		}
	}
	f.around = titles
	f.assumeDropped(titles)
	if len(rows) == 1 {
		rows = splitAtSemicolons(rows[0].span)
	}
	return f.readRows(rows, head)
}

// splitLines returns the lines that are not blank, without their comments and Markdown fences.
func (f *file) splitLines(whole span) (lines []row, _ *Error) {
	next, comments := row{}, 0
	for line := range whole.lines() {
		if f.isBlank(line.text) {
			next.blanks++
			continue
		}
		first := line.trim(whitespace).text[0]
		if code := f.cutComment(line.text); code != line.text {
			line.text, comments = code, comments+1
		}
		if bare := strings.TrimSpace(line.text); f.isBlank(bare) || strings.HasPrefix(bare, "```") || bare == "/*" || bare == "*/" {
			next.title = first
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

// isBlank also holds for a spreadsheet's empty row, but not for quoted spaces.
func (f *file) isBlank(line string) bool {
	return only(line, whitespace) || only(line, separators) && !strings.ContainsAny(line, without(f.opt.Wall+f.opt.Open, whitespace)) || only(strings.TrimSpace(line), quotes+",;\t")
}

// cutComment removes a // comment, and a # comment that follows numbers.
func (f *file) cutComment(line string) string {
	if code, _, found := strings.Cut(line, "//"); found && !strings.Contains(f.opt.Wall+f.opt.Open, "/") {
		return code
	}
	code, comment, found := strings.Cut(line, "#")
	setOff := strings.HasSuffix(code, " ") || strings.HasSuffix(code, "\t") || strings.HasPrefix(comment, " ")
	if found && setOff && strings.ContainsAny(code, digits) && !f.hasWord(code) && f.hasWord(comment) {
		return code
	}
	return line
}

// splitAtSemicolons divides a matrix written on one line, as in 0 1; 1 0.
func splitAtSemicolons(line span) []row {
	first, _, _ := strings.Cut(line.text, ";")
	if !strings.ContainsAny(strings.Trim(first, separators), " ,") || !strings.Contains(line.trim(separators).text, ";") {
		return []row{{span: line}}
	}
	return splitAfterEvery(line, ';', 1)
}

// splitAfterEvery cuts the text into rows at every nth delimiter. It stops once there are too many for a maze.
func splitAfterEvery(whole span, delimiter byte, n int) (rows []row) {
	whole = whole.trim(separators)
	from, seen := 0, 0
	for i := 0; i < len(whole.text) && len(rows) <= solver.MaxSide; i++ {
		if whole.text[i] != delimiter {
			continue
		}
		if seen++; seen == n {
			rows = append(rows, row{span: whole.slice(from, i).trim(whitespace)})
			from, seen = i+1, 0
		}
	}
	return append(rows, row{span: whole.from(from).trim(whitespace)})
}

// checkBlocks tells even spacing from wider gaps and titles, which cut the rows into blocks that may be separate mazes.
func (f *file) checkBlocks(rows []row, l layout, sized bool) *Error {
	if len(rows) == 1 {
		return nil
	}
	spacing := slices.MinFunc(rows[1:], func(a, b row) int { return a.blanks - b.blanks }).blanks
	heights, second := []int{1}, 0
	for i, r := range rows[1:] {
		// Where spaces are cells, a blank line is an open row, unless it lies between two borders.
		if r.title != 0 || r.blanks > spacing && (!l.padded || l.isBorder(rows[i].text) && l.isBorder(r.text)) {
			heights, second = append(heights, 0), cmp.Or(second, i+1)
		}
		heights[len(heights)-1]++
	}
	next, tall := rows[second], countIf(heights, func(height int) bool { return height > 1 }) > 1
	even := slices.Min(heights) == slices.Max(heights)
	pairs := even && heights[0] == 2 && l.cols > 2
	switch {
	case sized || second == 0 || l.marksApart(rows[:second], rows[second:]):
	case next.title != 0 && (next.blanks > spacing || tall && (next.title == rows[0].title || even && !pairs)):
		return f.refuse(next.at, "the file holds two mazes or more, and the second begins here", "keep one")
	case next.title == 0 && tall && !pairs:
		return f.refuse(next.at, fmt.Sprintf("blank lines divide the rows into %d grids, so these could be two mazes or more", len(heights)),
			"keep one, or delete the blank lines to join them")
	}
	switch {
	case l.padded:
	case second > 0 && next.title == 0:
		f.assume("joined %d blocks of rows into one maze, across blank lines (the first above line %d)", len(heights), f.lineOf(next.at))
	case spacing > 0:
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
