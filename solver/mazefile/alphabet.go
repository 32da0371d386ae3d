package mazefile

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	wallSymbols   = "#%@X*" // in order of preference
	openSymbols   = ".-Oo"
	groundSymbols = "#%@Xx*" + openSymbols // of character grids: all but the marks
	startSymbols  = "SsAa"
	goalSymbols   = "GgEeBbFfTt"
	cellSymbols   = "01" + groundSymbols + startSymbols + "Pp" + goalSymbols
)

type meaning uint8

const (
	unknown meaning = iota
	open
	wall
	startMark
	goalMark
)

func (m meaning) isGround() bool { return open <= m && m <= wall }

// alphabet says what each symbol of one grid means.
type alphabet struct {
	meanings    [256]meaning
	walls       string
	numbers     bool // a number grid, not a character grid
	visibleOpen bool // the grid has a symbol other than a space for open cells
}

func chooseAlphabet(rows []span, wallFlag string) alphabet {
	a := alphabet{walls: wallFlag}
	a.define(startSymbols, startMark)
	a.define(goalSymbols, goalMark)
	// By majority, so that a typo is blamed and not the rest of the grid.
	digits := countSymbols(rows, "01")
	a.numbers = digits > 0 && digits >= countSymbols(rows, groundSymbols)
	if a.numbers {
		a.defineNumbers()
	} else {
		a.defineCharacters(rows)
	}
	a.defineWalls()
	for _, symbol := range "01" + openSymbols {
		if a.meanings[symbol] == open && (a.numbers || countSymbols(rows, string(symbol)) > 0) {
			a.visibleOpen = true
		}
	}
	return a
}

func (a *alphabet) defineNumbers() {
	if a.walls == "" {
		a.walls = "1"
	}
	a.define("0", open)
	if strings.Contains(a.walls, "0") {
		a.define("1", open)
	}
}

func (a *alphabet) defineCharacters(rows []span) {
	a.define(" "+openSymbols, open)
	a.define("Pp", startMark)
	for _, symbol := range wallSymbols {
		if a.walls == "" && countSymbols(rows, bothCases(string(symbol))) > 0 {
			a.walls = string(symbol)
		}
	}
	if a.walls == "" {
		a.walls = "#"
	}
	if a.walls == "%" && countSymbols(rows, ".") == 1 && countSymbols(rows, goalSymbols) == 0 {
		a.define(".", goalMark) // Pacman's one piece of food
	}
}

// movingAIAlphabet counts trees and water as walls, and swamp as open.
func movingAIAlphabet(wallFlag string) alphabet {
	a := alphabet{walls: wallFlag, visibleOpen: true}
	if a.walls == "" {
		a.walls = "@OTW"
	}
	a.define(".GS@OTW", open)
	a.defineWalls()
	return a
}

func (a *alphabet) defineWalls() { a.define(bothCases(a.walls), wall) }

func (a *alphabet) define(symbols string, m meaning) {
	for _, symbol := range symbols {
		if symbol < utf8.RuneSelf {
			a.meanings[symbol] = m
		}
	}
}

func (a *alphabet) meaningOf(cell string) meaning {
	switch {
	case len(cell) == 1:
		return a.meanings[cell[0]]
	case a.numbers && strings.ContainsAny(cell, ".+"): // 1.0 or 1e+00, but not 01
		value, err := strconv.ParseFloat(cell, 64)
		if err == nil && (value == 0 || value == 1) {
			return a.meanings['0'+int(value)]
		}
	case utf8.RuneCountInString(cell) == 1 && strings.Contains(a.walls, cell):
		return wall
	}
	return unknown
}

// cureFor says what to do about a cell that means nothing.
func (a *alphabet) cureFor(cell string) string {
	opening := "."
	if a.numbers {
		opening = "0"
		if a.meanings['1'] == open {
			opening = "1"
		}
	}
	cure := fmt.Sprintf("write %s for a wall and %s for an open cell", quote(a.walls), quote(opening))
	if utf8.RuneCountInString(cell) == 1 {
		cure += ", or name every wall symbol with --wall"
	}
	return cure
}

func bothCases(symbols string) string {
	if lower, upper := strings.ToLower(symbols), strings.ToUpper(symbols); lower != upper {
		return lower + upper
	}
	return symbols
}

// countSymbols makes a pass for each symbol, as strings.Count is so much
// faster than a loop over bytes.
func countSymbols(rows []span, symbols string) int {
	count := 0
	for _, row := range rows {
		for i := range len(symbols) {
			count += strings.Count(row.text, symbols[i:i+1])
		}
	}
	return count
}
