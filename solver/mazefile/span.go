package mazefile

import (
	"encoding/binary"
	"iter"
	"strconv"
	"strings"
)

const (
	digits     = "0123456789"
	whitespace = " \t\n"
	separators = whitespace + ";|,"
	quotes     = "\"'`"
)

// span is a piece of the text. Only errors need its line and column.
type span struct {
	at     int
	text   string
	quoted bool // it stood in quotes, so its spaces were meant
}

func (s span) end() int { return s.at + len(s.text) }

func (s span) slice(from, to int) span {
	s.at, s.text = s.at+from, s.text[from:to]
	return s
}

func (s span) from(at int) span { return s.slice(at, len(s.text)) }

// first bounds the work on a line of any length.
func (s span) first(size int) span { return s.slice(0, min(size, len(s.text))) }

func (s span) trim(cutset string) span {
	s.text = strings.TrimRight(s.text, cutset)
	return s.from(len(s.text) - len(strings.TrimLeft(s.text, cutset)))
}

func (s span) lines() iter.Seq[span] {
	return func(yield func(span) bool) {
		at := s.at
		for text := range strings.SplitSeq(s.text, "\n") {
			if !yield(span{at: at, text: text}) {
				return
			}
			at += len(text) + 1
		}
	}
}

// unquote opens a span that is a single string, such as "#.." or "0,1,0\n" +.
func (s span) unquote() span {
	inner := s.trim(separators + "+")
	if size := quotedSize(inner.text); size > 0 && size == len(inner.text) {
		s = inner.slice(1, size-1)
		s.text, s.quoted = strings.TrimSuffix(s.text, `\n`), true
	}
	return s
}

// quotedSize is the length, with its quotes, of the one-line string that the text begins with, or 0.
func quotedSize(text string) int {
	if text == "" || text[0] != '"' && text[0] != '\'' && text[0] != '`' {
		return 0
	}
	for i := 1; i < len(text) && text[i] != '\n'; i++ {
		if text[i] == text[0] {
			return i + 1
		}
	}
	return 0
}

// plainNumber turns 1.0 and 1e+00 into 1, but leaves 01 alone.
func plainNumber(cell string) string {
	if len(cell) > 1 && strings.ContainsAny(cell, ".+") {
		if value, err := strconv.ParseFloat(cell, 64); err == nil && value == float64(int8(value)) {
			return strconv.Itoa(int(value))
		}
	}
	return cell
}

func fields(text, gaps string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(gaps, r) })
}

// bitsOf is all the text's bytes ORed together. It shows at memory's speed that a
// text is ASCII (below 0x80), or has no letters either (below 0x40).
func bitsOf(text string) (bits byte) {
	var word uint64
	for ; len(text) >= 16; text = text[16:] {
		word |= binary.LittleEndian.Uint64([]byte(text[:8])) | binary.LittleEndian.Uint64([]byte(text[8:16]))
	}
	for i := range len(text) {
		bits |= text[i]
	}
	for ; word != 0; word >>= 8 {
		bits |= byte(word)
	}
	return bits
}

// countAny makes a pass for each ASCII symbol, as strings.Count is so much faster than a loop over bytes.
func countAny(text, symbols string) (count int) {
	for i := range len(symbols) {
		count += strings.Count(text, symbols[i:i+1])
	}
	return count
}

func countIf[T any](items []T, holds func(T) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

func only(text, symbols string) bool { return strings.TrimLeft(text, symbols) == "" }

func without(set, unwanted string) string {
	for _, symbol := range unwanted {
		set = strings.ReplaceAll(set, string(symbol), "")
	}
	return set
}

func bothCases(symbols string) string { return strings.ToLower(symbols) + strings.ToUpper(symbols) }

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
