package mistakes

import "mazebook/solver"

// noUnmark leaves its marks behind when it returns.
func noUnmark(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	path, marks, found := s.Stack(), s.Marks(), s.Found()
	var explore func(Cell)
	// listing: no-unmark
	explore = func(cell Cell) {
		if cell == goal { // @found
			found.Add(path) // @found
			return
		}
		for next := range maze.Around(cell) {
			if maze.Open(next) && !marks.Has(next) {
				marks.Add(next) // @push
				path.Push(next) // @push
				explore(next)   // @push @halt
				path.Pop()      // @pop
			}
		}
	}
	marks.Add(start)        // @start
	path.Push(start)        // @start
	explore(start)          // @start
	return found.Shortest() // @end @no-path
	// end listing
}
