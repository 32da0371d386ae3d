package story

import (
	"slices"

	"mazebook/solver"
)

// Cost is the measures by which searches are compared. Moves is -1 with no path.
type Cost struct{ Moves, Visits, Peak, Paths int }

// CostOf reads the measures off a result.
func CostOf(r *solver.Result) Cost { return Cost{r.Path.Moves(), r.Visits, r.Peak, r.Paths} }

// Spread is the range of each measure over all 24 neighbour orders.
type Spread struct{ Least, Most Cost }

// everyOrder calls try with the search under each of the 24 orders.
func (s Search) everyOrder(try func(Search)) {
	for _, order := range solver.Orders() {
		job := s.Job
		job.Order = order
		try(Search{job, job.Solve()})
	}
}

// Spread runs the search under every order.
func (s Search) Spread() Spread {
	least, most := CostOf(s.Result), CostOf(s.Result)
	s.everyOrder(func(other Search) {
		c := CostOf(other.Result)
		least = Cost{min(least.Moves, c.Moves), min(least.Visits, c.Visits), min(least.Peak, c.Peak), min(least.Paths, c.Paths)}
		most = Cost{max(most.Moves, c.Moves), max(most.Visits, c.Visits), max(most.Peak, c.Peak), max(most.Paths, c.Paths)}
	})
	return Spread{least, most}
}

// Quick reports whether running the search 24 times over is cheap.
func (s Search) Quick() bool { return s.Complete() && s.Steps+len(s.Maze.Walls) <= 100_000 }

// LayeredOrders counts the orders under which the search visits cells in order of their true distance.
func (s Search) LayeredOrders() (count int) {
	distance := map[solver.Cell]int{}
	s.everyOrder(func(other Search) {
		var met []int
		for _, cell := range other.visitOrder() {
			if _, known := distance[cell]; !known {
				maze := *s.Maze
				maze.Goal = cell
				distance[cell] = solver.Job{Algorithm: solver.BFS, Maze: &maze}.Solve().Path.Moves()
			}
			met = append(met, distance[cell])
		}
		if slices.IsSorted(met) {
			count++
		}
	})
	return count
}

// queueSpread is the widest gap, at any step, between the distances of two cells in the container.
func (s Search) queueSpread() (widest int) {
	for state := range s.Trace(solver.FirstSteps(s.Steps)) {
		var held []int32
		for _, spot := range state.Held {
			if state.Distance != nil {
				held = append(held, state.Distance[s.Maze.Index(spot.Cell())])
			}
		}
		if len(held) > 0 {
			widest = max(widest, int(slices.Max(held)-slices.Min(held)))
		}
	}
	return widest
}
