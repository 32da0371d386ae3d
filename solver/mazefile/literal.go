package mazefile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"mazebook/solver"
)

// parseLiteral reads the array that holds the most cells, unless more stand on bare lines:
// then the brackets belong to a title.
func (f *file) parseLiteral() (*grid, *Error) {
	if countAny(f.text, "[{(") == 0 || strings.ContainsAny(f.opt.symbols(), "[{()}]") {
		return nil, nil
	}
	code := span{text: blankComments(f.text)}
	arrays, lone, err := f.findArrays(code)
	if len(arrays) == 0 {
		return nil, err
	}
	weight := func(a array) int {
		if f.holdsMoves(a) {
			return 1
		}
		return a.cells
	}
	best := slices.MaxFunc(arrays, func(a, b array) int { return weight(a) - weight(b) })
	before, after := code.slice(0, best.rows[0].at-1), code.from(min(best.rows[len(best.rows)-1].end()+1, len(code.text)))
	if best.cells == 0 || f.bareCells(before)+f.bareCells(after) > best.cells {
		return nil, nil
	}
	if f.holdsMoves(best) {
		return nil, f.refuse(best.rows[0].at-1, "this array holds moves, and none outside the comments holds a maze", "write the maze out as an array of rows")
	}
	next, nested := after.trim(separators+`\`), len(best.rows) > 1 && best.parent != nowhere
	switch first := next.text[:min(1, len(next.text))]; {
	case slices.Contains(lone, next.at) || slices.Contains(lone, best.parent) && isRowGap(before.text[best.parent+1:]): // other code may be cut
		err = f.refuse(lone[len(lone)-1], "this bracket has no partner", "paste the whole array")
	case nested && !isRowGap(before.text[best.parent+1:]):
		err = f.refuse(before.end(), "what comes before this row is not a row", "put each row in its own brackets")
	case nested && !only(first, "]})") || strings.ContainsAny(first, digits):
		err = f.refuse(next.at, "this follows a row but is not one", "put each row in its own brackets, and leave none out")
	}
	if err = cmp.Or(f.checkQuotes(span{text: f.text}.slice(before.end(), after.at), code), err, f.refuseSecondArray(best, arrays, len(lone) > 0)); err != nil {
		return nil, err
	}
	f.around, f.literal = []span{before, after}, true
	f.remark("the array at line %d", f.lineOf(before.end()))
	if len(best.rows) == 1 {
		return f.readFlat(best.rows[0], before, after)
	}
	return f.readNested(best, before)
}

// checkQuotes finds a row that has lost a quote or both, which would pass for a comment if it began with a wall.
func (f *file) checkQuotes(array, code span) *Error {
	if countAny(code.text[array.at:array.end()], `"'`) == 0 {
		return nil
	}
	for line := range array.lines() {
		kept, whole := code.text[line.at:line.end()], line.trim(separators).text
		if only(kept, whitespace) && len(whole) > 1 && only(whole, cellSymbols+" ") && !isText(whole, "") && utf8.RuneCountInString(whole) == f.stringWidth(array) {
			return f.refuse(line.trim(whitespace).at, "line "+strconv.Itoa(f.lineOf(line.at))+" lacks its quotes", "put one at each end of the row")
		}
		line.text, _, _ = strings.Cut(line.text, "//")
		if err := f.refuseLoneQuote(line); err != nil {
			return err
		}
	}
	return nil
}

// stringWidth is the length of the array's first string.
func (f *file) stringWidth(array span) int {
	text := array.text[strings.IndexAny(array.text, `"'`):]
	return utf8.RuneCountInString(text[:quotedSize(text)]) - 2
}

