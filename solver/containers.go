package solver

import "slices"

// container is where a search keeps its cells.
type container interface {
	// describe copies the cells into a state, from the bottom or the front.
	describe(*State)
}

// Stack is last in, first out. Its pushes and pops are steps.
type Stack struct {
	s     *Search
	spots []Spot
}

// Len is the number of cells on the stack, which is also the index of its next free slot.
func (k *Stack) Len() int { return len(k.spots) }

// Top returns the newest cell and leaves it there.
func (k *Stack) Top() Cell { return k.spots[len(k.spots)-1].Cell() }

// Cells lists the stack from the bottom up.
func (k *Stack) Cells() Path { return Unpack(k.spots) }

// Push puts a cell on top.
func (k *Stack) Push(cell Cell) {
	if k.s.job.Algorithm.Container == CallStack {
		k.s.allowCall(k.s.job.Budget, len(k.spots))
	}
	k.spots = append(k.spots, pack(cell))
	k.s.pushed(Push, cell, len(k.spots))
}

// Pop takes the top cell off.
func (k *Stack) Pop() Cell {
	cell := k.Top()
	if k.spots = k.spots[:len(k.spots)-1]; k.s.holdsPath {
		k.s.backedOut(cell, k.spots)
	} else {
		k.s.taken(cell)
	}
	return cell
}

func (k *Stack) describe(state *State) { state.Held = slices.Clone(k.spots) }

// Queue is first in, first out. Its pushes and pops are steps.
type Queue struct {
	s *Search
	ring
}

// Len is the number of cells that wait.
func (q *Queue) Len() int { return q.count }

// Push adds a cell at the back. It lies one move further out than the cell being visited.
func (q *Queue) Push(cell Cell) {
	s := q.s
	if q.push(cell); s.unwatched {
		s.tallyPush(q.count)
		s.count(Push)
		return
	}
	if s.distances != nil {
		s.distances[s.job.Maze.Index(cell)] = int32(s.layer + min(1, s.Visits))
	}
	s.pushed(Push, cell, q.count)
}

// Pop takes the cell at the front.
func (q *Queue) Pop() Cell {
	s, cell := q.s, q.pop()
	if s.unwatched {
		s.visit(cell)
		s.count(Pop)
	} else {
		s.taken(cell)
	}
	return cell
}

// PopBack takes the cell at the back, as a deque allows.
func (q *Queue) PopBack() Cell {
	cell := q.at(q.count - 1)
	q.count--
	q.s.taken(cell)
	return cell
}

func (q *Queue) describe(state *State) {
	for i := range q.count {
		q.s.hold(state, q.at(i))
	}
	state.RingSlots, state.RingHead = len(q.slots), q.head
}

// Trail collects the cells of the walk back from the goal. Each is a step.
type Trail struct {
	s     *Search
	spots []Spot // only ever appended to, so states can share it
}

// Add appends a cell.
func (t *Trail) Add(cell Cell) {
	t.spots = append(t.spots, pack(cell))
	t.s.hopped(cell)
}

// Reversed turns the trail round, so that it runs from the start to the goal.
func (t *Trail) Reversed() Path {
	path := Unpack(t.spots)
	slices.Reverse(path)
	return path
}

// Found collects the paths of a search that looks for them all. Each is a step.
type Found struct{ s *Search }

// Add notes the path that the stack holds now.
func (f Found) Add(path *Stack) { f.s.foundPath(path.spots) }

// Shortest returns the first of the shortest paths added, or nil.
func (f Found) Shortest() Path { return f.s.path }
