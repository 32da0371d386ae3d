package judge

import (
	"slices"

	"mazebook/solver"
)

// A cut makes a simpler copy of a maze. It is put off, since a large maze has thousands of them.
type cut func() *solver.Maze

// cuts lists the ways to take rows, columns or walls out of a maze: many at once, and at last one at a time.
// A row or column that holds the start or the goal stays.
func cuts(m *solver.Maze) (all []cut) {
	for size := max(m.Rows, m.Cols) / 2; size > 0; size /= 2 {
		for _, part := range spans(m.Rows, size, m.Start.Row, m.Goal.Row) {
			all = append(all, func() *solver.Maze { return without(m, part, span{}) })
		}
		for _, part := range spans(m.Cols, size, m.Start.Col, m.Goal.Col) {
			all = append(all, func() *solver.Maze { return without(m, span{}, part) })
		}
	}
	var walls []int // and dear cells
	for i, wall := range m.Walls {
		if wall || m.Cost(m.CellAt(i)) > 1 {
			walls = append(walls, i)
		}
	}
	for size := len(walls); size > 0; size /= 2 {
		for some := range slices.Chunk(walls, size) {
			all = append(all, func() *solver.Maze {
				opened := without(m, span{}, span{})
				for _, i := range some {
					if opened.Walls[i] = false; m.Costs != nil {
						opened.Costs[i] = 1
					}
				}
				return opened
			})
		}
	}
	return all
}

// span is some consecutive rows or columns.
type span struct{ first, size int }

func (s span) holds(i int) bool { return s.first <= i && i < s.first+s.size }

// renumber gives the place of a row or column once the span has gone.
func (s span) renumber(i int) int {
	if i >= s.first {
		return i - s.size
	}
	return i
}

func spans(length, size, start, goal int) (all []span) {
	for s := (span{0, size}); s.first+size <= length; s.first++ {
		if !s.holds(start) && !s.holds(goal) {
			all = append(all, s)
			s.first += size - 1
		}
	}
	return all
}

func without(m *solver.Maze, rows, cols span) *solver.Maze {
	less := solver.OpenMaze(m.Rows-rows.size, m.Cols-cols.size)
	place := func(c solver.Cell) solver.Cell {
		return solver.Cell{Row: rows.renumber(c.Row), Col: cols.renumber(c.Col)}
	}
	copyCells(less, m, func(c solver.Cell) (solver.Cell, bool) { return place(c), !rows.holds(c.Row) && !cols.holds(c.Col) })
	return less
}

// copyCells puts each cell that is kept in its new place. The start and the goal must be kept.
func copyCells(to, from *solver.Maze, place func(solver.Cell) (at solver.Cell, kept bool)) {
	if from.Costs != nil {
		to.Costs = slices.Repeat([]uint8{1}, len(to.Walls))
	}
	for i, wall := range from.Walls {
		if at, kept := place(from.CellAt(i)); kept {
			if to.Walls[to.Index(at)] = wall; from.Costs != nil {
				to.Costs[to.Index(at)] = from.Costs[i]
			}
		}
	}
	to.Start, _ = place(from.Start)
	to.Goal, _ = place(from.Goal)
}
