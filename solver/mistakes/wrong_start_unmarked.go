package mistakes

import "mazebook/solver"

// startUnmarked forgets to mark the start.
func startUnmarked(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	path, marks, found := s.Stack(), s.Marks(), s.Found()
	var explore func(Cell)
	// listing: start-unmarked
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
	path.Push(start)        // @start
	explore(start)          // @start
	return found.Shortest() // @end @no-path
	// end listing
}
