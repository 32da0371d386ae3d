package mazefile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mazebook/solver"
)

// role is an index into a pair of ends.
type role int

const (
	start role = iota
	goal
)

func (r role) String() string { return [...]string{"start", "goal"}[r] }

// end is a cell, and the rule that chose it. With no rule, it is not yet chosen.
type end struct {
	cell   solver.Cell
	rule   string
	at     int
	marked bool
}

// flagsFor names the cells of the ends that are not given.
func flagsFor(cells [2]solver.Cell, given [2]end) (flags Options) {
	if given[start].rule == "" {
		flags.Start = At(cells[start])
	}
	if given[goal].rule == "" {
		flags.Goal = At(cells[goal])
	}
	return flags
}

// placeEnds sets the maze's start and goal, and says by which rules.
func (f *file) placeEnds(g *grid, key legend, maze *solver.Maze) (account string, err *Error) {
	var ends [2]end
	for r, flag := range []End{f.opt.Start, f.opt.Goal} {
		if ends[r], err = f.givenEnd(g, key, maze, role(r), flag); err != nil {
			return "", err
		}
		maze.Start = ends[start].cell
	}
	if ends[start].rule == "" || ends[goal].rule == "" {
		if ends, err = f.defaultEnds(g, key, maze, ends); err != nil {
			return "", err
		}
	}
	maze.Start, maze.Goal = ends[start].cell, ends[goal].cell
	if fault := cmp.Or(faultOf(maze, start, maze.Start), faultOf(maze, goal, maze.Goal)); fault != "" {
		return "", f.refuse(nowhere, fault, "mark the ends with S and G")
	}
	return fmt.Sprintf("start %v %s, goal %v %s", maze.Start, ends[start].rule, maze.Goal, ends[goal].rule), nil
}

// givenEnd takes an end from its flag, or else from its mark or a judge's numbers.
func (f *file) givenEnd(g *grid, key legend, maze *solver.Maze, r role, flag End) (end, *Error) {
	if flag.placed {
		if fault := faultOf(maze, r, flag.cell); fault != "" {
			return end{}, f.refuse(nowhere, fault, "choose an open cell, counting from 0, row first")
		}
		return end{cell: flag.cell, rule: "from --" + r.String()}, nil
	}
	symbols := key.having(startMark + meaning(r))
	if flag.Symbol != 0 {
		symbols = []string{key.spelling(flag)}
	}
	var claims []end
	for _, index := range g.find(symbols...) {
		claims = append(claims, end{g.cellAt(index), "as marked", g.offset(index), true})
	}
	switch {
	case flag.Symbol != 0 && len(claims) == 0:
		return end{}, f.refuse(nowhere, fmt.Sprintf("no cell holds %s, the %v's symbol", quote(flag.String()), r), "name a symbol of the maze, or a cell as row,column")
	case flag.Symbol != 0 && f.opt.Start == f.opt.Goal && len(claims) == 2:
		return claims[r], nil
	case flag.Symbol == 0 && len(g.header.numbers) == 4:
		numbered, err := f.numberedEnd(g.header, key, maze, r)
		if err != nil {
			return end{}, err
		}
		claims = append(claims, numbered)
	case g.fences != nil && flag.Symbol == 0 && len(g.find(key.having(goalMark)...)) == 4 && isRoom(g, g.find(key.having(goalMark)...)):
		return f.micromouseEnd(maze, r, claims), nil
	}
	if len(claims) == 0 {
		return end{}, nil
	}
	if other := slices.IndexFunc(claims, func(e end) bool { return e.cell != claims[0].cell }); other > 0 {
		return end{}, f.refuseTwo(key, r, symbols, claims[0], claims[other])
	}
	return claims[0], nil
}

func faultOf(maze *solver.Maze, r role, cell solver.Cell) string {
	switch {
	case !maze.Inside(cell):
		return fmt.Sprintf("the %v is off the %d×%d grid, at %v", r, maze.Rows, maze.Cols, cell)
	case !maze.Open(cell):
		return fmt.Sprintf("the %v is a wall, at %v", r, cell)
	}
	return ""
}

