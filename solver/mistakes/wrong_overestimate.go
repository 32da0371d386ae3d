package mistakes

import (
	"mazebook/solver"
	"mazebook/solver/search"
)

// overestimate is A* with an estimate that can be too high.
func overestimate(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	queue, cost, parent := s.PriorityQueue(), s.Costs(), s.Parents()
	estimate, walkBack := search.Estimator(s), search.WalkBack(s)
	// listing: overestimate
	cost.Set(start, 0)                 // @start
	queue.Push(start, estimate(start)) // @start
	for queue.Len() > 0 {              // @halt
		cell := queue.Pop() // @pop @goal
		if cell == goal {   // @goal
			break // @goal
		}
		for next := range maze.Around(cell) {
			if maze.Open(next) {
				c := cost.At(cell) + maze.Cost(next) // @push @cheaper
				if cost.IsCheaper(next, c) {         // @cheaper
					cost.Set(next, c)                    // @push @cheaper
					parent.Set(next, cell)               // @push @cheaper
					queue.Push(next, c+3*estimate(next)) // @push @cheaper
				}
			}
		}
	}
	return walkBack(parent)
	// end listing
}
