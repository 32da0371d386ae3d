package mistakes

import (
	"mazebook/solver"
	"mazebook/solver/search"
)

// marksFirst reads a mark before it knows that the cell is on the grid.
func marksFirst(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	queue, marks, parent := s.Queue(), newMarkRows(s), s.Parents()
	walkBack := search.WalkBack(s)
	// listing: marks-first
	marks.Add(start)      // @start
	queue.Push(start)     // @start
	for queue.Len() > 0 { // @halt
		cell := queue.Pop() // @pop @goal
		if cell == goal {   // @goal
			break // @goal
		}
		for next := range maze.Around(cell) {
			if !marks.Has(next) && maze.Open(next) { // @crash
				marks.Add(next)        // @push
				parent.Set(next, cell) // @push
				queue.Push(next)       // @push
			}
		}
	}
	return walkBack(parent)
	// end listing
}
