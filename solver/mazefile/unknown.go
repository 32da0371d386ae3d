package mazefile

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// refuseUnknown lists the symbols that have no meaning, with guesses at what they mean.
func (f *file) refuseUnknown(g *grid, key legend) *Error {
	symbols := key.having(unknown)
	if len(symbols) == 0 {
		return nil
	}
	var counts []string
	for _, symbol := range symbols {
		at := g.offset(g.find(symbol)[0])
		switch {
		case !utf8.ValidString(symbol):
			return f.refuse(at, quote(symbol)+" is not UTF-8", "save the file as UTF-8")
		case symbol == "\t":
			return f.refuse(at, "a tab stands among the cells, and could be any number of spaces", "write spaces instead")
		case !unicode.IsGraphic([]rune(symbol)[0]):
			return f.refuse(at, "the control character "+quote(symbol)+" stands among the cells", "write a space or a symbol for each cell")
		}
		count := counted(key.counts[symbol], "cell")
		if key.counts[symbol] == 1 && at != nowhere {
			count += ", at " + f.place(at)
		}
		counts = append(counts, quote(symbol)+" ("+count+")")
	}
	cause, cure := "no meaning is known for "+listed(counts), ""
	if key.numbers {
		cause = "in a grid of numbers, " + cause
	}
	if len(symbols) == 1 && key.counts[symbols[0]] == 1 {
		cure = "correct it if it is a typo"
	}
	return f.refuse(g.offset(g.find(symbols...)[0]), cause, cure, f.guessMeanings(g, key)...)
}

// refuseNoWalls stops at a grid drawn in two symbols that are both usually open, such as dots and spaces.
func (f *file) refuseNoWalls(g *grid, key legend) *Error {
	opens := key.having(open)
	if f.opt.symbols() != "" || f.opt.Costs || g.fences != nil || len(key.having(wall)) > 0 || len(opens) < 2 ||
		strings.EqualFold(opens[0], opens[1]) || key.counts[opens[1]] < max(3, len(g.cells)/8) {
		return nil
	}
	if opens[1] == " " {
		opens[0], opens[1] = opens[1], opens[0]
	}
	asWall := func(symbol string) Proposal { return Proposal{quote(symbol) + " is a wall", Options{Wall: symbol}} }
	return f.refuse(nowhere, "the maze has no wall, but is drawn in both "+quote(opens[0])+" and "+quote(opens[1]), `write "#" for a wall`, asWall(opens[1]), asWall(opens[0]))
}
