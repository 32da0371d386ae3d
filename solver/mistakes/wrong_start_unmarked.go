package mistakes

import "mazebook/solver"

// startUnmarked forgets to mark the start.
func startUnmarked(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	path, marks, found := s.Stack(), s.Marks(), s.Found()
	var explore func(Cell)
	// listing: start-unmarked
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
				marks.Remove(next)
				path.Pop()
			}
		}
	}
	path.Push(start)
	explore(start)
	return found.Shortest()
	// end listing
}
