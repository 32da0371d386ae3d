package mazefile

import (
	"cmp"
	"slices"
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
	return f.refuse(g.offset(g.find(symbols...)[0]), cause, cure, guessMeanings(g, key)...)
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

// guessMeanings returns likely flags for the unknown symbols, the likeliest first.
// They are only ever proposed, so they may rest on custom.
func guessMeanings(g *grid, key legend) []Proposal {
	rest, costs := key.having(unknown), looksLikeCosts(key)
	if costs {
		rest = slices.DeleteFunc(rest, func(symbol string) bool { return only(symbol, digits+".#") })
	}
	flags, rest := guessEnds(g, key, rest)
	flags.Costs = costs
	known := strings.Join(key.having(wall), "")
	if costs {
		known = without(known, "1") + strings.Repeat("0", min(1, key.counts["0"]))
	}
	var walls, opens []string
	for _, symbol := range rest {
		if looksLikeWall(g, symbol) {
			walls = append(walls, symbol)
		} else {
			opens = append(opens, symbol)
		}
	}
	// A maze has both walls and open cells.
	switch hasOpen := costs || len(key.having(open)) > 0; {
	case !hasOpen && len(opens) == 0 && len(walls) > 0 && (known != "" || len(walls) > 1):
		walls, opens = walls[1:], walls[:1]
	case !costs && known == "" && len(walls) == 0 && len(opens) > 0 && key.counts[opens[0]] > 1 && (hasOpen || len(opens) > 1) && opens[0] != " ":
		walls, opens = opens[:1], opens[1:]
	case known == "" && len(walls) == 0 && slices.Contains(opens, " "):
		walls = key.having(open)
	}
	wallText, openText := strings.Join(walls, ""), strings.Join(opens, "")
	if key.counts["-"] > 0 && strings.ContainsAny(wallText, "|+") && !strings.Contains(key.opt.Open+wallText, "-") {
		wallText += "-"
	}
	guess := func(walls, opens string) Proposal {
		flags := flags
		if walls != known {
			flags.Wall = walls
		}
		if opens != "" {
			flags.Open = key.opt.Open + opens
		}
		return Proposal{describe(flags, key.counts), flags}
	}
	guesses := []Proposal{guess(known+wallText, openText)}
	if known == "1" {
		guesses = append(guesses, guess("0"+wallText, openText))
	}
	if known == "" && wallText != "" && openText != "" && !strings.Contains(openText, " ") {
		return append(guesses, guess(openText, wallText))
	}
	return append(guesses, guess(known, strings.Join(rest, "")))
}

// looksLikeCosts holds for a range of digits that are not a 0/1 grid with a few marks.
func looksLikeCosts(key legend) bool {
	present, repeated := 0, 0
	for _, digit := range strings.Split(digits[2:], "") {
		if key.meanings[digit] == unknown {
			present, repeated = present+min(key.counts[digit], 1), repeated+min(key.counts[digit]/2, 1)
		}
	}
	if 10*key.counts.total("01") > 9*key.counts.total(digits) && key.counts["0"] > key.counts["1"]/3 {
		return false // those are items, in a maze of 0 and 1
	}
	return repeated >= 2 || present > 3 || present > 0 && key.counts["0"] == 0 && (repeated > 0 || key.counts.total(" .") == 0)
}

func looksLikeWall(g *grid, symbol string) bool {
	r := []rune(symbol)[0]
	atCorners := g.rows > 2 && g.cols > 2 && !slices.ContainsFunc([]int{0, g.cols - 1, len(g.cells) - g.cols, len(g.cells) - 1},
		func(index int) bool { return g.symbol(g.cells[index]) != symbol })
	return strings.ContainsRune("#%@XxWwB1|+=-■⬛墙", r) || isBlock(symbol) && r != '░' || atCorners && !strings.ContainsRune("0_ *", r)
}

// isBlock holds for the characters that draw boxes and shade them.
func isBlock(symbol string) bool { return "─" <= symbol && symbol <= "▓" }

// guessEnds gives the ends that have no mark to symbols that occur once, and returns the other symbols.
func guessEnds(g *grid, key legend, symbols []string) (flags Options, rest []string) {
	var missing []*End
	if key.opt.Start == (End{}) && len(key.having(startMark)) == 0 {
		missing = append(missing, &flags.Start)
	}
	if key.opt.Goal == (End{}) && len(key.having(goalMark)) == 0 {
		missing = append(missing, &flags.Goal)
	}
	strays := key.having(open) // a lone "o" among dots is a mark
	singles := slices.DeleteFunc(slices.Concat(symbols, strays[min(1, len(strays)):]), func(symbol string) bool {
		return key.counts[symbol] > 1 || symbol == minusOne || only(symbol, "#01 .") || isBlock(symbol)
	})
	custom := func(symbol string) int { return strings.Index("2MmRr@IiKk^>起🟩3", symbol) } // mouse, rat, robot, in…
	slices.SortFunc(singles, func(a, b string) int {
		return cmp.Or(cmp.Compare(uint(custom(a)), uint(custom(b))), g.find(a)[0]-g.find(b)[0])
	})
	switch {
	case len(singles) == 1 && len(missing) == 2 && (2*g.find(singles[0])[0] >= len(g.cells) || only(singles[0], "9$")):
		missing = missing[1:]
	case len(missing) == 1 && missing[0] == &flags.Goal:
		slices.Reverse(singles)
	}
	singles = singles[:min(len(singles), len(missing))]
	for i, symbol := range singles {
		missing[i].Symbol = []rune(symbol)[0]
	}
	return flags, slices.DeleteFunc(symbols, func(symbol string) bool { return slices.Contains(singles, symbol) })
}

// describe says in words what flags about symbols say.
func describe(flags Options, counts census) string {
	var claims []string
	if flags.Costs {
		claims = append(claims, "the digits are costs")
	}
	for _, claim := range [][3]string{
		{flags.Wall, "is a wall", "are walls"}, {flags.Open, "is open", "are open"},
		{flags.Start.String(), "marks the start"}, {flags.Goal.String(), "marks the goal"},
	} {
		if n := len(counts.split(claim[0])); n > 0 {
			claims = append(claims, quote(claim[0])+" "+claim[min(n, 2)])
		}
	}
	return listed(claims)
}
