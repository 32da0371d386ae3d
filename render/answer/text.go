package answer

import (
	"fmt"
	"strconv"

	"mazebook/solver"
)

// widestDrawn is the largest maze, in either direction, that the text shows.
const widestDrawn = 60

func (p printer) text() {
	fmt.Fprintf(p, "%s from %v to %v, order %v\n", p.Algorithm.ID, p.Maze.Start, p.Maze.Goal, p.Order)
	moves, visits := count(p.Path.Moves(), "move"), count(p.Visits, "visit")
	switch {
	case !p.Complete() && p.Path == nil:
		fmt.Fprintf(p, "Cut short after %s, before reaching the goal.\n", visits)
	case !p.Complete():
		fmt.Fprintf(p, "Cut short after %s, with %s so far. The best of them has %s.\n", visits, count(p.Paths, "path"), moves)
	case p.Path == nil:
		fmt.Fprintf(p, "No path: the goal can't be reached. %s.\n", visits)
	case p.Algorithm.Promise == solver.EveryPath:
		fmt.Fprintf(p, "%s in %s. The shortest has %s, the longest %d.\n", count(p.Paths, "path"), visits, moves, p.Longest.Moves())
	case p.Algorithm.Promise == solver.FewestMoves:
		fmt.Fprintf(p, "A shortest path has %s. %s.\n", moves, visits)
	default:
		fmt.Fprintf(p, "Found a path of %s. %s.\n", moves, visits)
	}
	if p.Path == nil {
		return
	}
	if max(p.Maze.Rows, p.Maze.Cols) <= widestDrawn {
		symbols := p.symbols('#', '.')
		for _, cell := range p.Path {
			symbols[p.Maze.Index(cell)] = '*'
		}
		symbols[p.Maze.Index(p.Maze.Goal)], symbols[p.Maze.Index(p.Maze.Start)] = 'G', 'S'
		p.grid(symbols)
	}
	p.path(p.Path, "->")
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