// refuseSecondArray stops at another array of cells that is as large as a row of the first.
// Tables of directions are told by their negative numbers.
func (f *file) refuseSecondArray(best array, arrays []array, unbalanced bool) *Error {
	notCells := func(r span) bool {
		return !only(r.text, cellSymbols+separators+quotes+f.opt.Wall) || strings.Contains(r.text, minusOne)
	}
	for _, other := range arrays {
		loneList := len(other.rows) == 1 && other.depth != best.depth
		if loneList && unbalanced && roughWidth(row{span: other.rows[0].unquote()}) == roughWidth(row{span: best.rows[0].unquote()}) && !notCells(other.rows[0]) {
			return f.refuse(other.rows[0].at-1, "a bracket with no partner parts this row from the others", "delete that bracket")
		}
		if other.rows[0] != best.rows[0] && !loneList && other.cells*max(len(best.rows), 2) >= best.cells && !slices.ContainsFunc(other.rows, notCells) {
			return f.refuse(other.rows[0].at-1, "this array and the one at "+f.place(best.rows[0].at-1)+" could each be the maze", "keep only one")
		}
	}
	return nil
}

var (
	declaration = lazily(`\[([\w +*]*)\] ?\[([\w +*]+)\]\s*=?\s*\{?\s*$`)
	reshaping   = lazily(`^\s*\)\.reshape\(\(?(\d{1,9}), *(\d{1,9})`)
)

// declaredSize reads C's [4][6] before an array, or NumPy's reshape(4, 6) after it. A side that is no number is 0.
func declaredSize(before, after span) (size header, declared bool) {
	const reach = 100
	shape := declaration().FindStringSubmatch(before.text[max(0, len(before.text)-reach):])
	if shape == nil {
		shape = reshaping().FindStringSubmatch(after.text[:min(reach, len(after.text))])
	}
	if shape == nil {
		return header{}, false
	}
	size = header{at: before.end(), source: "declaration"}
	size.rows, _ = strconv.Atoi(shape[1])
	size.cols, _ = strconv.Atoi(shape[2])
	return size, true
}

// readNested reads a list of rows. In a declared array, C's {0} is a whole row of zeros.
func (f *file) readNested(a array, before span) (*grid, *Error) {
	isZero := func(r span) bool { return r.trim(separators).text == "0" }
	var rows []row
	for _, r := range a.rows {
		rows = append(rows, row{span: r.trim(whitespace).unquote()})
	}
	if !slices.ContainsFunc(a.rows, isZero) {
		return f.readRows(rows, header{})
	}
	if size, declared := declaredSize(before, span{}); declared {
		cols := size.cols
		if full := slices.IndexFunc(a.rows, func(r span) bool { return !isZero(r) }); full >= 0 {
			cols = strings.Count(a.rows[full].trim(separators).text, ",") + 1
		}
		zeros := "0" + strings.Repeat(",0", min(max(cols-1, 0), solver.MaxSide))
		for i := range rows {
			if isZero(a.rows[i]) {
				rows[i].text = zeros
			}
		}
	}
	return f.readRows(rows, header{})
}

// readFlat finds the rows in a single list: its strings, or as many cells as the declaration says, or else its lines.
func (f *file) readFlat(flat, before, after span) (*grid, *Error) {
	if rows := splitStrings(flat); rows != nil {
		return f.readRows(rows, header{})
	}
	if size, _ := declaredSize(before, after); size.cols > 0 && !strings.HasSuffix(strings.TrimSpace(before.text), "{") {
		return f.readRows(splitAfterEvery(flat, ',', size.cols), size)
	}
	rows, err := f.splitLines(flat)
	if err != nil {
		return nil, err
	}
	return f.readRows(splitAtSemicolons(rows), header{})
}

// splitAtSemicolons divides a matrix written on one line, as in 0 1; 1 0.
func splitAtSemicolons(rows []row) []row {
	if len(rows) != 1 {
		return rows
	}
	line := rows[0].span
	first, _, _ := strings.Cut(line.text, ";")
	if !strings.ContainsAny(strings.Trim(first, separators), " ,") || !strings.Contains(line.trim(separators).text, ";") {
		return rows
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

// splitStrings returns the strings of a list that holds nothing else. It returns nil if each is a single cell.
func splitStrings(rest span) (rows []row) {
	long := false
	for rest = rest.trim(separators); rest.text != "" && len(rows) <= solver.MaxSide; {
		size := quotedSize(rest.text)
		if size == 0 {
			return nil
		}
		text := rest.slice(0, size).unquote()
		rows, long = append(rows, row{span: text}), long || utf8.RuneCountInString(text.text) > 1
		rest = rest.from(size).trim(separators)
	}
	if !long {
		return nil
	}
	return rows
}
