// Package solver holds the mazes, the searches and the record of their steps.
// It knows no words and no pixels.
package solver

import "strconv"

// MaxSide is the most rows, and the most columns, that a maze may have.
const MaxSide = 4096

// Cell is a place on the grid, counted from 0 at the top left.
type Cell struct{ Row, Col int }

func (c Cell) String() string { return "(" + strconv.Itoa(c.Row) + ", " + strconv.Itoa(c.Col) + ")" }

// Short writes the cell in the least room.
func (c Cell) Short() string { return strconv.Itoa(c.Row) + "," + strconv.Itoa(c.Col) }

// Path is a walk from the start to the goal, both included. Nil means no path.
type Path []Cell

// Moves is the length of the path.
func (p Path) Moves() int { return len(p) - 1 }

// Maze is a grid of walls and open cells with a start and a goal.
type Maze struct {
	Rows, Cols  int
	Walls       []bool // row by row; see Index
	Start, Goal Cell

	Costs    []uint8 // of entering each cell, 1 to 9; nil if the maze has no costs
	Fences   []Fence // each cell's thin walls; nil if the maze is not of that kind
	Diagonal bool    // eight moves in place of four
}

// OpenMaze returns a maze with no walls, from the top left to the bottom right.
func OpenMaze(rows, cols int) *Maze {
	return &Maze{Rows: rows, Cols: cols, Walls: make([]bool, rows*cols), Goal: Cell{rows - 1, cols - 1}}
}

// Index is the cell's place in a table that lists the grid row by row.
func (m *Maze) Index(cell Cell) int { return cell.Row*m.Cols + cell.Col }

// CellAt undoes Index.
func (m *Maze) CellAt(index int) Cell { return Cell{index / m.Cols, index % m.Cols} }

// listing: open

// Inside reports whether the cell is on the grid.
func (m *Maze) Inside(cell Cell) bool {
	return 0 <= cell.Row && cell.Row < m.Rows &&
		0 <= cell.Col && cell.Col < m.Cols
}

// Open reports whether we may stand on the cell.
func (m *Maze) Open(cell Cell) bool {
	return m.Inside(cell) && !m.Walls[m.Index(cell)]
}

// end listing

// OpenCells counts the cells that are not walls.
func (m *Maze) OpenCells() int {
	count := 0
	for _, wall := range m.Walls {
		if !wall {
			count++
		}
	}
	return count
}
