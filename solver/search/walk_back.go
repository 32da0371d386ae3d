package search

import "mazebook/solver"

// Walker turns a table of parents into the path, or into nil if the goal was never reached.
type Walker func(*solver.Parents) Path

// WalkBack follows the parents from the goal to the start.
func WalkBack(s *solver.Search) Walker {
	start, goal := s.Ends()
	path := s.Trail()
	return func(parent *solver.Parents) Path {
		// listing: walk-back
		// walkBack(parent)
		if goal != start && !parent.Has(goal) { // @no-path
			return nil // never reached // @no-path
		}
		cell := goal   // @trail
		path.Add(cell) // @trail
		for cell != start {
			cell = parent.Of(cell) // @hop
			path.Add(cell)         // @hop
		}
		return path.Reversed() // @end
		// end listing
	}
}

// listRecursively gives the same path with one call per cell, so it suits small mazes only.
func listRecursively(s *solver.Search) Walker {
	start, goal := s.Ends()
	return func(parent *solver.Parents) Path {
		var pathTo func(Cell) Path
		// listing: list-recursively
		if goal != start && !parent.Has(goal) { // @no-path
			return nil // never reached // @no-path
		}
		pathTo = func(cell Cell) Path {
			if cell == start {
				return Path{start}
			}
			path := pathTo(parent.Of(cell))
			return append(path, cell)
		}
		return pathTo(goal) // @end
		// end listing
	}
}
