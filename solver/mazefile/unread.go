package mazefile

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// lazily compiles a pattern on its first use, as most mazes need none.
func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

func (f *file) refuseBinary() (*grid, *Error) {
	const asImage, asText = "save it as PNG", "save the maze as plain text or CSV, in UTF-8"
	for _, kind := range [][3]string{
		{"\xff\xd8\xff", "a JPEG image", asImage}, {"GIF8", "a GIF image", asImage}, {"%PDF-", "a PDF document", asText},
		{"PK\x03\x04", "a spreadsheet, a document or a zip archive", asText},
	} {
		if strings.HasPrefix(f.text, kind[0]) {
			return nil, f.refuse(nowhere, "this is "+kind[1], kind[2])
		}
	}
	if at := strings.IndexByte(f.text, 0); at >= 0 {
		return nil, f.refuse(at, "a zero byte, so this is neither UTF-8 text nor a PNG image", asText)
	}
	return nil, nil
}

const (
	asDigits  = "write 1 for a wall and 0 for an open cell"
	asDrawing = "draw the walls with +--+ and |"
)

// unreadKinds are mazes that no parser takes, and how to know them.
var unreadKinds = []struct {
	sign        func() *regexp.Regexp
	cause, cure string
}{
	{lazily(`\[\s*\{\s*["']?\w+["']?\s*:[^\[\]{}]*\}\s*,\s*\{`), "the cells are objects, whose keys differ from program to program", asDigits + ", or " + asDrawing},
	{lazily(`[^\]\s]\s*\]\s*\},\s*\{\s*"\w+"\s*:\s*\[\s*[^\[\s]`), "each row is an object", "make the maze one list of rows"},
	{lazily(`(?i)\b(true|false)\W+(true|false)\b`), "the cells are true and false, and either could mean a wall", asDigits},
	{lazily(`(?m)^ *[┌╔┏╭+][─═━]{2,}[┬╦┳]`), "this is a thin-wall maze drawn with box characters, which is not read", asDrawing},
	{lazily(`(?m)^[ \t,;|]+(0\W+)?1\W+2\b.*\n([-| ]+\n)?[ |]*[01][ \t,;|].*\n[ |]*[12][ \t,;|].*\n[ |]*[23][ \t,;|]`), "the rows and columns are numbered", "delete the first line and the first column"},
	{lazily(`\A\W*(0\W+1\W+2\W+3|1\W+2\W+3\W+4|A\W+B\W+C)\b.*\n[^2-9\n]+\n`), "the first line names the columns", "delete it"},
	{lazily(`(?m)^ +(-+ +)+-+ *\n *\|`), "this is a thin-wall maze with no posts, which is not read", asDrawing},
	{lazily(`(?m)^[ _.]*_[ _.]*_[ _.]*\n[ _]*\|(.*\n){0,2}.*_`), "this is a thin-wall maze drawn with underscores, which is not read", asDrawing},
}

var wallCodes = lazily(`\A([0-9A-Fa-f] ?){2,}\n(([0-9A-Fa-f] ?){2,}(\n|\z))+`)

// nameKind replaces a symptom with its cause, for the kinds of maze that are not read.
func (f *file) nameKind(symptom *Error) *Error {
	head := f.text[:min(len(f.text), 1<<14)]
	for _, kind := range unreadKinds {
		if match := kind.sign().FindStringIndex(head); match != nil {
			return f.refuse(match[0], kind.cause, kind.cure)
		}
	}
	if codes := wallCodes().FindString(head); strings.ContainsAny(codes, "CDcd") && strings.ContainsAny(codes, digits[2:]) {
		symbols := slices.Compact(slices.Sorted(strings.SplitSeq(without(codes, whitespace), "")))
		return f.refuse(0, "the symbols "+listed(symbols)+" look like hexadecimal codes for each cell's walls, whose bits differ from program to program", asDrawing)
	}
	return symptom
}
