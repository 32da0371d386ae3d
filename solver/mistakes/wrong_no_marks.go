package mistakes

import (
	"mazebook/solver"
	"mazebook/solver/search"
)

// noMarks never marks a cell.
func noMarks(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	stack, _, parent := s.Stack(), s.Marks(), s.Parents()
	walkBack := search.WalkBack(s)
	// listing: no-marks
	stack.Push(start)     // @start
	for stack.Len() > 0 { // @halt
		cell := stack.Pop() // @pop @goal
		if cell == goal {   // @goal @stop
			break // @goal @stop
		} // @stop
		for next := range maze.Around(cell) {
			if maze.Open(next) {
				parent.Set(next, cell) // @push
				stack.Push(next)       // @push
			}
		}
	}
	return walkBack(parent)
	// end listing
}
