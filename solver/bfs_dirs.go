package solver

func bfsDirs(s *Search) Path {
	maze, start, goal := s.Problem()
	queue, marks, order := s.Queue(), s.Marks(), s.job.Order
	came, moves, retrace := s.directions(), s.distances(), s.retrace
	// listing: bfs-dirs
	marks.Add(start)
	queue.Push(start)
	for queue.Len() > 0 {
		cell := queue.Pop()
		if cell == goal {
			return retrace(came, moves.At(goal))
		}
		for _, dir := range order {
			next := cell.Move(dir)
			if maze.Open(next) && !marks.Has(next) {
				marks.Add(next)
				came.Set(next, dir)
				moves.Set(next, moves.At(cell)+1)
				queue.Push(next)
			}
		}
	}
	return nil
	// end listing
}

func (s *Search) retrace(came *table[Dir], moves int32) Path {
	goal, path := s.job.Maze.Goal, s.Trail()
	// listing: retrace
	// retrace(came, moves)
	cell := goal
	path.Add(cell)
	for range moves {
		dir := came.At(cell)
		cell = cell.Move(dir.Opposite())
		path.Add(cell)
	}
	return path.Reversed()
	// end listing
}
