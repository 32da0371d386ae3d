package mazefile

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
)

const (
	wallSymbols   = "#%@X*" // in order of preference, as are the marks
	openSymbols   = ".-Oo"
	groundSymbols = wallSymbols + "x" + openSymbols // of character grids: all but the marks
	startSymbols  = "SsAaPp"
	goalSymbols   = "GgEeBbFfTt"
	markSymbols   = startSymbols + goalSymbols
	cellSymbols   = "01" + groundSymbols + markSymbols

	minusOne = "-1" // the one symbol of two characters
)

type meaning uint8

const (
	unknown meaning = iota
	open
	wall
	startMark
	goalMark
)

// census is how many times each symbol occurs.
type census map[string]int

// split divides a flag's value into symbols.
func (c census) split(symbols string) []string {
	if before, after, found := strings.Cut(symbols, minusOne); found && c[minusOne] > 0 {
		return append(strings.Split(before+after, ""), minusOne)
	}
	return strings.Split(symbols, "")
}

func (c census) total(symbols string) (n int) {
	for _, symbol := range symbols {
		n += c[string(symbol)]
	}
	return n
}

// filling is the letters among two symbols that make up most of what is visible, as no two do in prose.
func (c census) filling() (letters string) {
	symbols, visible := slices.DeleteFunc(c.commonestFirst(), func(symbol string) bool { return only(symbol, separators+quotes) }), 0
	for _, symbol := range symbols {
		visible += c[symbol]
	}
	symbols = symbols[:min(2, len(symbols))]
	for _, symbol := range symbols {
		if 5*c.total(strings.Join(symbols, "")) > 3*visible && c[symbol] > max(2, visible/10) && unicode.IsLetter([]rune(symbol)[0]) {
			letters += symbol
		}
	}
	return letters
}

func (c census) commonestFirst() []string {
	return slices.SortedFunc(maps.Keys(c), func(a, b string) int { return cmp.Or(c[b]-c[a], cmp.Compare(a, b)) })
}

// legend says what each symbol of a grid means.
type legend struct {
	counts   census
	opt      Options
	meanings map[string]meaning
	walls    string
	numbers  bool // it is a grid of numbers, not of characters
}

func newLegend(counts census, opt Options, movingAI bool) legend {
	key := legend{counts: counts, opt: opt, meanings: map[string]meaning{}}
	if movingAI { // trees and water are walls, swamp is open
		key.define(".GS@OTW", open)
		key.walls = "@OTW"
	} else {
		key.defineUsual()
	}
	key.walls = cmp.Or(opt.Wall, without(key.walls, opt.Open))
	key.define(bothCases(opt.Open), open)
	key.define(bothCases(key.walls), wall)
	key.define(opt.Open, open)
	for mark, flag := range []End{startMark: opt.Start, goalMark: opt.Goal} {
		if flag.Symbol != 0 {
			key.meanings[key.spelling(flag)] = meaning(mark)
		}
	}
	return key
}

func (key *legend) defineUsual() {
	opt, total := key.opt, key.counts.total
	key.defineMarks(startSymbols[:4], startMark, opt.Start)
	key.defineMarks(goalSymbols, goalMark, opt.Goal)
	// By majority, so that a typo is blamed and not the rest of the grid.
	if key.numbers = total("01") >= max(1, total(groundSymbols)); key.numbers && !opt.Costs {
		key.define("0", open)
		if key.walls = "1"; strings.Contains(opt.Wall, "0") || slices.Contains(key.counts.split(opt.Open), "1") {
			key.define("1", open)
			key.walls = "0"
		}
		return
	}
	key.define(" "+openSymbols, open)
	key.defineMarks(startSymbols, startMark, opt.Start)
	key.walls = "#"
	candidates := without(wallSymbols, strings.ToUpper(opt.Open+opt.Start.String()+opt.Goal.String()))
	if at := strings.IndexFunc(candidates, func(symbol rune) bool { return total(bothCases(string(symbol))) > 0 }); at >= 0 {
		key.walls = candidates[at : at+1]
	}
	switch {
	case opt.Costs:
		key.define(digits[1:], open)
		key.walls, key.numbers = key.walls+"0", total(digits) > 0
	case key.walls == "*" && total(" "+openSymbols+opt.Open) == 0: // stars and nothing else are as often the way
		key.walls = ""
	case cmp.Or(opt.Wall, key.walls) == "%" && total(".") == 1 && total(goalSymbols) == 0:
		key.define(".", goalMark) // Pacman's one piece of food
	}
}

// defineMarks leaves out a letter that is too common to mark an end, unless a flag settles that end.
func (key *legend) defineMarks(letters string, mark meaning, flag End) {
	const largestGoal = 4 // a micromouse's
	unique := strings.ContainsFunc(letters, func(letter rune) bool { return key.counts[string(letter)] == 1 })
	for _, letter := range strings.Split(letters, "") {
		switch n := key.counts[letter]; {
		case flag != End{}:
			key.meanings[letter] = open
		case n <= 2 || n <= largestGoal && !unique:
			key.meanings[letter] = mark
		}
	}
}

func (key *legend) define(symbols string, m meaning) {
	for _, symbol := range key.counts.split(symbols) {
		key.meanings[symbol] = m
	}
}

// spelling is a flag's symbol in the case in which the grid has it.
func (key legend) spelling(flag End) string {
	symbol := string(flag.Symbol)
	for _, other := range []string{symbol, strings.ToUpper(symbol), strings.ToLower(symbol)} {
		if key.counts[other] > 0 {
			return other
		}
	}
	return symbol
}

// having lists the grid's symbols that have a meaning, the commonest first.
func (key legend) having(m meaning) []string {
	return slices.DeleteFunc(key.counts.commonestFirst(), func(symbol string) bool { return key.meanings[symbol] != m })
}

// showsOpenCells reports whether something other than a space stands for open cells, or likely does.
func (key legend) showsOpenCells() bool {
	hasWall := len(key.having(wall)) > 0
	for symbol, n := range key.counts {
		m, common := key.meanings[symbol], 5*n >= key.counts[" "] && !only(symbol, separators+markSymbols)
		if m == open && (common || only(symbol, "0"+openSymbols)) || m == unknown && common && n > 1 && hasWall {
			return true
		}
	}
	return false
}

// reversed proposes that walls and open cells change places, if no flag told them apart.
func (key legend) reversed() []Proposal {
	opens := strings.Join(key.having(open), "")
	switch {
	case key.opt.Wall != "" || key.opt.Costs || len(key.having(wall)) == 0:
		return nil
	case key.numbers && key.walls == "1":
		return []Proposal{{"1 means open", Options{Wall: "0"}}}
	case key.opt.Open != "" || key.walls == "#" && opens == "" || strings.Contains(opens, " "):
		return nil
	}
	return []Proposal{{quote(key.walls) + " means open", Options{Wall: opens, Open: key.walls}}}
}
