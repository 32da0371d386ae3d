package solver

func bfs(s *Search) Path { return breadthFirst(s, s.WalkBack) }

func bfsRecursiveListing(s *Search) Path { return breadthFirst(s, s.listRecursively) }

func breadthFirst(s *Search, walkBack func(*Parents) Path) Path {
	maze, start, goal := s.Problem()
	queue, marks, parent := s.Queue(), s.Marks(), s.Parents()
	// listing: bfs
	marks.Add(start)
	queue.Push(start)
	for queue.Len() > 0 {
		cell := queue.Pop()
		if cell == goal {
			break
		}
		for next := range maze.Around(cell) {
			if maze.Open(next) && !marks.Has(next) {
				marks.Add(next)
				parent.Set(next, cell)
				queue.Push(next)
			}
		}
	}
	return walkBack(parent)
	// end listing
}
