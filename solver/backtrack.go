package solver

func backtrack(s *Search) Path {
	maze, start, goal := s.Problem()
	path, marks, found := s.Stack(), s.Marks(), s.Found()
	var explore func(Cell)
	// listing: backtrack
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
	marks.Add(start)
	path.Push(start)
	explore(start)
	return found.Shortest()
	// end listing
}
