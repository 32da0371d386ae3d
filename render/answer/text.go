package answer

import (
	"fmt"
	"strconv"

	"mazebook/solver"
	"mazebook/solver/mazefile"
)

// widestDrawn is the largest maze, in either direction, that the text shows.
const widestDrawn = 60

func (p printer) text() {
	order := p.Order.String()
	if p.Maze.Diagonal {
		order += ", each with the diagonal after it"
	}
	fmt.Fprintf(p, "%s from %v to %v, order %s\n%s\n", p.Algorithm.ID, p.Maze.Start, p.Maze.Goal, order, p.verdict())
	if p.Path == nil {
		return
	}
	if max(p.Maze.Rows, p.Maze.Cols) <= widestDrawn {
		symbols := mazefile.Symbols(p.Maze)
		for _, cell := range p.Path {
			symbols[p.Maze.Index(cell)] = '*'
		}
		symbols[p.Maze.Index(p.Maze.Goal)], symbols[p.Maze.Index(p.Maze.Start)] = 'G', 'S'
		p.Write(mazefile.Sketch(p.Maze, symbols))
	}
	p.path(p.Path, "->")
}

// verdict claims no more for the path than its algorithm promises. With costs, few moves need not be cheap.
func (p printer) verdict() string {
	moves, visits, costly := count(p.Path.Moves(), "move"), count(p.Visits, "visit"), p.Maze.Costs != nil
	cost, promise := "", p.Algorithm.Promise
	if costly {
		cost = fmt.Sprintf(", at a cost of %d", p.Maze.PathCost(p.Path))
	}
	switch {
	case p.noPath():
		return fmt.Sprintf("No path: the goal can't be reached. %s.", visits)
	case p.Path == nil:
		return fmt.Sprintf("Cut short after %s, before reaching the goal.", visits)
	case !p.Complete() && costly:
		return fmt.Sprintf("Cut short after %s, with %s so far. The one with fewest moves has %d%s.", visits, count(p.Paths, "path"), p.Path.Moves(), cost)
	case !p.Complete():
		return fmt.Sprintf("Cut short after %s, with %s so far. The best of them has %s.", visits, count(p.Paths, "path"), moves)
	case promise == solver.SomePath:
		return fmt.Sprintf("Found a path of %s%s. %s.", moves, cost, visits)
	case promise == solver.EveryPath && costly:
		return fmt.Sprintf("%s in %s, of %d to %s. This one has the fewest moves, and costs %d.", count(p.Paths, "path"), visits, p.Path.Moves(), count(p.Longest.Moves(), "move"), p.Maze.PathCost(p.Path))
	case promise == solver.EveryPath:
		return fmt.Sprintf("%s in %s. The shortest has %s, the longest %d.", count(p.Paths, "path"), visits, moves, p.Longest.Moves())
	case !costly:
		return fmt.Sprintf("A shortest path has %s. %s.", moves, visits)
	case promise == solver.LeastCost:
		return fmt.Sprintf("A cheapest path costs %d, in %s. %s.", p.Maze.PathCost(p.Path), moves, visits)
	}
	return fmt.Sprintf("Found a path of %s%s. %s. None has fewer moves, but one may cost less: try dijkstra.", moves, cost, visits)
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
