package mistakes

import (
	"mazebook/solver"
	"mazebook/solver/search"
)

// extraPop takes an empty stack for one that still has a cell.
func extraPop(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	stack, marks, parent := s.Stack(), s.Marks(), s.Parents()
	exhaust, walkBack := s.Exhaust(), search.WalkBack(s)
	// listing: extra-pop
	marks.Add(start)       // @start
	stack.Push(start)      // @start
	for stack.Len() >= 0 { // @no-path
		cell := stack.Pop() // @pop @goal
		if cell == goal && !exhaust {
			break
		}
		for next := range maze.Around(cell) {
			if maze.Open(next) && !marks.Has(next) {
				marks.Add(next)        // @push
				parent.Set(next, cell) // @push
				stack.Push(next)       // @push
			}
		}
	}
	return walkBack(parent)
	// end listing
}
