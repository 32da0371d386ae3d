package search

import "mazebook/solver"

// BFS takes cells from a queue, and keeps each one's parent.
var BFS = breadthFirst("bfs", "walk-back", WalkBack)

// BFSRecursiveListing is BFS that lists its path by recursion. It serves the lessons only.
var BFSRecursiveListing = breadthFirst("bfs-recursive-listing", "list-recursively", listRecursively)

func breadthFirst(id, listing string, wayBack func(*solver.Search) Walker) *solver.Algorithm {
	return &solver.Algorithm{
		ID: id, Program: func(s *solver.Search) Path { return bfs(s, wayBack(s)) }, Listings: []string{"bfs", listing},
		Order: solver.Clockwise, Container: solver.WaitingQueue, Promise: solver.FewestMoves, Labels: solver.DistanceLabels, Links: solver.ParentLinks,
	}
}

func bfs(s *solver.Search, walkBack Walker) Path {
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
