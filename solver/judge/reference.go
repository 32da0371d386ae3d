package judge

import (
	"mazebook/solver"
	"mazebook/solver/mistakes"
	"mazebook/solver/search"
)

// The right answers, and the wrong ones that known mistakes give, all come from the book's own programs.

func bestPath(m *solver.Maze) solver.Path {
	if m.Costs != nil {
		return solver.Job{Algorithm: search.Dijkstra, Maze: m}.Solve().Path
	}
	return solver.Job{Algorithm: search.BFS, Maze: m}.Solve().Path
}

func countPaths(m *solver.Maze, budget int) (count int, complete bool) {
	result := solver.Job{Algorithm: search.Backtrack, Maze: m, Budget: budget}.Solve()
	return result.Paths, result.Ending == solver.Finished
}

func countWithStartUnmarked(m *solver.Maze) int {
	for _, wrong := range mistakes.All {
		if wrong.ID == "start-unmarked" {
			return solver.Job{Algorithm: wrong, Maze: m}.Solve().Paths
		}
	}
	panic("no wrong program leaves the start unmarked")
}

// depthFirst are the searches that a stack in place of a queue makes, marking early or late.
var depthFirst = []*solver.Algorithm{search.StackDFS, search.PathDFS}

// shortestRoutes counts the shortest routes to each cell up to the goal's distance, ignoring costs.
// None passes through the goal. The counts outgrow any integer.
func shortestRoutes(m *solver.Maze) map[solver.Cell]float64 {
	routes, moves := map[solver.Cell]float64{m.Start: 1}, m.Moves(solver.Clockwise)
	for layer := []solver.Cell{m.Start}; len(layer) > 0 && routes[m.Goal] == 0; {
		further := map[solver.Cell]float64{}
		for _, cell := range layer {
			for _, dir := range moves {
				if next := cell.Move(dir); m.Allows(cell, next) && routes[next] == 0 {
					further[next] += routes[cell]
				}
			}
		}
		layer = layer[:0]
		for cell, count := range further {
			routes[cell], layer = count, append(layer, cell)
		}
	}
	return routes
}

func hasOneShortest(m *solver.Maze) bool { return shortestRoutes(m)[m.Goal] == 1 }
