package solver

func recursiveDFS(s *Search) Path {
	maze, start, goal := s.Problem()
	path, marks := s.Stack(), s.Marks()
	var explore func(Cell) Path
	// listing: recursive-dfs
	explore = func(cell Cell) Path {
		if cell == goal {
			return path.Cells()
		}
		for next := range maze.Around(cell) {
			if maze.Open(next) && !marks.Has(next) {
				marks.Add(next)
				path.Push(next)
				if got := explore(next); got != nil {
					return got
				}
				path.Pop()
			}
		}
		return nil
	}
	marks.Add(start)
	path.Push(start)
	return explore(start)
	// end listing
}