func (f *file) refuseTwo(key legend, r role, symbols []string, first, second end) *Error {
	var flags [2]End
	condition := fmt.Sprintf("the first is the %v", r)
	flags[r] = At(first.cell)
	for _, symbol := range strings.Split(markSymbols, "") {
		if len(symbols) > 1 && slices.Contains(symbols, symbol) && key.counts[symbol] == 1 {
			condition, flags[r] = fmt.Sprintf("%q marks the %v", symbol, r), End{Symbol: rune(symbol[0])}
			break
		}
	}
	places := []string{first.cell.String(), second.cell.String()}
	if first.at != nowhere {
		places = []string{f.place(first.at), f.place(second.at)}
	}
	return f.refuse(second.at, fmt.Sprintf("two %vs, at %s and at %s", r, places[0], places[1]), "keep one",
		Proposal{condition, Options{Start: flags[start], Goal: flags[goal]}})
}

// numberedEnd reads a judge's numbers: from 0 if any is 0, and otherwise from 1.
func (f *file) numberedEnd(h header, key legend, maze *solver.Maze, r role) (end, *Error) {
	pairs := [2]solver.Cell{{Row: h.numbers[0], Col: h.numbers[1]}, {Row: h.numbers[2], Col: h.numbers[3]}}
	guesses, first := countings(pairs, [2]bool{!f.opt.Start.placed, !f.opt.Goal.placed}), min(1, slices.Min(h.numbers))
	chosen := end{cell: solver.Cell{Row: pairs[r].Row - first, Col: pairs[r].Col - first}, at: h.numbersAt}
	chosen.rule = fmt.Sprintf("from line %d", f.lineOf(h.numbersAt))
	fault := faultOf(maze, r, chosen.cell)
	switch {
	case h.swapped:
		return end{}, f.refuse(h.numbersAt, "the size gives the columns first, so the ends may too", "give the rows first throughout", guesses...)
	case fault != "":
		return end{}, f.refuse(h.numbersAt, fmt.Sprintf("%s, counting these numbers from %d, row first", fault, first), "correct them", append(key.reversed(), guesses...)...)
	case first == 0:
		chosen.rule, f.assumed = chosen.rule+", counted from 0", true
	case r == goal:
		f.otherGuesses = append(f.otherGuesses, guesses[0])
	}
	return chosen, nil
}

// countings proposes each way in which pairs of numbers may name the wanted ends.
func countings(pairs [2]solver.Cell, wanted [2]bool) (guesses []Proposal) {
	for _, order := range []string{"row", "column"} {
		for first := range 2 {
			var flags [2]End
			for r, pair := range pairs {
				if order == "column" {
					pair.Row, pair.Col = pair.Col, pair.Row
				}
				if wanted[r] {
					flags[r] = At(solver.Cell{Row: pair.Row - first, Col: pair.Col - first})
				}
			}
			guesses = append(guesses, Proposal{fmt.Sprintf("the numbers count from %d, %s first", first, order), Options{Start: flags[start], Goal: flags[goal]}})
		}
	}
	return guesses
}

// defaultEnds fills in the ends that nothing gives, unless the text hints at others.
func (f *file) defaultEnds(g *grid, key legend, maze *solver.Maze, given [2]end) ([2]end, *Error) {
	gaps := slices.DeleteFunc(g.gaps, func(cell solver.Cell) bool { return !maze.Open(cell) })
	if g.fences == nil {
		gaps = openBorder(maze)
	}
	usual, rule := usualEnds(maze, gaps, given)
	if f.ragged && rule == atGap && gaps[0].Col == maze.Cols-1 && gaps[len(gaps)-1].Col == maze.Cols-1 {
		rule = "" // those may be no more than rows that were typed too short
	}
	if err := f.refuseNamedEnds(g, key, given, usual, rule != ""); err != nil {
		return given, err
	}
	if rule == "" {
		return given, f.refuseNoEnds(key, maze, gaps, given)
	}
	if len(g.header.numbers) > 0 {
		return given, f.refuse(g.header.numbersAt, "these numbers are neither the size nor the four that give the ends", "delete them",
			Proposal{"the numbers say nothing of the ends", flagsFor(usual, given)})
	}
	if key.numbers && f.opt.symbols() == "" && !f.opt.Costs && given == [2]end{} && isInsideOut(maze, gaps) {
		return given, f.refuse(nowhere, "the whole border is 0, and the 1s lead from one inner corner to the other, so 1 may mean open", "mark the ends with S and G", key.reversed()...)
	}
	if rule == byDefault && given == [2]end{} && isForMicromouse(maze) {
		return given, f.refuseMicromouse(maze)
	}
	f.assumed = f.assumed || rule != byDefault
	for r := range given {
		given[r] = cmp.Or(given[r], end{cell: usual[r], rule: rule})
	}
	return given, nil
}
