package search

import "mazebook/solver"

// Backtrack marks, recurses and unmarks, and so finds every path.
var Backtrack = &solver.Algorithm{
	ID: "backtrack", Program: backtrack, Listings: []string{"backtrack"},
	Order: solver.Clockwise, Container: solver.CallStack, Promise: solver.EveryPath,
}

func backtrack(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	path, marks, found := s.Stack(), s.Marks(), s.Found()
	var explore func(Cell)
	// listing: backtrack
	explore = func(cell Cell) {
		if cell == goal { // @found
			found.Add(path) // @found
			return
		}
		for next := range maze.Around(cell) {
			if maze.Open(next) && !marks.Has(next) {
				marks.Add(next)    // @push
				path.Push(next)    // @push
				explore(next)      // @push @halt
				marks.Remove(next) // @pop
				path.Pop()         // @pop
			}
		}
	}
	marks.Add(start)        // @start
	path.Push(start)        // @start
	explore(start)          // @start
	return found.Shortest() // @end @no-path
	// end listing
}
