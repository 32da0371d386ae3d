package search

import "mazebook/solver"

// Dijkstra takes the waiting cell that is cheapest to reach.
var Dijkstra = &solver.Algorithm{
	ID: "dijkstra", Program: dijkstra, Listings: []string{"dijkstra", "walk-back"},
	Order: solver.Clockwise, Container: solver.CheapestFirst, Promise: solver.LeastCost, Labels: solver.CostLabels, Links: solver.ParentLinks,
}

func dijkstra(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	queue, cost, parent := s.PriorityQueue(), s.Costs(), s.Parents()
	walkBack := WalkBack(s)
	// listing: dijkstra
	cost.Set(start, 0)    // @start
	queue.Push(start, 0)  // @start
	for queue.Len() > 0 { // @halt
		cell := queue.Pop() // @pop @goal
		if cell == goal {   // @goal
			break // @goal
		}
		for next := range maze.Around(cell) {
			if maze.Open(next) {
				c := cost.At(cell) + maze.Cost(next) // @push @cheaper
				if cost.IsCheaper(next, c) {         // @cheaper
					cost.Set(next, c)      // @push @cheaper
					parent.Set(next, cell) // @push @cheaper
					queue.Push(next, c)    // @push @cheaper
				}
			}
		}
	}
	return walkBack(parent)
	// end listing
}
