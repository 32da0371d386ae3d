package mazefile

import (
	"cmp"
	"slices"
	"strings"

	"mazebook/solver"
)

// guessMeanings returns likely flags for the unknown symbols, the likeliest first.
// They are only ever proposed, so they may rest on custom.
func (f *file) guessMeanings(g *grid, key legend) []Proposal {
	// What fills the border is likely a wall, whatever it usually means, and so is what helps to close it.
	border, length := g.border()
	frame, opening := "", strings.Join(key.having(open), "")
	if length > 0 && 5*border[border.commonestFirst()[0]] > 4*length {
		frame = border.commonestFirst()[0]
	}
	closed := opening != "" && 10*border.total(opening) < length
	rest, costs := key.having(unknown), looksLikeCosts(key) && only(frame, "01#")
	if costs {
		rest = slices.DeleteFunc(rest, func(symbol string) bool { return only(symbol, digits+".#") })
	}
	flags, rest := f.guessEnds(g, key, rest)
	flags.Costs = costs
	known := strings.Join(key.having(wall), "")
	if costs {
		known = without(known, "1") + strings.Repeat("0", min(1, key.counts["0"]))
	}
	var walls, opens []string
	for _, symbol := range rest {
		if looksLikeWall(symbol) || closed && border[symbol] > 1 {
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
	if known == "1" && frame != "1" {
		guesses = append(guesses, guess("0"+wallText, openText))
	}
	if !costs && !only(frame, " ."+known+wallText) {
		others := strings.Join(slices.Concat(rest, key.having(wall)), "")
		if frame == "0" { // then 1 is open without saying
			others = without(others, "1")
		}
		guesses = slices.Insert(guesses, 0, guess(frame, without(others, frame)))
	}
	if known == "" && wallText != "" && openText != "" && !strings.Contains(openText, " ") {
		return append(guesses, guess(openText, wallText))
	}
	return append(guesses, guess(known, strings.Join(rest, "")))
}

// border counts the symbols round the edge of a grid that is large enough for that to mean much.
func (g *grid) border() (counts census, length int) {
	counts = census{}
	if min(g.rows, g.cols) > 4 {
		for _, cell := range openBorder(solver.OpenMaze(g.rows, g.cols)) {
			counts[g.symbol(g.cells[cell.Row*g.cols+cell.Col])]++
			length++
		}
	}
	return counts, length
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

func looksLikeWall(symbol string) bool {
	return only(symbol, "#%@XxWwB1|+=-■⬛墙") || isBlock(symbol) && symbol != "░"
}

// isBlock holds for the characters that draw boxes and shade them.
func isBlock(symbol string) bool { return "─" <= symbol && symbol <= "▓" }

// guessEnds gives the ends that have no mark to symbols that occur once, and returns the other symbols.
func (f *file) guessEnds(g *grid, key legend, symbols []string) (flags Options, rest []string) {
	var missing []*End
	named := f.namedEnds(g, [2]solver.Cell{{}, g.cellAt(len(g.cells) - 1)})
	for r, flag := range []*End{&flags.Start, &flags.Goal} {
		if []End{f.opt.Start, f.opt.Goal}[r] == (End{}) && len(key.having(startMark+meaning(r))) == 0 && named[r] == nil && len(g.header.numbers) != 4 {
			missing = append(missing, flag)
		}
	}
	strays := key.having(open) // a lone "o" among dots is a mark
	singles := slices.DeleteFunc(slices.Concat(symbols, strays[min(1, len(strays)):]), func(symbol string) bool {
		return key.counts[symbol] > 1 || symbol == minusOne || only(symbol, "#01 .") || isBlock(symbol)
	})
	isOpen := func(index int) bool { return key.meanings[g.symbol(g.cells[index])] == open }
	custom := func(symbol string) int { return strings.Index("2MmRr@IiKk^>起🟩3", symbol) } // mouse, rat, robot, in…
	slices.SortFunc(singles, func(a, b string) int {
		return cmp.Or(cmp.Compare(uint(custom(a)), uint(custom(b))), g.find(a)[0]-g.find(b)[0])
	})
	switch {
	case len(singles) == 1 && len(missing) == 2 && (2*g.find(singles[0])[0] >= len(g.cells) || only(singles[0], "9$") || isOpen(0) && !isOpen(len(g.cells)-1)):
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
