package mazefile

import (
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"mazebook/solver"
)

// layout is how a grid's rows divide into cells.
type layout struct {
	key       legend // by the characters of a sample of the rows
	delimiter byte   // between cells; 0 if every character is a cell
	padded    bool   // a space is an open cell, so an editor may have trimmed some
	spaced    bool   // and a space follows each cell
	edges     string // what is no cell at either end of a row
	cols      int
}

// chooseLayout lets the first rows vote, so that one with a typo is outvoted.
func (f *file) chooseLayout(rows []row) layout {
	named := f.opt.Wall + f.opt.Open
	l := layout{key: newLegend(sample(rows), f.opt, f.movingAI), edges: without(separators, without(named, " "))}
	if strings.Contains(f.opt.Wall, " ") {
		l.edges = without(l.edges, " ")
	}
	visibleOpen := l.key.numbers || f.opt.Costs || l.key.showsOpenCells()
	voters, votes := rows[:min(len(rows), 9)], 0
	for _, r := range voters {
		text := r.trim(l.edges).text
		if delimiter := l.delimiterOf(text[:min(len(text), 1024)], without(";|,\t", named), visibleOpen); delimiter != 0 {
			if votes++; l.delimiter == 0 || l.delimiter == ' ' {
				l.delimiter = delimiter
			}
		}
	}
	// Between drawn walls, every second row may look as if spaces divided it.
	if drawn := l.delimiter == ' ' && len(voters)-votes > 2; drawn || 2*votes < len(voters) || 2*votes == len(voters) && !l.key.numbers {
		spaced := countIf(rows, func(r row) bool { return strings.Contains(strings.TrimSpace(r.text), " ") })
		l.delimiter, l.padded = 0, !visibleOpen && l.key.meanings[" "] == open || spaced > 1 && l.key.meanings[" "] != wall
	}
	if len(rows) > 0 {
		l.cols = l.width(rows[0].span)
	}
	if len(rows) >= 3 && l.width(rows[1].span) == l.width(rows[2].span) { // then it is the first that is wrong
		l.cols = l.width(rows[1].span)
	}
	return l
}

// sample counts the characters of a small grid, or of some rows of a large one.
func sample(rows []row) census {
	const enough = 128
	runes, counts := map[rune]int{}, census{}
	for i := 0; i < len(rows); i += 1 + len(rows)/enough {
		for at, symbol := range rows[i].text {
			if runes[symbol]++; at > enough*enough/len(rows) {
				break
			}
		}
	}
	for symbol, n := range runes {
		counts[string(symbol)] = n
	}
	return counts
}

// delimiterOf finds what divides a row into single cells, if anything does.
func (l layout) delimiterOf(text, candidates string, visibleOpen bool) byte {
	parts, runs := 0, 0
	for part := range fields(text, whitespace+candidates) {
		number := l.key.numbers && (strings.ContainsAny(part, ".+-") || len(part) < 3)
		if parts++; utf8.RuneCountInString(part) > 1 && !number && !strings.ContainsAny(part, quotes) && !hasWord(part, "") {
			runs++
		}
	}
	for _, candidate := range []byte(candidates) {
		if strings.IndexByte(text, candidate) >= 0 && (runs == 0 || l.key.numbers) {
			return candidate
		}
	}
	if quotedSize(text) > 0 || l.key.numbers && !l.key.opt.Costs && plainNumber(text) != text || parts > 1 && runs == 0 && visibleOpen && l.key.meanings[" "] != wall {
		return ' '
	}
	return 0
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
	return func(yield func(int, string) bool) {
		text, delimiters := line.text, 1 // since the last cell
		isGap := func(b byte) bool { return b == l.delimiter || b == ' ' || b == '\t' || b == '\n' }
		for at, end := 0, 0; at < len(text); at = end {
			cell := ""
			switch end = at + 1; {
			case l.delimiter == 0:
				_, size := utf8.DecodeRuneInString(text[at:])
				if cell, end = text[at:at+size], at+size; l.spaced {
					end++
				}
			case !l.key.numbers && l.delimiter != ' ' && at > 0 && strings.HasPrefix(text[at-1:], string([]byte{l.delimiter, ' ', l.delimiter})):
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

// plainNumber turns 1.0 and 1e+00 into 1, but leaves 01 alone.
func plainNumber(cell string) string {
	if len(cell) > 1 && strings.ContainsAny(cell, ".+") {
		if value, err := strconv.ParseFloat(cell, 64); err == nil && value == float64(int8(value)) {
			return strconv.Itoa(int(value))
		}
	}
	return cell
}
