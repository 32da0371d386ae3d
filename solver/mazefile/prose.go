package mazefile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// dropProse sets aside the lines with words above and below the grid, and the
// # comments among rows of numbers. checkProse has a second look at them.
func (f *file) dropProse() {
	for len(f.rows) > 0 && (f.hasWord(f.rows[0].text) || f.startsWithUnderline()) {
		f.prose, f.rows = append(f.prose, f.rows[0]), f.rows[1:]
	}
	for last := len(f.rows) - 1; last > 0 && f.hasWord(f.rows[last].text); last-- {
		f.prose, f.rows = append(f.prose, f.rows[last]), f.rows[:last]
	}
	if len(f.rows) == 0 || !strings.ContainsAny(f.rows[len(f.rows)-1].text, "01") {
		return
	}
	f.rows = slices.DeleteFunc(f.rows, func(row span) bool {
		comment := strings.HasPrefix(strings.TrimSpace(row.text), "#") && f.hasWord(row.text)
		if comment {
			f.prose = append(f.prose, row)
		}
		return comment
	})
}

// startsWithUnderline reports dashes under a title, in a grid that has another
// symbol for its open cells.
func (f *file) startsWithUnderline() bool {
	return len(f.prose) > 0 && strings.Trim(f.rows[0].text, "- ") == "" &&
		countSymbols(f.rows[1:], "-") == 0 && countSymbols(f.rows[1:], "0. ") > 0
}

// hasWord looks for letters that cannot well be cells: a word, a letter of
// another script, or a name before an equals sign.
func (f *file) hasWord(line string) bool {
	ground := "XxOo" + bothCases(f.wallFlag)
	letters, others, named := 0, 0, false // in this run of letters; others are not ground
	for _, symbol := range line {
		switch {
		case symbol == '=' && named:
			return true
		case !unicode.IsLetter(symbol) && symbol != utf8.RuneError:
			letters, others = 0, 0
		case strings.ContainsRune(ground, symbol):
			letters++
		case symbol >= utf8.RuneSelf:
			return true
		default:
			letters, others = letters+1, others+1
			named = named || !strings.ContainsRune(cellSymbols, symbol)
		}
		if others >= 3 || others == 2 && letters >= 3 && named {
			return true
		}
	}
	return false
}

// checkProse refuses to drop a line that is more likely a row with a typo.
func (f *file) checkProse(cols int) error {
	for _, line := range f.prose {
		line = f.layout.content(line)
		if from := strings.LastIndexAny(line.text, quotes) + 1; strings.Contains(line.text[:from], "=") {
			if rest := f.tally(line.slice(from, len(line.text)).trim(separators)); rest.cells > 0 && rest.strays == 0 {
				return f.errorAt(line.at+from, "a row begins on the line that opens the string; move it to a line of its own")
			}
		}
		t := f.tally(line)
		sameWidth := t.cells == cols && (!f.layout.separated || strings.IndexByte(line.text, f.layout.delimiter) >= 0)
		if t.strays == 0 {
			if sameWidth && t.ground > 0 && strings.Trim(line.text, "-") != "" {
				return f.errorAt(line.at, quote(line.text)+" could be a title or a row with too many marks; "+
					"delete it, or keep one start and one goal")
			}
			continue
		}
		mostlyCells := 4*t.ground > 3*t.cells || sameWidth && 2*t.ground >= t.cells ||
			f.layout.separated && t.ground > 1 && 2*t.strays < t.cells
		holdsRow := t.longestRun >= max(cols, 3)
		oneSlip := f.layout.padded && t.strays == 1 && t.ground > 0 && len(t.firstStray.text) > 1
		if mostlyCells || holdsRow || oneSlip {
			return f.notACell(t.firstStray.at, t.firstStray.text)
		}
	}
	return nil
}

// tally is how a line fares when it is read as a row.
type tally struct {
	cells, ground, strays int
	longestRun            int // of cells in a row that include walls or open cells
	firstStray            span
}

func (f *file) tally(line span) (t tally) {
	run, groundInRun := 0, 0
	for offset, cell := range f.layout.cells(line.text) {
		m := f.alphabet.meaningOf(cell)
		t.cells, run = t.cells+1, run+1
		// The line may hold the file's only walls.
		if cell != " " && m.isGround() || !f.alphabet.numbers && len(cell) == 1 && strings.Contains(groundSymbols, cell) {
			t.ground, groundInRun = t.ground+1, groundInRun+1
		}
		if m == unknown {
			if t.strays++; t.strays == 1 {
				t.firstStray = span{at: line.at + offset, text: cell}
			}
		}
		if m == unknown || cell == " " || cell == "-" && !f.layout.separated { // titles have spaces and dashes too
			run, groundInRun = 0, 0
		}
		if groundInRun > 1 {
			t.longestRun = max(t.longestRun, run)
		}
	}
	return t
}
