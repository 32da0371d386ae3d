package mistakes

import (
	"mazebook/solver"
	"mazebook/solver/search"
)

// wrongEnd takes the newest cell from its queue, not the oldest.
func wrongEnd(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	queue, marks, parent := s.Queue(), s.Marks(), s.Parents()
	walkBack := search.WalkBack(s)
	// listing: wrong-end
	marks.Add(start)      // @start
	queue.Push(start)     // @start
	for queue.Len() > 0 { // @halt
		cell := queue.PopBack() // @pop @goal
		if cell == goal {       // @goal
			break // @goal
		}
		for next := range maze.Around(cell) {
			if maze.Open(next) && !marks.Has(next) {
				marks.Add(next)        // @push
				parent.Set(next, cell) // @push
				queue.Push(next)       // @push
			}
		}
	}
	return walkBack(parent)
	// end listing
}
