package mazefile

import (
	"cmp"
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"mazebook/solver"
)

const (
	wallSymbols   = "#%@X*" // in order of preference
	openSymbols   = ".-Oo"
	groundSymbols = "#%@Xx*" + openSymbols // of character grids: all but the marks
	startSymbols  = "SsAa"
	goalSymbols   = "GgEeBbFfTt"
	cellSymbols   = "01" + groundSymbols + startSymbols + "Pp" + goalSymbols

	digits     = "0123456789"
	whitespace = " \t\n"
	separators = whitespace + ";|,"
	quotes     = "\"'`"
)

type meaning uint8

const (
	unknown meaning = iota
	open
	wall
	startMark
	goalMark
)

func (f *file) chooseAlphabet() {
	count := func(symbols string) int { return countSymbols(f.rows, symbols) }
	if f.movingAI { // trees and water are walls, swamp is open
		f.walls = cmp.Or(f.walls, "@OTW")
		f.define(".GS@OTW", open)
		f.define(bothCases(f.walls), wall)
		return
	}
	f.define(startSymbols, startMark)
	f.define(goalSymbols, goalMark)
	// By majority, so that a typo is blamed and not the rest of the grid.
	if f.numbers = count("01") >= max(1, count(groundSymbols)); f.numbers {
		f.walls = cmp.Or(f.walls, "1")
		f.define("0", open)
		if strings.Contains(f.walls, "0") {
			f.define("1", open)
		}
	} else {
		f.define(" "+openSymbols, open)
		f.define("Pp", startMark)
		for _, symbol := range wallSymbols {
			if f.walls == "" && count(bothCases(string(symbol))) > 0 {
				f.walls = string(symbol)
			}
		}
		if f.walls = cmp.Or(f.walls, "#"); f.walls == "%" && count(".") == 1 && count(goalSymbols) == 0 {
			f.define(".", goalMark) // Pacman's one piece of food
		}
	}
	f.define(bothCases(f.walls), wall)
}

func (f *file) define(symbols string, m meaning) {
	for _, symbol := range symbols {
		if symbol < utf8.RuneSelf {
			f.meanings[symbol] = m
		}
	}
}

func (f *file) meaningOf(cell string) meaning {
	switch {
	case len(cell) == 1:
		return f.meanings[cell[0]]
	case f.numbers && strings.ContainsAny(cell, ".+"): // 1.0 or 1e+00, but not 01
		if value, err := strconv.ParseFloat(cell, 64); err == nil && (value == 0 || value == 1) {
			return f.meanings['0'+int(value)]
		}
	case utf8.RuneCountInString(cell) == 1 && strings.Contains(f.walls, cell):
		return wall
	}
	return unknown
}

// chooseLayout finds what divides the cells. The first rows vote, so that one
// with a typo is outvoted.
func (f *file) chooseLayout() {
	f.edges = without(separators, f.walls)
	visibleOpen := f.numbers || strings.ContainsFunc(openSymbols, func(symbol rune) bool {
		return f.meanings[symbol] == open && countSymbols(f.rows, string(symbol)) > 0
	})
	voters, votes := f.rows[:min(len(f.rows), 9)], 0
	for _, row := range voters {
		if delimiter := f.delimiterOf(row.trim(f.edges).text, visibleOpen); delimiter != 0 {
			if votes++; f.delimiter == 0 || f.delimiter == ' ' {
				f.delimiter = delimiter
			}
		}
	}
	if 2*votes > len(voters) || f.numbers && 2*votes == len(voters) {
		return
	}
	spaced := count(f.rows, func(row span) bool { return strings.Contains(strings.TrimSpace(row.text), " ") })
	f.delimiter, f.padded = 0, f.meanings[' '] == open && (!visibleOpen || spaced > 1)
}

func (f *file) delimiterOf(row string, visibleOpen bool) byte {
	for _, candidate := range []byte(without(";|,\t", f.walls)) {
		if strings.IndexByte(row, candidate) >= 0 {
			return candidate
		}
	}
	if f.numbers && strings.ContainsAny(row, " \n.") || quotedSize(row) > 0 {
		return ' '
	}
	if !visibleOpen || f.meanings[' '] == wall || !strings.Contains(row, " ") {
		return 0
	}
	for field := range strings.FieldsSeq(row) {
		if utf8.RuneCountInString(field) > 1 {
			return 0
		}
	}
	return ' '
}

// content is the row without the separators and indent around it.
func (f *file) content(row span) span {
	if f.delimiter == 0 && (f.padded || row.quoted) {
		return row
	}
	return row.trim(f.edges)
}

// cells yields each cell of the row's content with its offset in the file.
// A field left empty between two cells comes as "".
func (f *file) cells(row span) iter.Seq2[int, string] {
	row = f.content(row)
	return func(yield func(int, string) bool) {
		text, delimiter := row.text, f.delimiter
		gaps := [256]bool{' ': true, '\t': true, '\n': true}
		gaps[delimiter] = true
		delimiters := 1 // since the last cell
		for at, end := 0, 0; at < len(text); at = end {
			cell := ""
			switch end = at + 1; {
			case delimiter == 0:
				_, size := utf8.DecodeRuneInString(text[at:])
				cell, end = text[at:at+size], at+size
			case gaps[text[at]]:
				if text[at] == delimiter && delimiter != ' ' {
					delimiters++
				}
			case quotedSize(text[at:]) > 0:
				end = at + quotedSize(text[at:])
				cell = text[at+1 : end-1]
			default:
				for end < len(text) && !gaps[text[end]] {
					end++
				}
				cell = text[at:end]
			}
			if cell == "" {
				continue
			}
			if delimiters > 1 && !yield(row.at+at, "") || !yield(row.at+at, cell) {
				return
			}
			delimiters = 0
		}
	}
}

// width counts a row's cells, and stops once there are too many for a maze.
func (f *file) width(row span) (count int) {
	for range f.cells(row) {
		if count++; count > solver.MaxSide {
			break
		}
	}
	return count
}

// quotedSize is the length, with its quotes, of the one-line string that the
// text begins with, or 0 if there is none.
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

// unquote opens a row that is a single string, such as "#.." or "0,1,0".
func unquote(row span) span {
	inner := row.trim(separators)
	if size := quotedSize(inner.text); size > 0 && size == len(inner.text) {
		row = inner.slice(1, size-1)
		row.text, row.quoted = strings.TrimSuffix(row.text, `\n`), true
	}
	return row
}

// countSymbols makes a pass for each symbol, as strings.Count is so much
// faster than a loop over bytes.
func countSymbols(rows []span, symbols string) (count int) {
	for _, row := range rows {
		for i := range len(symbols) {
			count += strings.Count(row.text, symbols[i:i+1])
		}
	}
	return count
}

func bothCases(symbols string) string { return strings.ToLower(symbols) + strings.ToUpper(symbols) }

func only(text, symbols string) bool { return strings.TrimLeft(text, symbols) == "" }

func without(set, unwanted string) string {
	for _, symbol := range unwanted {
		set = strings.ReplaceAll(set, string(symbol), "")
	}
	return set
}
