package search

import "mazebook/solver"

// AStar takes the waiting cell whose cost so far, plus an estimate of the rest, is least.
var AStar = &solver.Algorithm{
	ID: "a-star", Program: aStar, Listings: []string{"a-star", "walk-back"},
	Order: solver.Clockwise, Container: solver.CheapestFirst, Promise: solver.LeastCost, Labels: solver.EstimateLabels, Links: solver.ParentLinks,
}

func aStar(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	queue, cost, parent := s.PriorityQueue(), s.Costs(), s.Parents()
	estimate, walkBack := Estimator(s), WalkBack(s)
	// listing: a-star
	cost.Set(start, 0)                 // @start
	queue.Push(start, estimate(start)) // @start
	for queue.Len() > 0 {              // @halt
		cell := queue.Pop() // @pop @goal
		if cell == goal {   // @goal
			break // @goal
		}
		for next := range maze.Around(cell) {
			if maze.Open(next) {
				c := cost.At(cell) + maze.Cost(next) // @push @cheaper
				if cost.IsCheaper(next, c) {         // @cheaper
					cost.Set(next, c)                  // @push @cheaper
					parent.Set(next, cell)             // @push @cheaper
					queue.Push(next, c+estimate(next)) // @push @cheaper
				}
			}
		}
	}
	return walkBack(parent)
	// end listing
}

// Estimator counts the moves from a cell to the goal as if there were no walls. No way can cost less.
func Estimator(s *solver.Search) func(Cell) int {
	maze, _, goal := s.Problem()
	abs := func(n int) int { return max(n, -n) }
	// listing: estimate
	estimate := func(cell Cell) int {
		rows := abs(cell.Row - goal.Row)
		cols := abs(cell.Col - goal.Col)
		if maze.Diagonal() {
			return max(rows, cols)
		}
		return rows + cols
	}
	// end listing
	return estimate
}
