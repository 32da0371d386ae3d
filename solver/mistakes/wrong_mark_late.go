package mistakes

import "mazebook/solver"

// markLate marks a cell when it leaves the queue, not when it joins.
func markLate(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	queue, marks, parent := s.Queue(), s.Marks(), s.Parents()
	walkBack := s.WalkBack
	// listing: mark-late
	queue.Push(start)
	for queue.Len() > 0 {
		cell := queue.Pop()
		marks.Add(cell)
		if cell == goal {
			break
		}
		for next := range maze.Around(cell) {
			if maze.Open(next) && !marks.Has(next) {
				parent.Set(next, cell)
				queue.Push(next)
			}
		}
	}
	return walkBack(parent)
	// end listing
}
