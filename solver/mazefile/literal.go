package mazefile

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"mazebook/solver"
)

const (
	maxNesting = 32
	nameParts  = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_" + digits
)

// array is a run of innermost lists with only separators between them.
type array struct {
	rows   []span // without their brackets
	parent int    // the offset of the bracket around them, or nowhere
	depth  int
	cells  int // roughly: enough to tell the maze from other arrays
}

// findLiteral takes the rows from the array that holds the most cells, unless
// more stand on bare lines: then the brackets belong to a title.
func (f *file) findLiteral() (found bool, err error) {
	if countSymbols([]span{{text: f.text}}, "[{(") == 0 || strings.ContainsAny(f.walls, "[{()}]") {
		return false, nil
	}
	code := span{text: blankComments(f.text)}
	arrays, unbalanced, err := f.findArrays(code)
	var best array
	for _, candidate := range arrays {
		if candidate.cells > best.cells {
			best = candidate
		}
	}
	if best.cells == 0 {
		return false, err
	}
	before, after := code.slice(0, best.rows[0].at-1), code.from(best.rows[len(best.rows)-1].end()+1)
	next, nested := after.trim(separators), len(best.rows) > 1 && best.parent != nowhere
	switch first := next.text[:min(1, len(next.text))]; {
	case f.bareCells(before)+f.bareCells(after) > best.cells:
		return false, nil
	case unbalanced != nowhere:
		return true, f.errorAt(unbalanced, "this bracket has no partner; paste the whole array")
	case nested && !isRowGap(before.text[best.parent+1:]):
		return true, f.errorAt(before.end(), "what comes before this row is not a row; put each row in its own brackets")
	case nested && !only(first, "]})") || strings.ContainsAny(first, digits):
		return true, f.errorAt(next.at, "this follows a row but is not one; put each row in its own brackets, and leave none out")
	}
	for _, other := range arrays {
		if f.rivals(best, other) {
			return true, f.errorAt(other.rows[0].at-1, "this array and the one at "+f.place(before.end())+" could each be the maze; keep only one")
		}
	}
	f.code = []span{before, after}
	f.remark(fmt.Sprintf("the array at line %d", f.lineOf(before.end())))
	if len(best.rows) == 1 {
		return true, f.splitFlat(best.rows[0], before, after)
	}
	for _, row := range best.rows {
		f.rows = append(f.rows, unquote(row.trim(whitespace)))
	}
	return true, nil
}

// findArrays reads the text as code in no language in particular. It also
// returns the offset of a bracket with no partner, or nowhere.
func (f *file) findArrays(code span) (arrays []array, unbalanced int, err error) {
	text, opened, innermost, lists, lastEnd := code.text, []int{nowhere}, false, 0, 0
	unbalanced = nowhere
	for at := 0; at < len(text); at += max(1, quotedSize(text[at:])) {
		switch b := text[at]; {
		case b == '[' || b == '{' || b == '(':
			if opened, innermost = append(opened, at), true; len(opened) > maxNesting+1 {
				return nil, 0, f.errorAt(at, fmt.Sprintf("brackets nested more than %d deep; a maze needs only a list of rows", maxNesting))
			}
		case len(opened) == 1:
			if b == ']' || b == '}' { // prose has a lone ), as in "1) the maze"
				unbalanced = at
			}
		case b == ']' || b == '}' || b == ')':
			from, parent := opened[len(opened)-1], opened[len(opened)-2]
			if innermost && isList(text, from, at) {
				if lists++; lists > maxSpans {
					return nil, 0, f.tooMany(from, "rows")
				}
				if lists == 1 || arrays[len(arrays)-1].parent != parent || !isRowGap(text[lastEnd:from]) {
					arrays = append(arrays, array{parent: parent, depth: len(opened)})
				}
				a, row := &arrays[len(arrays)-1], code.slice(from+1, at)
				a.rows, a.cells, lastEnd = append(a.rows, row), a.cells+f.roughCells(row), at+1
			}
			opened, innermost = opened[:len(opened)-1], false
		}
	}
	return arrays, max(unbalanced, opened[len(opened)-1]), nil
}

