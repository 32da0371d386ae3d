package story

import (
	"math"
	"slices"

	"mazebook/solver"
	"mazebook/solver/search"
)

// everyOrder calls try with the search under each of the 24 orders.
func (s Search) everyOrder(try func(Search)) {
	for _, order := range solver.Orders() {
		job := s.Job
		job.Order = order
		try(Search{job, job.Solve()})
	}
}

// movesRange is the fewest and the most moves in the search's path, under any order.
func (s Search) movesRange() (fewest, most int) {
	fewest, most = s.Path.Moves(), s.Path.Moves()
	s.everyOrder(func(other Search) { fewest, most = min(fewest, other.Path.Moves()), max(most, other.Path.Moves()) })
	return fewest, most
}

// Quick reports whether running the search 24 times over is cheap.
func (s Search) Quick() bool { return s.Complete() && s.Steps+len(s.Maze.Walls) <= 100_000 }

// LayeredOrders counts the orders under which the search visits cells in order of their true distance. The maze must be small.
func (s Search) LayeredOrders() (count int) {
	flood := solver.Job{Algorithm: search.BFS, Maze: s.Maze, Exhaust: true}
	distances := Search{flood, flood.Solve()}.At(math.MaxInt).Distances
	for _, order := range solver.Orders() {
		job := s.Job
		job.Order = order
		if slices.IsSortedFunc(job.Visited(), func(a, b solver.Cell) int { return int(distances[s.Maze.Index(a)] - distances[s.Maze.Index(b)]) }) {
			count++
		}
	}
	return count
}

// queueSpread is the widest gap, at any step, between the distances of two cells in the container.
func (s Search) queueSpread() (widest int) {
	for state := range s.Trace(solver.FirstSteps(s.Steps)) {
		if len(state.Ranks) > 0 {
			byDistance := func(a, b solver.Rank) int { return a.Distance - b.Distance }
			widest = max(widest, slices.MaxFunc(state.Ranks, byDistance).Distance-slices.MinFunc(state.Ranks, byDistance).Distance)
		}
	}
	return widest
}

// regions numbers, from 1, the parts of the maze that are cut off from each other, by filling each in turn.
func regions(m *solver.Maze) (numbers []int32, count int32) {
	numbers, maze := make([]int32, len(m.Walls)), *m
	for i, wall := range m.Walls {
		if wall || numbers[i] > 0 {
			continue
		}
		maze.Start, count = m.CellAt(i), count+1
		for _, cell := range (solver.Job{Algorithm: search.StackDFS, Maze: &maze, Exhaust: true}).Visited() {
			numbers[m.Index(cell)] = count
		}
	}
	return numbers, count
}
