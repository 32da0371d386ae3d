package mazefile

import (
	"fmt"
	"slices"
	"strings"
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

// findArrays reads the text as code in no language in particular. It also
// returns the offsets of the brackets with no partner.
func (f *file) findArrays(code span) (arrays []array, lone []int, err *Error) {
	text, opened, innermost, lists, lastEnd := code.text, []int{nowhere}, false, 0, 0
	for at := 0; at < len(text); at += max(1, quotedSize(text[at:])) {
		switch b := text[at]; {
		case b == '[' || b == '{' || b == '(':
			if opened, innermost = append(opened, at), true; len(opened) > maxNesting+1 {
				return nil, nil, f.refuse(at, fmt.Sprintf("brackets nested more than %d deep", maxNesting), "a maze needs only a list of rows")
			}
		case len(opened) == 1:
			if b == ']' || b == '}' { // prose has a lone ), as in "1) the maze"
				lone = []int{at}
			}
		case b == ']' || b == '}' || b == ')':
			from, parent := opened[len(opened)-1], opened[len(opened)-2]
			if innermost && isList(text, from, at) {
				if lists++; lists > maxSpans {
					return nil, nil, f.tooMany(from, "rows")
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
	return append(arrays, f.joinedStrings(code)...), append(lone, opened[1:]...), nil
}

// longString matches an assignment of three strings or more, which C joins by itself and Java with +.
var longString = lazily(`=\s*((?:"[^"\n]{2,}"[\s+]*){3,})`)

// joinedStrings reads each long string as an array of its parts.
func (f *file) joinedStrings(code span) (arrays []array) {
	for _, match := range longString().FindAllStringSubmatchIndex(code.text, maxSpans) {
		rest := code.slice(match[2], match[3])
		a := array{parent: nowhere, cells: f.roughCells(rest)}
		for rest.text != "" && len(a.rows) < maxSpans {
			size := quotedSize(rest.text)
			a.rows, rest = append(a.rows, rest.first(size)), rest.from(size).trim(whitespace+"+")
		}
		arrays = append(arrays, a)
	}
	return arrays
}

// holdsMoves recognises a table of directions: pairs, of which one has -1.
func (f *file) holdsMoves(a array) bool {
	return !strings.Contains(f.opt.symbols(), minusOne) && len(a.rows) <= 9 &&
		!slices.ContainsFunc(a.rows, func(r span) bool { return strings.Count(r.text, ",") != 1 }) &&
		slices.ContainsFunc(a.rows, func(r span) bool { return strings.Contains(r.text, minusOne) })
}

// isList tells data from a call, a subscript or a type, such as f(0) or [4][6]int.
func isList(text string, from, to int) bool {
	bound := strings.ContainsAny(text[max(0, from-1):from], nameParts+"]") || strings.ContainsAny(text[to+1:min(to+2, len(text))], nameParts+"[")
	return (text[from] == '{' || !bound || text[from] == '(' && rowMaker().MatchString(text[max(0, from-20):from])) && strings.TrimSpace(text[from+1:to]) != ""
}

// rowType is what some languages repeat before each row, and a rowMaker is one of those that looks like a call.
var (
	rowType  = lazily(`^(new ?\w*(\[\]|<\w+>)|\[\d*\]\w+|vec!|(std::)?vector<\w+>|` + rowMakers + `)$`)
	rowMaker = lazily(`(^|[^\w.])(` + rowMakers + `)$`)
)

const rowMakers = `\[\](byte|rune)|list|listOf|\w*[aA]rrayOf|Arrays\.asList|List\.of`

func isRowGap(text string) bool {
	text = strings.Trim(text, separators+`\`)
	return text == "" || len(text) < 40 && rowType().MatchString(text)
}

// blankComments puts spaces in place of comments, so that offsets hold.
func blankComments(text string) string {
	var code strings.Builder
	for at := 0; at < len(text); at += max(1, quotedSize(text[at:])) {
		closing := "\n"
		switch two := text[at:min(at+2, len(text))]; {
		case two == "/*":
			closing = "*/"
		case two != "//" && (two[0] != '#' || two == "#," || two == "#]" || strings.HasPrefix(text[at:], "#define")): // or a wall without quotes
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

// roughCells counts few letters outside strings, or code would count.
func (f *file) roughCells(row span) int {
	text := strings.TrimSpace(row.text)
	if size := quotedSize(text); size > 0 && strings.HasPrefix(text[size:], ":") { // an object
		return 0
	} else if size > 0 {
		return max(1, countAny(row.text, cellSymbols+f.opt.Wall))
	} else if longString().MatchString(text) { // the code around one
		return 0
	}
	cells := countAny(row.text, "01#.SG"+f.opt.Wall)
	if n := countAny(row.text, digits); n > 2 && only(row.text, digits+separators) { // costs, but not a pair of coordinates
		return max(cells, min(n, countAny(row.text, ", ")))
	}
	for _, word := range []string{"true,", "false,", "True,", "False,"} {
		cells += strings.Count(row.text, word) // so that a smaller array is not read in their place
	}
	return cells
}

// bareCells counts the symbols on lines that hold nothing but cells. A line of
// one repeated wall is left out, as it may be a banner in a comment.
func (f *file) bareCells(around span) (cells int) {
	allowed := cellSymbols + digits + separators + f.opt.symbols()
	for line := range strings.SplitSeq(f.text[around.at:around.end()], "\n") {
		if !only(line, "#*- ") && only(line, allowed) && !isText(line, f.opt.symbols()) {
			cells += len(line) - countAny(line, separators)
		}
	}
	return cells
}