// isList tells data from a call, a subscript or a type, such as f(0) or [4][6]int.
func isList(text string, from, to int) bool {
	bound := strings.ContainsAny(text[max(0, from-1):from], nameParts+"]") || strings.ContainsAny(text[to+1:min(to+2, len(text))], nameParts+"[")
	return (text[from] == '{' || !bound) && strings.TrimSpace(text[from+1:to]) != ""
}

// rowType is what some languages repeat before each row.
var rowType = regexp.MustCompile(`^(new ?\w*\[\]|\[\d*\]\w+|vec!|(std::)?vector<\w+>|)$`)

func isRowGap(text string) bool {
	text = strings.Trim(text, separators)
	return len(text) < 40 && rowType.MatchString(text)
}

// blankComments puts spaces in place of comments, so that offsets hold.
func blankComments(text string) string {
	var code strings.Builder
	for at := 0; at < len(text); at += max(1, quotedSize(text[at:])) {
		closing := "\n"
		switch two := text[at:min(at+2, len(text))]; {
		case two == "/*":
			closing = "*/"
		case two != "//" && (two[0] != '#' || two == "#," || two == "#]"): // those are walls without quotes
			continue
		}
		_, rest, _ := strings.Cut(text[at:], closing)
		code.Grow(len(text) - code.Len())
		code.WriteString(text[code.Len():at])
		for _, b := range []byte(text[at : len(text)-len(rest)]) {
			if b != '\n' {
				b = ' '
			}
			code.WriteByte(b)
		}
		at = code.Len() - 1
		if rest == "" {
			break
		}
	}
	if code.Len() == 0 {
		return text
	}
	code.WriteString(text[code.Len():])
	return code.String()
}

func (f *file) roughCells(row span) int {
	if quotedSize(strings.TrimSpace(row.text)) > 0 {
		return max(1, countSymbols([]span{row}, cellSymbols+f.walls))
	}
	cells := countSymbols([]span{row}, "01#.SG"+f.walls) // few letters, or code would count
	for _, word := range []string{"true,", "false,", "True,", "False,"} {
		cells += strings.Count(row.text, word) // so that a smaller array is not read in their place
	}
	return cells
}

// bareCells counts the symbols on lines that hold nothing but cells. A line of
// one repeated wall is left out, as it may be a banner in a comment.
func (f *file) bareCells(around span) (cells int) {
	allowed := cellSymbols + separators + f.walls
	for line := range strings.SplitSeq(f.text[around.at:around.end()], "\n") {
		if !only(line, "#*- ") && only(line, allowed) && !f.hasWord(line) {
			cells += len(line) - countSymbols([]span{{text: line}}, separators)
		}
	}
	return cells
}

// rivals reports a second array that could be the maze, or a lost row of it.
// Tables of directions are told by their negative numbers.
func (f *file) rivals(best, other array) bool {
	loneList := len(other.rows) == 1 && other.depth != best.depth
	return other.rows[0] != best.rows[0] && !loneList && other.cells*max(len(best.rows), 2) >= best.cells &&
		count(other.rows, func(row span) bool {
			return !only(row.text, cellSymbols+separators+quotes+f.walls) || strings.Contains(row.text, "-1")
		}) == 0
}

var (
	declaredShape = regexp.MustCompile(`\[(\d{0,9})\] ?\[(\d{1,9})\]\s*=?\s*$`)
	reshaped      = regexp.MustCompile(`^\s*\)\.reshape\(\(?(\d{1,9}), *(\d{1,9})`)
)

// splitFlat finds the rows in a single list: its strings, or as many cells as
// the declaration says, or else its lines.
func (f *file) splitFlat(flat span, before, after span) (err error) {
	if f.rows = splitStrings(flat); f.rows != nil {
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
		f.rows = splitAfterEvery(flat, ',', f.size.cols)
		return nil
	}
	if f.rows, err = f.splitLines(flat); len(f.rows) == 1 {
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
		rest = rest.from(size).trim(separators)
	}
	if !long {
		return nil
	}
	return rows
}
