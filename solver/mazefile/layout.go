package mazefile

import (
	"iter"
	"strings"
	"unicode/utf8"

	"mazebook/solver"
)

// layout is how a grid's rows divide into cells.
type layout struct {
	key          legend // by the characters of the first rows
	delimiter    byte   // between cells; 0 if every character is a cell
	padded       bool   // a space is an open cell, so an editor may have trimmed some
	spaced       bool   // and a space follows each cell
	edges        string // what is no cell at either end of a row
	cols, length int    // of a typical row, in cells and in bytes
}

// chooseLayout divides rows at their separators if no more symbols stand side by side than alone. So a typo is outvoted.
func (f *file) chooseLayout(rows []row) layout {
	l := layout{key: newLegend(sample(rows), f.opt, f.movingAI), edges: without(separators, without(f.opt.Open, " ")+f.opt.Wall)}
	alone, packed, values, inner, symbols := 0, 0, false, "", f.opt.symbols()+l.key.counts.filling()
	for _, r := range rows[:min(len(rows), 9)] {
		text := r.trim(l.edges).first(1024).text
		for part := range fields(text, whitespace+l.edges) {
			value := quotedSize(text) > 0 || l.key.numbers && !f.opt.Costs && plainNumber(part) != part
			if size := utf8.RuneCountInString(part); value || size == 1 || l.key.numbers && part == minusOne {
				alone, values = alone+1, values || value
			} else if !isText(part, symbols) {
				packed += size
			}
		}
		inner += text
	}
	visibleOpen, candidates := l.key.numbers || f.opt.Costs || l.key.showsOpenCells(), without(";|,\t", f.opt.symbols())
	drawn := !visibleOpen || l.key.meanings[" "] == wall || !l.key.numbers && packed > 0 && strings.Contains(inner, "  ")
	switch at := strings.IndexFunc(candidates, func(d rune) bool { return strings.ContainsRune(inner, d) }); {
	case alone >= packed && at >= 0 && strings.Count(inner, "||") < 2: // or the bars are walls
		l.delimiter = candidates[at]
	case alone >= packed && (values || !drawn && strings.Contains(inner, " ")):
		l.delimiter = ' '
	case l.key.meanings[" "] != wall:
		l.padded = !visibleOpen || countIf(rows, func(r row) bool { return strings.Contains(strings.TrimSpace(r.text), " ") }) > 1
	}
	if len(rows) >= 3 && l.width(rows[1].span) == l.width(rows[2].span) { // then it is the first that is wrong
		rows = rows[1:]
	}
	if len(rows) > 0 {
		l.cols, l.length = l.width(rows[0].span), len(rows[0].trim(whitespace).text)
	}
	return l
}

// sample counts the characters of a small grid, or of a corner of a large one.
func sample(rows []row) census {
	counts := census{}
	for _, r := range rows[:min(len(rows), 128)] {
		for symbol := range strings.SplitSeq(r.first(512).text, "") {
			counts[symbol]++
		}
	}
	return counts
}

// content is the row without the separators and indent around it.
func (l layout) content(line span) span {
	if l.delimiter == 0 && (l.padded || line.quoted) {
		return line
	}
	return line.trim(l.edges)
}

// cells yields each cell of the row with its offset in the file. A field left empty between two cells comes as "".
func (l layout) cells(line span) iter.Seq2[int, string] {
	line = l.content(line)
	// In #, ,# the space is a cell, unless the grid has a better symbol for that.
	blank, takesBlanks := string([]byte{l.delimiter, ' ', l.delimiter}), l.delimiter != ' ' && !l.key.numbers && l.key.counts.total(openSymbols) == 0
	isGap := func(b byte) bool { return b == l.delimiter || b == ' ' || b == '\t' || b == '\n' }
	return func(yield func(int, string) bool) {
		text, delimiters := line.text, 1 // since the last cell
		for at, end := 0, 0; at < len(text); at = end {
			cell := ""
			switch end = at + 1; {
			case l.delimiter == 0:
				_, size := utf8.DecodeRuneInString(text[at:])
				if cell, end = text[at:at+size], at+size; l.spaced {
					end++
				}
			case takesBlanks && at > 0 && strings.HasPrefix(text[at-1:], blank):
				cell = " "
			case isGap(text[at]):
				if text[at] == l.delimiter && l.delimiter != ' ' {
					delimiters++
				}
			case quotedSize(text[at:]) > 0:
				end = at + quotedSize(text[at:])
				cell = text[at+1 : end-1]
			default:
				for end < len(text) && !isGap(text[end]) {
					end++
				}
				cell = text[at:end]
			}
			if cell == "" {
				continue
			}
			if delimiters > 1 && !yield(line.at+at, "") || !yield(line.at+at, cell) {
				return
			}
			delimiters = 0
		}
	}
}

// width counts a row's cells, and stops once there are too many for a maze.
func (l layout) width(line span) (count int) {
	for range l.cells(line) {
		if count++; count > solver.MaxSide {
			break
		}
	}
	return count
}
