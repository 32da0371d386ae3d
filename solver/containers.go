package solver

import "slices"

// Spot is a Cell in a quarter of the space, for tables as large as the maze.
type Spot struct{ row, col int16 }

func pack(c Cell) Spot { return Spot{int16(c.Row), int16(c.Col)} }

// Cell unpacks the spot.
func (s Spot) Cell() Cell { return Cell{int(s.row), int(s.col)} }

// Pack turns cells into spots.
func Pack(cells []Cell) []Spot {
	spots := make([]Spot, len(cells))
	for i, cell := range cells {
		spots[i] = pack(cell)
	}
	return spots
}

// Unpack turns spots into cells.
func Unpack(spots []Spot) Path {
	cells := make(Path, len(spots))
	for i, spot := range spots {
		cells[i] = spot.Cell()
	}
	return cells
}

// Stack is last in, first out. Its pushes and pops are steps.
type Stack struct {
	s     *Search
	spots []Spot
}

// Len is the number of cells on the stack, which is also the index of its next free slot.
func (k *Stack) Len() int { k.s.looked(); return len(k.spots) }

// Top returns the newest cell and leaves it there.
func (k *Stack) Top() Cell { return k.spots[len(k.spots)-1].Cell() }

// Cells lists the stack from the bottom up.
func (k *Stack) Cells() Path { k.s.looked(); return Unpack(k.spots) }

// Push puts a cell on top.
func (k *Stack) Push(cell Cell) { k.s.changed(); k.push(cell) }

func (k *Stack) push(cell Cell) {
	k.s.allowPush(len(k.spots))
	k.spots = append(k.spots, pack(cell))
	k.s.pushed(cell, len(k.spots))
}

// Pop takes the top cell off.
func (k *Stack) Pop() Cell {
	k.s.changed()
	cell := k.Top()
	k.spots = k.spots[:len(k.spots)-1]
	k.s.popped(cell, len(k.spots))
	return cell
}

// Queue is first in, first out. Its pushes and pops are steps.
type Queue struct {
	s *Search
	ring
}

// Len is the number of cells that wait.
func (q *Queue) Len() int { q.s.looked(); return q.count }

// Push adds a cell at the back.
func (q *Queue) Push(cell Cell) {
	q.s.changed()
	q.push(cell)
	q.s.pushed(cell, q.count)
}

// Pop takes the cell at the front.
func (q *Queue) Pop() Cell {
	q.s.changed()
	cell := q.pop()
	q.s.popped(cell, q.count)
	return cell
}

// Trail collects the cells of the walk back from the goal. Each is a step.
type Trail struct {
	s     *Search
	spots []Spot // only ever appended to, so states can share it
}

// Add appends a cell.
func (t *Trail) Add(cell Cell) {
	t.s.changed()
	t.spots = append(t.spots, pack(cell))
	t.s.hopped(cell)
}

// Reversed turns the trail round, so that it runs from the start to the goal.
func (t *Trail) Reversed() Path {
	t.s.looked()
	path := Unpack(t.spots)
	slices.Reverse(path)
	return path
}

// Found collects the paths of a search that looks for them all. Each is a step.
type Found struct{ s *Search }

// Add notes the path that the stack holds now.
func (f Found) Add(path *Stack) { f.s.changed(); f.s.foundPath(path.spots) }

// Shortest returns the first of the shortest paths added, or nil.
func (f Found) Shortest() Path { f.s.looked(); return f.s.result.Path }
