package mistakes

import (
	"mazebook/solver"
	"mazebook/solver/search"
)

// markLate marks a cell when it leaves the queue, not when it joins.
func markLate(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	queue, marks, parent := s.Queue(), s.Marks(), s.Parents()
	walkBack := search.WalkBack(s)
	// listing: mark-late
	queue.Push(start)     // @start
	for queue.Len() > 0 { // @halt
		cell := queue.Pop() // @pop @goal
		marks.Add(cell)     // @pop @goal
		if cell == goal {   // @goal
			break // @goal
		}
		for next := range maze.Around(cell) {
			if maze.Open(next) && !marks.Has(next) {
				parent.Set(next, cell) // @push
				queue.Push(next)       // @push
			}
		}
	}
	return walkBack(parent)
	// end listing
}
