package mistakes

import "mazebook/solver"

// noUnmark leaves its marks behind when it returns.
func noUnmark(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	path, marks, found := s.Stack(), s.Marks(), s.Found()
	var explore func(Cell)
	// listing: no-unmark
	explore = func(cell Cell) {
		if cell == goal {
			found.Add(path)
			return
		}
		for next := range maze.Around(cell) {
			if maze.Open(next) && !marks.Has(next) {
				marks.Add(next)
				path.Push(next)
				explore(next)
				path.Pop()
			}
		}
	}
	marks.Add(start)
	path.Push(start)
	explore(start)
	return found.Shortest()
	// end listing
}
