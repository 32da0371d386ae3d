package mazefile

import (
	"fmt"
	"regexp"
	"strings"
)

const (
	openers    = "[{("
	closers    = "]})"
	maxNesting = 32
)

// list is what stands between a pair of brackets that holds no other pair.
type list struct {
	span
	depth int
}

// program is the text seen as source code, in no language in particular.
type program struct {
	text       string // with spaces in place of comments, so that offsets hold
	lists      []list
	unbalanced int // the offset of a bracket with no partner, or nowhere
}

func (f *file) scanBrackets() (program, error) {
	p := program{text: blankComments(f.text), unbalanced: nowhere}
	var opened []int
	innermost := false
	for at := 0; at < len(p.text); at++ {
		switch p.text[at] {
		case '"', '\'':
			at += max(quotedSize(p.text[at:])-1, 0)
		case '[', '{', '(':
			if len(opened) == maxNesting {
				return p, f.errorAt(at, fmt.Sprintf("brackets nested more than %d deep; a maze needs only a list of rows", maxNesting))
			}
			opened, innermost = append(opened, at), true
		case ']', '}', ')':
			if len(opened) == 0 {
				if p.text[at] != ')' { // prose has those, as in "1) the maze"
					p.unbalanced = at
				}
				continue
			}
			from := opened[len(opened)-1]
			opened = opened[:len(opened)-1]
			if innermost && isList(p.text, from, at) {
				if len(p.lists) == maxSpans {
					return p, f.tooMany(from, "rows")
				}
				p.lists = append(p.lists, list{span{at: from + 1, text: p.text[from+1 : at]}, len(opened)})
			}
			innermost = false
		}
	}
	if len(opened) > 0 {
		p.unbalanced = opened[len(opened)-1]
	}
	return p, nil
}

// isList tells data from a call, a subscript or a type, such as f(0) or [4][6]int.
func isList(text string, from, to int) bool {
	binds := func(at int, bracket byte) bool {
		return 0 <= at && at < len(text) && (text[at] == bracket || isNamePart(text[at]))
	}
	if text[from] != '{' && (binds(from-1, ']') || binds(to+1, '[')) {
		return false
	}
	return strings.TrimSpace(text[from+1:to]) != ""
}

func isNamePart(b byte) bool {
	return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' || '0' <= b && b <= '9' || b == '_'
}

func blankComments(text string) string {
	var code strings.Builder
	kept := 0
	for at := 0; at < len(text); at++ {
		switch text[at] {
		case '"', '\'':
			at += max(quotedSize(text[at:])-1, 0)
		case '/', '#':
			size := commentSize(text[at:])
			if size == 0 {
				continue
			}
			code.Grow(len(text) - code.Len())
			code.WriteString(text[kept:at])
			for _, b := range []byte(text[at : at+size]) {
				if b != '\n' {
					b = ' '
				}
				code.WriteByte(b)
			}
			kept, at = at+size, at+size-1
		}
	}
	if kept == 0 {
		return text
	}
	code.WriteString(text[kept:])
	return code.String()
}

// commentSize is the length of the comment that the text begins with, or 0.
func commentSize(text string) int {
	closing := "\n"
	switch text[:min(2, len(text))] {
	case "/*":
		closing = "*/"
	case "//":
	case "#,", "#]": // a wall, in a list printed without quotes
		return 0
	default:
		if text[0] != '#' {
			return 0
		}
	}
	if at := strings.Index(text, closing); at >= 0 {
		return at + len(closing)
	}
	return len(text)
}

// rowType is what some languages repeat before each row.
var rowType = regexp.MustCompile(`^(new ?\w*\[\]|\[\d*\]\w+|vec!|(std::)?vector<\w+>|)$`)

// array is a run of lists with nothing but separators between them.
type array []list

func (p program) arrays() []array {
	var arrays []array
	from := 0
	for i := range p.lists {
		if i+1 == len(p.lists) || !p.adjoin(p.lists[i], p.lists[i+1]) {
			arrays, from = append(arrays, p.lists[from:i+1]), i+1
		}
	}
	return arrays
}

func (p program) adjoin(a, b list) bool {
	return a.depth == b.depth && isRowGap(p.text[a.end()+1:b.at-1])
}

func isRowGap(text string) bool {
	text = strings.Trim(text, separators)
	return len(text) < 40 && rowType.MatchString(text)
}
