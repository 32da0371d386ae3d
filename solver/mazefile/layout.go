package mazefile

import (
	"iter"
	"strings"
	"unicode/utf8"
)

const (
	whitespace = " \t\n"
	delimiters = ";|,\t" // in order of preference
	separators = whitespace + ";|,"
	quotes     = "\"'`"
)

// layout says how the rows of one grid divide into cells.
type layout struct {
	separated bool   // otherwise every character is a cell
	delimiter byte   // what separates cells: one of delimiters, or a space
	padded    bool   // a space is an open cell, so an editor may have trimmed some
	edges     string // what is no cell at either end of a row
}

// chooseLayout lets the first rows vote, so that one with a typo is outvoted.
func chooseLayout(rows []span, a *alphabet) layout {
	l := layout{delimiter: ' ', edges: without(separators, a.walls)}
	voters := rows[:min(len(rows), 9)]
	votes := 0
	for _, row := range voters {
		if delimiter, ok := delimiterOf(row.trim(l.edges).text, a); ok {
			votes++
			if l.delimiter == ' ' {
				l.delimiter = delimiter
			}
		}
	}
	l.separated = 2*votes > len(voters) || a.numbers && 2*votes == len(voters)
	if !l.separated && a.meanings[' '] == open {
		l.padded = !a.visibleOpen || rowsWithSpaces(rows) > 1
	}
	return l
}

func delimiterOf(row string, a *alphabet) (delimiter byte, ok bool) {
	for _, candidate := range []byte(without(delimiters, a.walls)) {
		if strings.IndexByte(row, candidate) >= 0 {
			return candidate, true
		}
	}
	if a.numbers {
		return ' ', strings.ContainsAny(row, " \n.")
	}
	if row != "" && isQuote(row[0]) {
		return ' ', true
	}
	if !a.visibleOpen || a.meanings[' '] == wall {
		return ' ', false
	}
	for field := range strings.FieldsSeq(row) {
		if utf8.RuneCountInString(field) > 1 {
			return ' ', false
		}
	}
	return ' ', strings.Contains(row, " ")
}

func rowsWithSpaces(rows []span) int {
	count := 0
	for _, row := range rows {
		if strings.Contains(strings.TrimSpace(row.text), " ") {
			count++
		}
	}
	return count
}

// content is the row without the separators and indent around it.
func (l layout) content(row span) span {
	if !l.separated && (l.padded || row.quoted) {
		return row
	}
	return row.trim(l.edges)
}

// cells yields each cell with its offset. A field left empty between two
// cells comes as "".
func (l layout) cells(text string) iter.Seq2[int, string] {
	if l.separated {
		return func(yield func(int, string) bool) { l.eachField(text, yield) }
	}
	return func(yield func(int, string) bool) {
		for at := 0; at < len(text); {
			_, size := utf8.DecodeRuneInString(text[at:])
			if !yield(at, text[at:at+size]) {
				return
			}
			at += size
		}
	}
}

func (l layout) eachField(text string, yield func(int, string) bool) {
	delimitersSeen := 1 // the text begins where a cell is due
	for at := 0; at < len(text); {
		if l.isSeparator(text[at]) {
			if text[at] == l.delimiter && l.delimiter != ' ' {
				delimitersSeen++
			}
			at++
			continue
		}
		field, size := l.firstField(text[at:])
		if field != "" {
			if delimitersSeen > 1 && !yield(at, "") || !yield(at, field) {
				return
			}
			delimitersSeen = 0
		}
		at += size
	}
}

func (l layout) firstField(text string) (field string, size int) {
	if size = quotedSize(text); size > 0 {
		return text[1 : size-1], size
	}
	for size < len(text) && !l.isSeparator(text[size]) {
		size++
	}
	return text[:size], size
}

func (l layout) isSeparator(b byte) bool {
	return b == l.delimiter || b == ' ' || b == '\t' || b == '\n'
}

func (l layout) width(row span) int {
	count := 0
	for range l.cells(l.content(row).text) {
		count++
	}
	return count
}

// leadingDelimiters counts the empty fields before a row's first cell.
func (l layout) leadingDelimiters(row span) int {
	if !l.separated || l.delimiter == ' ' {
		return 0
	}
	return strings.Count(row.text[:l.content(row).at-row.at], string(l.delimiter))
}

func isQuote(b byte) bool { return b == '"' || b == '\'' || b == '`' }

// quotedSize is the length, with its quotes, of the one-line string that the
// text begins with, or 0 if there is none.
func quotedSize(text string) int {
	if text == "" || !isQuote(text[0]) {
		return 0
	}
	for i := 1; i < len(text) && text[i] != '\n'; i++ {
		if text[i] == text[0] {
			return i + 1
		}
	}
	return 0
}

// unquote opens a row that is a single string, such as "#.." or "0,1,0".
func unquote(row span) span {
	inner := row.trim(separators)
	if size := quotedSize(inner.text); size > 0 && size == len(inner.text) {
		row = inner.slice(1, size-1)
		row.text = strings.TrimSuffix(row.text, `\n`)
		row.quoted = true
	}
	return row
}

func without(set, unwanted string) string {
	for _, symbol := range unwanted {
		set = strings.ReplaceAll(set, string(symbol), "")
	}
	return set
}
