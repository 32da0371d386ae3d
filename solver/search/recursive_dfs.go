package search

import "mazebook/solver"

// RecursiveDFS is PathDFS on the call stack.
var RecursiveDFS = &solver.Algorithm{
	ID: "recursive-dfs", Program: recursiveDFS, Listings: []string{"recursive-dfs"},
	Order: solver.Clockwise, Container: solver.CallStack,
}

func recursiveDFS(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	path, marks := s.Stack(), s.Marks()
	var explore func(Cell) Path
	// listing: recursive-dfs
	explore = func(cell Cell) Path {
		if cell == goal { // @end
			return path.Cells() // @end
		}
		for next := range maze.Around(cell) {
			if maze.Open(next) && !marks.Has(next) {
				marks.Add(next)                       // @push
				path.Push(next)                       // @push
				if got := explore(next); got != nil { // @push @halt
					return got
				}
				path.Pop() // @pop
			}
		}
		return nil
	}
	marks.Add(start)      // @start
	path.Push(start)      // @start
	return explore(start) // @start @no-path
	// end listing
}
