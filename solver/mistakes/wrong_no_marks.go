package mistakes

import "mazebook/solver"

// noMarks never marks a cell.
func noMarks(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	stack, _, parent := s.Stack(), s.Marks(), s.Parents()
	exhaust, walkBack := s.Exhaust(), s.WalkBack
	// listing: no-marks
	stack.Push(start)
	for stack.Len() > 0 {
		cell := stack.Pop()
		if cell == goal && !exhaust {
			break
		}
		for next := range maze.Around(cell) {
			if maze.Open(next) {
				parent.Set(next, cell)
				stack.Push(next)
			}
		}
	}
	return walkBack(parent)
	// end listing
}
