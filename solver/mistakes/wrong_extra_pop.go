package mistakes

import (
	"mazebook/solver"
	"mazebook/solver/search"
)

// extraPop takes an empty stack for one that still has a cell.
func extraPop(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	stack, marks, parent := s.Stack(), s.Marks(), s.Parents()
	walkBack := search.WalkBack(s)
	// listing: extra-pop
	marks.Add(start)       // @start
	stack.Push(start)      // @start
	for stack.Len() >= 0 { // @halt @crash
		cell := stack.Pop() // @pop @goal @crash
		if cell == goal {   // @goal @stop
			break // @goal @stop
		} // @stop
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
