package search

import "mazebook/solver"

// PathDFS pushes one neighbour at a time, so that its stack is the path.
var PathDFS = &solver.Algorithm{
	ID: "path-dfs", Program: pathDFS, Listings: []string{"path-dfs"},
	Order: solver.Order{solver.Up, solver.Right, solver.Down, solver.Left}, Container: solver.PathStack,
}

func pathDFS(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	stack, marks := s.Stack(), s.Marks()
	// listing: path-dfs
	marks.Add(start)  // @start
	stack.Push(start) // @start
search:
	for stack.Len() > 0 { // @halt
		cell := stack.Top()
		if cell == goal { // @end
			return stack.Cells() // @end
		}
		for next := range maze.Around(cell) {
			if maze.Open(next) && !marks.Has(next) {
				marks.Add(next)  // @push
				stack.Push(next) // @push
				continue search
			}
		}
		stack.Pop() // a dead end // @pop
	}
	return nil // @no-path
	// end listing
}
