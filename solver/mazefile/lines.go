package mazefile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazebook/solver"
)

// maxSpans bounds the lines or brackets kept: the largest grid, and plenty of
// text around it.
const maxSpans = 4 * solver.MaxSide

// findLines finds the rows of a grid that is written one row to a line.
func (f *file) findLines() error {
	lines, err := f.splitLines(span{text: f.text})
	if err != nil {
		return err
	}
	if f.rows = lines; f.takeMovingAIHeader() {
		return nil
	}
	f.dropProse()
	if !f.opt.Costs {
		f.takeJudgeLines()
	}
	f.dropProse()
	if len(f.rows) == 1 {
		f.rows = splitAtSemicolons(f.rows[0])
	}
	if len(f.prose) > 0 {
		remark := "dropped the text " + quote(f.prose[0].trim(separators).text)
		if len(f.prose) > 1 {
			remark += " and " + counted(len(f.prose)-1, "more line")
		}
		f.remark(remark)
	}
	return nil
}

// splitLines returns the lines that are not blank, without their comments.
func (f *file) splitLines(whole span) ([]span, error) {
	var lines []span
	at, blanks, comments := whole.at, 0, 0
	for text := range strings.SplitSeq(whole.text, "\n") {
		line := span{at: at, text: text, blanksBefore: blanks}
		at += len(text) + 1
		if isBlank(text) {
			blanks++
			continue
		}
		if line.text = f.cutComment(text); line.text != text {
			comments++
		}
		if isBlank(line.text) || isMarkup(line.text) {
			continue
		}
		if len(lines) == maxSpans {
			return nil, f.tooMany(line.at, "rows")
		}
		lines, blanks = append(lines, unquote(line)), 0
	}
	if comments > 0 {
		f.remark("dropped " + counted(comments, "comment"))
	}
	return lines, nil
}

// isBlank also holds for a spreadsheet's empty row, but not for quoted spaces.
func isBlank(line string) bool {
	return only(line, separators) || only(strings.TrimSpace(line), quotes+",;\t")
}

// isMarkup recognises Markdown's fences and table rules, and a title's underline.
func isMarkup(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "```") || line == "/*" || line == "*/" || len(line) > 2 && only(line, "=") ||
		strings.Contains(line, "|") && strings.Contains(line, "---") && only(line, "|-: ")
}

// cutComment removes a // comment, and a # comment that follows numbers.
func (f *file) cutComment(line string) string {
	if code, _, found := strings.Cut(line, "//"); found && !strings.Contains(f.walls, "/") {
		return code
	}
	code, comment, found := strings.Cut(line, "#")
	setOff := strings.HasSuffix(code, " ") || strings.HasSuffix(code, "\t") || strings.HasPrefix(comment, " ")
	if found && setOff && strings.ContainsAny(code, digits) && !f.hasWord(code) && f.hasWord(comment) {
		return code
	}
	return line
}

// splitAtSemicolons divides a matrix written on one line, as in 0 1; 1 0.
func splitAtSemicolons(row span) []span {
	first, _, _ := strings.Cut(row.text, ";")
	if !strings.ContainsAny(strings.Trim(first, separators), " ,") || !strings.Contains(row.trim(separators).text, ";") {
		return []span{row}
	}
	return splitAfterEvery(row, ';', 1)
}

// splitAfterEvery cuts the text into rows at every nth delimiter. It stops
// once there are too many for a maze.
func splitAfterEvery(whole span, delimiter byte, n int) []span {
	whole = whole.trim(separators)
	var rows []span
	from, seen := 0, 0
	for i := 0; i < len(whole.text) && len(rows) <= solver.MaxSide; i++ {
		if whole.text[i] != delimiter {
			continue
		}
		if seen++; seen == n {
			rows = append(rows, whole.slice(from, i).trim(whitespace))
			from, seen = i+1, 0
		}
	}
	return append(rows, whole.slice(from, len(whole.text)).trim(whitespace))
}

// dropProse sets aside the lines with words above and below the grid, and the
// # comments among rows of numbers. refuseLostRow has a second look at them.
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
	return len(f.prose) > 0 && only(f.rows[0].text, "- ") &&
		countSymbols(f.rows[1:], "-") == 0 && countSymbols(f.rows[1:], "0. ") > 0
}

// hasWord looks for letters that cannot well be cells: a word, a letter of
// another script, or a name before an equals sign.
func (f *file) hasWord(line string) bool {
	ground := "XxOo" + bothCases(f.walls)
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
