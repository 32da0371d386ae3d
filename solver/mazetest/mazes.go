// Package mazetest gives tests random mazes of every kind, and a second, plain account of each search to hold the real one against.
package mazetest

import (
	"math/rand/v2"

	"mazebook/solver"
)

// Random returns a maze of up to so many rows and columns. Half have blocks, a third thin walls, a third diagonals, half costs.
func Random(random *rand.Rand, side int) *solver.Maze {
	m := solver.OpenMaze(1+random.IntN(side), 1+random.IntN(side))
	blocks, thin, costs := random.IntN(2) == 0, random.IntN(3) == 0, random.IntN(2) == 0
	m.Diagonal = random.IntN(3) == 0
	for i := range m.Walls {
		m.Walls[i] = (blocks || !thin) && random.IntN(10) < 3
		if thin {
			m.Fences = append(m.Fences, solver.Fence(random.IntN(4)&random.IntN(4)))
		}
		if costs {
			m.Costs = append(m.Costs, []uint8{1, 1, 1, 2, 3, 9}[random.IntN(6)])
		}
	}
	m.Start, m.Goal = m.CellAt(random.IntN(len(m.Walls))), m.CellAt(random.IntN(len(m.Walls)))
	m.Walls[m.Index(m.Start)], m.Walls[m.Index(m.Goal)] = false, false
	return m
}

// Around lists the cells that a search looks at from a cell.
func Around(m *solver.Maze, cell solver.Cell, order solver.Order) (cells []solver.Cell) {
	for _, letter := range order.String() {
		move := map[rune][2]int{'R': {0, 1}, 'D': {1, 0}, 'L': {0, -1}, 'U': {-1, 0}}[letter]
		cells = append(cells, solver.Cell{Row: cell.Row + move[0], Col: cell.Col + move[1]})
		if m.Diagonal { // the same move, and one a right turn from it
			cells = append(cells, solver.Cell{Row: cell.Row + move[0] + move[1], Col: cell.Col + move[1] - move[0]})
		}
	}
	return cells
}

// Bar says what stops a move, or is 0.
func Bar(m *solver.Maze, from, to solver.Cell) solver.Reason {
	if to.Row < 0 || to.Col < 0 || to.Row >= m.Rows || to.Col >= m.Cols {
		return solver.OffGrid
	}
	top, left, bottom, right := min(from.Row, to.Row), min(from.Col, to.Col), max(from.Row, to.Row), max(from.Col, to.Col)
	across := func(row int) bool { return left < right && m.Fences[row*m.Cols+left]&solver.FenceRight != 0 }
	down := func(col int) bool { return top < bottom && m.Fences[top*m.Cols+col]&solver.FenceBelow != 0 }
	if m.Walls[m.Index(to)] || m.Fences != nil && (across(from.Row) || down(to.Col)) && (down(from.Col) || across(to.Row)) {
		return solver.Wall
	}
	return 0
}
