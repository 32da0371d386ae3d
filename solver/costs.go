package solver

import (
	"cmp"
	"container/heap"
	"slices"
)

// Costs holds the cost of the cheapest way found so far to each cell. A cell that has one counts as marked.
type Costs struct{ s *Search }

// Costs returns a table in which no cell has been reached.
func (s *Search) Costs() Costs {
	s.distances = s.unreachedTable()
	return Costs{s}
}

// At returns the cost so far of a cell that has been reached.
func (c Costs) At(cell Cell) int { return int(c.s.distances[c.s.job.Maze.Index(cell)]) }

// IsCheaper reports whether a way of this cost is the first to the cell, or beats the best so far.
func (c Costs) IsCheaper(cell Cell, cost int) bool {
	best := c.At(cell)
	if best != unreached && best <= cost {
		c.s.grid.refuse(cell, NoCheaper)
		return false
	}
	return true
}

// Set records a way to the cell.
func (c Costs) Set(cell Cell, cost int) {
	c.s.replaced, c.s.distances[c.s.job.Maze.Index(cell)] = c.At(cell), int32(cost)
	c.s.Marks().Add(cell)
}

// PriorityQueue gives back the cell of lowest priority. Among equals it prefers the one with
// less of its priority still an estimate, and then the one pushed first. Its pushes and pops are steps.
type PriorityQueue struct {
	s       *Search
	entries entries
	waiting []bool
	count   int
	taken   entry
}

type entry struct {
	priority, cost, serial int32
	spot                   Spot
}

func (a entry) compare(b entry) int {
	switch {
	case a.priority != b.priority:
		return cmp.Compare(a.priority, b.priority)
	case a.cost != b.cost:
		return cmp.Compare(b.cost, a.cost)
	}
	return cmp.Compare(a.serial, b.serial)
}

// entries is a heap. It is resized directly and mended with heap.Fix, since Push and Pop would allocate.
type entries struct {
	heap.Interface
	all []entry
}

func (e *entries) Len() int           { return len(e.all) }
func (e *entries) Less(i, j int) bool { return e.all[i].compare(e.all[j]) < 0 }
func (e *entries) Swap(i, j int)      { e.all[i], e.all[j] = e.all[j], e.all[i] }

// PriorityQueue returns an empty queue, for a program that keeps Costs.
func (s *Search) PriorityQueue() *PriorityQueue {
	queue := &PriorityQueue{s: s, waiting: make([]bool, len(s.job.Maze.Walls))}
	if s.container = queue; s.yield != nil {
		s.estimates = make([]int32, len(s.job.Maze.Walls))
	}
	return queue
}

// Len is the number of cells that wait.
func (q *PriorityQueue) Len() int { return q.count }

// Push adds a cell whose cost has been set. If it is waiting already, this entry replaces the old one.
func (q *PriorityQueue) Push(cell Cell, priority int) {
	s, kind := q.s, Cheaper
	i := s.job.Maze.Index(cell)
	if !q.waiting[i] {
		q.waiting[i], kind = true, Push
		q.count++
	}
	if s.estimates != nil {
		s.estimates[i] = int32(priority) - s.distances[i]
	}
	q.entries.all = append(q.entries.all, entry{int32(priority), s.distances[i], int32(s.Pushes), pack(cell)})
	heap.Fix(&q.entries, q.entries.Len()-1)
	s.pushed(kind, cell, q.count)
}

// Pop takes the first cell.
func (q *PriorityQueue) Pop() Cell {
	for {
		all := q.entries.all
		first := all[0]
		all[0], q.entries.all = all[len(all)-1], all[:len(all)-1]
		if heap.Fix(&q.entries, 0); !q.isReplaced(first) {
			cell := first.spot.Cell()
			q.waiting[q.s.job.Maze.Index(cell)] = false
			q.count, q.taken = q.count-1, first
			q.s.taken(cell)
			return cell
		}
	}
}

func (q *PriorityQueue) isReplaced(e entry) bool {
	return e.cost != q.s.distances[q.s.job.Maze.Index(e.spot.Cell())]
}

// passedOver reports whether a cell still waits that was pushed before the one last taken.
func (q *PriorityQueue) passedOver() bool {
	return slices.ContainsFunc(q.entries.all, func(e entry) bool { return e.serial < q.taken.serial && !q.isReplaced(e) })
}

func (q *PriorityQueue) describe(state *State) {
	live := slices.DeleteFunc(slices.Clone(q.entries.all), q.isReplaced)
	slices.SortFunc(live, entry.compare)
	for _, e := range live {
		q.s.hold(state, e.spot.Cell())
	}
}
