package search

import "mazebook/solver"

// StackDFS pops a cell and pushes every new neighbour.
var StackDFS = &solver.Algorithm{
	ID: "stack-dfs", Program: stackDFS, Listings: []string{"stack-dfs", "walk-back"},
	Order: solver.Clockwise, Container: solver.WaitingStack, Links: solver.ParentLinks, CanExhaust: true,
}

func stackDFS(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	stack, marks, parent := s.Stack(), s.Marks(), s.Parents()
	walkBack := WalkBack(s)
	// listing: stack-dfs
	marks.Add(start)      // @start
	stack.Push(start)     // @start
	for stack.Len() > 0 { // @halt
		cell := stack.Pop() // @pop @goal
		if cell == goal {   // @goal @stop
			break // @goal @stop
		} // @stop
		for next := range maze.Around(cell) {
			if maze.Open(next) && !marks.Has(next) {
				marks.Add(next)        // @push
				parent.Set(next, cell) // @push
				stack.Push(next)       // @push
			}
		}
	}
	return walkBack(parent)
	// end listing
}
