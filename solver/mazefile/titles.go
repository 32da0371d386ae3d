package mazefile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// dropTitles sets aside the rules, and the lines of words that hold no row. So a row with a typo stays, and is refused as a row.
func (f *file) dropTitles(lines []row) (rows []row) {
	symbols := f.opt.symbols() + sample(lines).filling()
	plain, _ := f.takeHeader(slices.DeleteFunc(slices.Clone(lines), func(r row) bool { return isText(r.text, symbols) }))
	l, above := f.chooseLayout(slices.DeleteFunc(plain, func(r row) bool { return isRule(r.text) })), row{}
	wide := func(i int) bool { return 0 <= i && i < len(lines) && l.width(lines[i].span) == l.cols }
	for i, line := range lines {
		line.blanks, line.titled = line.blanks+above.blanks, line.titled || above.titled
		if isRule(line.text) && !l.takesRule(line) || isText(line.text, symbols) && !l.holdsRow(line.first(1<<14), symbols, wide(i-1) && wide(i) && wide(i+1)) {
			f.around, above = append(f.around, line.span), row{blanks: line.blanks, titled: true}
		} else {
			rows, above = append(rows, line), row{}
		}
	}
	f.assumeDropped(f.around)
	return rows
}

// label matches a name too short for a word, as in Q1 and n = 5.
var label = lazily(`^[#\s]*[^\PLXxOo` + markSymbols + `] ?(\d+\W*$|:?=)`)

// isText holds for a label, and for a line with a word: a letter of another script, or three together that are
// more than the grid's symbols with its two marks or one typo.
func isText(line, symbols string) bool {
	if bitsOf(line) < '@' { // no letters
		return false
	}
	for run := range strings.FieldsFuncSeq(line, func(r rune) bool { return !unicode.IsLetter(r) && r != utf8.RuneError }) {
		if odd := without(run, "XxOo"+symbols); bitsOf(odd) >= utf8.RuneSelf || len(odd) > 2 || len(odd) == 2 && len(run) > 2 && !only(odd, markSymbols) {
			return true
		}
	}
	return label().MatchString(line[:min(len(line), 16)])
}

// holdsRow reports whether a line of words has a whole row in it, or is about as wide as one and mostly the grid's symbols.
// Among rows, one of those is enough, and a single slip is never a title.
// Where cells are packed, each word is tried, but for a banner's ends and a Markdown heading's.
func (l layout) holdsRow(line span, symbols string, amongRows bool) bool {
	fills := func(part span) bool {
		cells, known, marks, run, whole := 0, 0, 0, 0, false
		for _, cell := range l.cells(part) {
			switch cells, run, cell = cells+1, run+1, plainNumber(cell); {
			case len(cell) == 1 && only(cell, markSymbols) && !only(cell, symbols):
				marks = 1
			case cell != " " && utf8.RuneCountInString(cell) == 1 && (l.key.counts[cell] > 0 || only(cell, symbols+l.key.walls)):
				known++
			default:
				run = 0
			}
			whole = whole || run >= l.cols && known > 1
		}
		if known > 1 || l.delimiter != 0 {
			known += marks
		}
		return whole || known > 0 && (amongRows || cells == l.cols && 2*known >= cells || l.cols-l.cols/5 <= cells && cells <= 2*l.cols && 2*known > cells)
	}
	words, odd := slices.Collect(fields(line.text, separators+":=")), without(line.text, groundSymbols+symbols+whitespace)
	oneSlip := utf8.RuneCountInString(odd) <= 2 && utf8.RuneCountInString(without(odd, markSymbols)) == 1
	switch {
	case l.delimiter != 0:
		return strings.IndexByte(l.content(line).text, l.delimiter) >= 0 && fills(line)
	case oneSlip && (l.width(line) == l.cols || l.padded && bitsOf(odd) >= utf8.RuneSelf):
		return true
	case amongRows || len(words) < 2:
		return fills(line)
	}
	return words[0] != words[len(words)-1] && l.cols > 2 && slices.ContainsFunc(words, func(word string) bool { return word != "###" && fills(span{text: word}) })
}

// isRule recognises a line of dashes or the like, and the one under a Markdown table's first row.
func isRule(line string) bool {
	line = strings.TrimSpace(line)
	return utf8.RuneCountInString(line[:min(len(line), 12)]) > 2 && (only(line, "=") || only(line, "_") || only(line, "~") || only(line, "—") || only(line, "-|:+ ") && strings.Contains(line, "-"))
}

// takesRule reports whether what looks like a rule is a row: the grid uses its symbol, or has no other for an open cell.
func (l layout) takesRule(line row) bool {
	symbol, counts := line.trim("|:+ \t").text[:1], l.key.counts
	sameLength := len(line.trim(whitespace).text) == l.length
	if counts[symbol] > 0 || strings.Contains(l.key.opt.symbols(), symbol) || symbol == "-" && l.padded && counts["|"] > 0 {
		underlines := line.titled && line.blanks == 0 || l.delimiter == '|' && l.width(line.span) == l.cols
		return sameLength || !underlines
	}
	needed := !l.key.showsOpenCells() && (counts[" "] == 0 || strings.Contains(line.text, " "))
	return symbol != "=" && (l.cols == 0 || needed && sameLength && (!line.titled || line.blanks > 0))
}

// checkTitles refuses text that cannot be dropped without changing the maze.
func (f *file) checkTitles(rows []row) *Error {
	for _, title := range f.around {
		from := strings.LastIndexAny(title.text, quotes) + 1
		if rest := title.from(from).trim(separators).text; strings.Contains(title.text[:from], "=") && rest != "" && only(rest, cellSymbols+separators+f.opt.Wall) {
			return f.refuse(title.at+from, "a row begins on the line that opens the string", "move it to a line of its own")
		}
		text := title.trim(whitespace).text
		switch {
		case len(rows) == 0 || title.at < rows[0].at || title.at > rows[len(rows)-1].at:
		case text[0] == '#' && strings.ContainsAny(rows[0].text, digits): // a comment
		case isRule(text) && strings.ContainsAny(text, "|=+"): // a table's
		default:
			return f.refuse(title.at, quote(text)+" stands between rows, so the file holds two mazes, or something besides one", "keep one maze, and only its rows",
				Proposal{"the dashes are open cells", Options{Open: f.opt.Open + "-"}})
		}
	}
	return nil
}
