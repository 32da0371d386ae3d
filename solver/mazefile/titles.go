package mazefile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// dropTitles sets aside the rules, and the lines with words that are not shaped like the rows with none.
// So a row with a typo stays, and is refused as a row.
func (f *file) dropTitles(lines []row) (rows []row, titles []span) {
	var plain []row
	worded := make([]bool, len(lines))
	underlines := func(i int) bool { return i > 0 && worded[i-1] && lines[i].blanks == 0 && isRule(lines[i].text) }
	for i, line := range lines {
		if worded[i] = f.hasWord(line.text) && !isAmongLikes(lines, i); !worded[i] && !underlines(i) {
			plain = append(plain, line)
		}
	}
	plain, _ = f.takeHeader(plain)
	l, above := f.chooseLayout(slices.DeleteFunc(plain, func(r row) bool { return isRule(r.text) })), row{}
	for i, line := range lines {
		if worded[i] && !l.fits(line.span) || isRule(line.text) && !l.takesRule(line.span, underlines(i)) {
			titles, above = append(titles, line.span), row{blanks: above.blanks + line.blanks, title: strings.TrimSpace(line.text)[0]}
			continue
		}
		line.blanks, line.title = line.blanks+above.blanks, cmp.Or(line.title, above.title)
		rows, above = append(rows, line), row{}
	}
	return rows, titles
}

// isAmongLikes holds for a line of single symbols between two as wide: in a maze of letters, every row may spell something.
func isAmongLikes(lines []row, i int) bool {
	width := roughWidth(lines[i])
	return 0 < i && i < len(lines)-1 && roughWidth(lines[i-1]) == width && roughWidth(lines[i+1]) == width &&
		width == utf8.RuneCountInString(without(lines[i].text, separators+":="))
}

// isRule recognises a line of dashes or the like, and the one under a Markdown table's first row.
func isRule(line string) bool {
	line = strings.TrimSpace(line)
	return utf8.RuneCountInString(line[:min(len(line), 12)]) > 2 && (only(line, "=") || only(line, "_") || only(line, "~") || only(line, "—") || only(line, "-|:+ ") && strings.Contains(line, "-"))
}

// takesRule reports whether what looks like a rule is a row: one whose symbols the grid uses, or needs.
func (l layout) takesRule(line span, underTitle bool) bool {
	symbol := fmt.Sprintf("%.1s", strings.Trim(line.text, "|:+ \t"))
	switch {
	case strings.Contains(l.key.opt.Wall+l.key.opt.Open, symbol):
		return !underTitle || l.width(line) == l.cols
	case symbol == "-" && l.padded && l.key.counts["|"] > 0: // a frame
		return true
	case strings.Contains(line.text, "|"):
		unlike := l.key.counts["-"] == 0 || !strings.Contains(line.text, " ") && l.key.counts[" "] > 0
		if line.text[0] == '|' && unlike || strings.Contains(line.text, "--") || strings.Contains(line.text, ":") {
			return false
		}
	}
	noOpenCells := len(l.key.having(open)) == 0 || (l.delimiter != 0 || strings.Contains(line.text, "- ")) && slices.Equal(l.key.having(open), []string{" "})
	return l.key.counts[symbol] > 0 || noOpenCells && symbol != "=" && (l.cols == 0 || !underTitle && l.width(line) == l.cols)
}

// fits reports whether a line with words is more like a row than a title.
func (l layout) fits(line span) bool {
	line = line.slice(0, min(len(line.text), 1<<16))
	familiar := func(cell string) bool {
		m := l.key.meanings[cell]
		return m == wall || m == open && l.key.numbers || l.key.counts[cell] > 0 && m != startMark && m != goalMark
	}
	cells, known := 0, 0
	for _, cell := range l.cells(line) {
		if cell != " " && cell != "" {
			cells++
		}
		// The line may hold the only walls.
		if cell != " " && familiar(plainNumber(cell)) || !l.key.numbers && len(cell) == 1 && only(cell, groundSymbols) {
			known++
		}
	}
	sameWidth := l.width(line) == l.cols && 2*known >= cells
	if l.delimiter != 0 {
		return sameWidth && strings.IndexByte(l.content(line).text, l.delimiter) >= 0 || known > 1 && 2*known > cells
	}
	apart, wholeRows, parts := false, 0, 0 // a word that stands apart makes a title, unless one whole row stands beside it
	for part := range fields(line.text, separators+":=") {
		symbols := strings.Split(part, "")
		n := countIf(symbols, familiar)
		apart, parts = apart || len(symbols) > 1 && 2*n < len(symbols) && hasWord(part, ""), parts+1
		if n == len(symbols) && n == l.cols && n > 2 && !only(part, "-") {
			wholeRows++
		}
	}
	if apart && parts > 1 {
		return wholeRows == 1 && (l.cols > 6 || !strings.HasPrefix(line.text, "###")) // not a Markdown heading
	}
	return known > 0 && (sameWidth || 2*known > cells || l.padded && cells-known <= 2 && bitsOf(line.text) >= utf8.RuneSelf)
}

// checkTitle refuses text that cannot be dropped without changing the maze.
func (f *file) checkTitle(title span, rows []row) *Error {
	if from := strings.LastIndexAny(title.text, quotes) + 1; strings.Contains(title.text[:from], "=") {
		if rest := title.from(from).trim(separators).text; rest != "" && only(rest, cellSymbols+separators+f.opt.Wall) {
			return f.refuse(title.at+from, "a row begins on the line that opens the string", "move it to a line of its own")
		}
	}
	if len(rows) == 0 || title.at < rows[0].at || title.at > rows[len(rows)-1].at {
		return nil
	}
	comment := strings.HasPrefix(strings.TrimSpace(title.text), "#") && strings.ContainsAny(rows[0].text, digits)
	if comment || isRule(title.text) && (strings.ContainsAny(title.text, "|=") || strings.HasPrefix(title.text, "+-") && only(title.text, "+-")) {
		return nil
	}
	var guesses []Proposal
	if only(title.text, "- ") {
		guesses = []Proposal{{"the dashes are open cells", Options{Open: f.opt.Open + "-"}}}
	}
	return f.refuse(title.at, quote(title.trim(whitespace).text)+" stands between rows, so the file holds two mazes or a stray line", "keep one maze, and only its rows", guesses...)
}

func (f *file) hasWord(line string) bool { return hasWord(line, f.opt.Wall+f.opt.Open) }

// hasWord looks for letters that cannot well be cells: three in a run, one of another script,
// or a name before a digit or an equals sign.
func hasWord(line, cells string) bool {
	if bitsOf(line) < '@' {
		return false
	}
	ground := "XxOo" + bothCases(cells)
	letters, others, named := 0, 0, false // in this run of letters; others are not ground
	for _, symbol := range line {
		switch {
		case named && (symbol == '=' || others > 0 && unicode.IsDigit(symbol)):
			return true
		case !unicode.IsLetter(symbol) && symbol != utf8.RuneError:
			letters, others = 0, 0
		case strings.ContainsRune(ground, symbol):
			letters++
		case symbol >= utf8.RuneSelf:
			return true
		default:
			letters, others, named = letters+1, others+1, named || !strings.ContainsRune(cellSymbols, symbol)
		}
		if others >= 3 || others == 2 && letters >= 3 && named {
			return true
		}
	}
	return false
}
