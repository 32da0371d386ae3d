package mistakes

import "mazebook/solver"

// extraPop takes an empty stack for one that still has a cell.
func extraPop(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	stack, marks, parent := s.Stack(), s.Marks(), s.Parents()
	exhaust, walkBack := s.Exhaust(), s.WalkBack
	// listing: extra-pop
	marks.Add(start)
	stack.Push(start)
	for stack.Len() >= 0 {
		cell := stack.Pop()
		if cell == goal && !exhaust {
			break
		}
		for next := range maze.Around(cell) {
			if maze.Open(next) && !marks.Has(next) {
				marks.Add(next)
				parent.Set(next, cell)
				stack.Push(next)
			}
		}
	}
	return walkBack(parent)
	// end listing
}
