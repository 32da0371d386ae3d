package mistakes

import "mazebook/solver"

// marksFirst reads a mark before it knows that the cell is on the grid.
func marksFirst(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	queue, marks, parent := s.Queue(), s.Marks(), s.Parents()
	walkBack := s.WalkBack
	// listing: marks-first
	marks.Add(start)
	queue.Push(start)
	for queue.Len() > 0 {
		cell := queue.Pop()
		if cell == goal {
			break
		}
		for next := range maze.Around(cell) {
			if !marks.Has(next) && maze.Open(next) {
				marks.Add(next)
				parent.Set(next, cell)
				queue.Push(next)
			}
		}
	}
	return walkBack(parent)
	// end listing
}
