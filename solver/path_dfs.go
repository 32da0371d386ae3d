package solver

func pathDFS(s *Search) Path {
	maze, start, goal := s.Problem()
	stack, marks := s.Stack(), s.Marks()
	// listing: path-dfs
	marks.Add(start)
	stack.Push(start)
search:
	for stack.Len() > 0 {
		cell := stack.Top()
		if cell == goal {
			return stack.Cells()
		}
		for next := range maze.Around(cell) {
			if maze.Open(next) && !marks.Has(next) {
				marks.Add(next)
				stack.Push(next)
				continue search
			}
		}
		stack.Pop() // a dead end
	}
	return nil
	// end listing
}
