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

// hasWord looks for three letters together, not counting those that are walls
// or open cells, or for one letter of another script.
func (f *file) hasWord(line string) bool {
	ground := "XxOo" + bothCases(f.wallFlag)
	letters := 0
	for _, symbol := range line {
		switch {
		case !unicode.IsLetter(symbol) && symbol != utf8.RuneError:
			letters = 0
		case strings.ContainsRune(ground, symbol):
		case symbol >= utf8.RuneSelf || letters == 2:
			return true
		default:
			letters++
		}
	}
	return false
}

// checkProse refuses to drop a line that is more likely a row with a typo.
func (f *file) checkProse(cols int) error {
	for _, line := range f.prose {
		line = f.layout.content(line)
		cells, ground, run, longestRun := 0, 0, 0, 0
		stray := span{at: nowhere}
		for offset, cell := range f.layout.cells(line.text) {
			m := f.alphabet.meaningOf(cell)
			if m == unknown && stray.at == nowhere {
				stray = span{at: line.at + offset, text: cell}
			}
			if cells++; m.isGround() && cell != " " {
				ground++
			}
			if run++; m == unknown || cell == " " || cell == "-" && !f.layout.separated {
				run = 0
			}
			longestRun = max(longestRun, run)
		}
		holdsRow := longestRun >= max(cols, 3) && ground >= cols-2 && ground > 1
		if stray.at != nowhere && (holdsRow || cells == cols && 2*ground >= cells || 4*ground > 3*cells) {
			return f.notACell(stray.at, stray.text)
		}
		if stray.at == nowhere && cells == cols && ground > 0 && strings.Trim(line.text, "-") != "" {
			return f.errorAt(line.at, quote(line.text)+" could be a title or a row with too many marks; delete it, or keep one start and one goal")
		}
	}
	return nil
}
