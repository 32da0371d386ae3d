package solver

import "slices"

// ring is a queue in an array whose end joins its beginning.
type ring struct {
	slots       []Cell
	head, count int
}

// firstSlots is small so that the lessons' mazes show the ring wrapping.
const firstSlots = 4

// listing: ring

func (r *ring) push(cell Cell) {
	if r.count == len(r.slots) {
		r.grow()
	}
	r.slots[r.wrap(r.head+r.count)] = cell
	r.count++
}

func (r *ring) pop() Cell {
	cell := r.slots[r.head]
	r.head = r.wrap(r.head + 1)
	r.count--
	return cell
}

func (r *ring) wrap(index int) int {
	if index >= len(r.slots) {
		return index - len(r.slots)
	}
	return index
}

// end listing

func (r *ring) grow() {
	spare := make([]Cell, max(firstSlots, len(r.slots)))
	r.slots, r.head = slices.Concat(r.slots[r.head:], r.slots[:r.head], spare), 0
}

// at returns the cell i places from the front.
func (r *ring) at(i int) Cell { return r.slots[r.wrap(r.head+i)] }
