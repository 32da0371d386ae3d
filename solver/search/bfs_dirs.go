package search

import "mazebook/solver"

// BFSDirs is BFS that keeps the move into each cell, in place of its parent.
var BFSDirs = &solver.Algorithm{
	ID: "bfs-dirs", Program: bfsDirs, Listings: []string{"bfs-dirs", "retrace"},
	Order:     solver.Order{solver.Right, solver.Left, solver.Down, solver.Up},
	Container: solver.WaitingQueue, Promise: solver.FewestMoves, Labels: solver.DistanceLabels, Links: solver.MoveLinks,
}

func bfsDirs(s *solver.Search) Path {
	maze, start, goal := s.Problem()
	queue, marks := s.Queue(), s.Marks()
	came, moves, retrace := s.Directions(), s.Numbers(), retracer{goal, s.Trail()}.retrace
	// listing: bfs-dirs
	marks.Add(start)      // @start
	queue.Push(start)     // @start
	for queue.Len() > 0 { // @halt
		cell := queue.Pop() // @pop @goal
		if cell == goal {   // @goal
			return retrace(came, moves.At(goal)) // @goal
		}
		for dir := range maze.Moves(cell) {
			next := cell.Move(dir)
			if maze.Open(next) && !marks.Has(next) {
				marks.Add(next)                   // @push
				came.Set(next, dir)               // @push
				moves.Set(next, moves.At(cell)+1) // @push
				queue.Push(next)                  // @push
			}
		}
	}
	return nil // @no-path
	// end listing
}

type retracer struct {
	goal Cell
	path *solver.Trail
}

func (r retracer) retrace(came *solver.Table[solver.Dir], moves int32) Path {
	goal, path := r.goal, r.path
	// listing: retrace
	// retrace(came, moves)
	cell := goal   // @trail
	path.Add(cell) // @trail
	for range moves {
		dir := came.At(cell)             // @hop
		cell = cell.Move(dir.Opposite()) // @hop
		path.Add(cell)                   // @hop
	}
	return path.Reversed() // @end
	// end listing
}
