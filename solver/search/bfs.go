package search

import "mazebook/solver"

// BFS takes cells from a queue, and keeps each one's parent.
var BFS = &solver.Algorithm{
	ID: "bfs", Program: bfs, Listings: []string{"bfs", "walk-back"},
	Order: solver.Clockwise, Container: solver.WaitingQueue, Promise: solver.FewestMoves, Labels: solver.DistanceLabels, Links: solver.ParentLinks,
}

// BFSRecursiveListing is BFS that lists its path by recursion. It serves the lessons only.
var BFSRecursiveListing = func() *solver.Algorithm {
	a := *BFS
	a.ID, a.Listings = "bfs-recursive-listing", []string{"bfs", "list-recursively"}
	a.Program = func(s *solver.Search) Path { return breadthFirst(s, listRecursively(s)) }
	return &a
}()

func bfs(s *solver.Search) Path { return breadthFirst(s, WalkBack(s)) }

func breadthFirst(s *solver.Search, walkBack Walker) Path {
	maze, start, goal := s.Problem()
	queue, marks, parent := s.Queue(), s.Marks(), s.Parents()
	// listing: bfs
	marks.Add(start)      // @start
	queue.Push(start)     // @start
	for queue.Len() > 0 { // @halt
		cell := queue.Pop() // @pop @goal
		if cell == goal {   // @goal
			break // @goal
		}
		for next := range maze.Around(cell) {
			if maze.Open(next) && !marks.Has(next) {
				marks.Add(next)        // @push
				parent.Set(next, cell) // @push
				queue.Push(next)       // @push
			}
		}
	}
	return walkBack(parent)
	// end listing
}
