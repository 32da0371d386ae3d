package solver

import (
	"iter"
	"slices"
)

// Grid is the maze as a search sees it. While a step is watched, it notes the neighbours that are turned down.
type Grid struct {
	cells  []cellBits // with a rim of OffGrid, so that no test of bounds is needed
	stride int
	origin int // the index of (0, 0)

	watching bool
	careful  bool // watching, or among thin walls
	offered  Cell // the neighbour last yielded, if careful
	refused  []Refusal

	maze    *Maze
	dirs    []Dir
	offsets []Cell
}

// cellBits is all that a search knows of a cell. A large search waits on memory, so its tables share one byte.
type cellBits uint8

const (
	barBits     cellBits = 3 // the Reason why the cell can't be entered, or 0
	markBit     cellBits = 4
	parentShift          = 4
)

func newGrid(job Job) Grid {
	maze := job.Maze
	g := Grid{maze: maze, dirs: maze.Moves(job.Order), stride: maze.Cols + 2, origin: maze.Cols + 3, careful: maze.Fences != nil}
	for _, dir := range g.dirs {
		g.offsets = append(g.offsets, offsets[dir])
	}
	g.cells = slices.Repeat([]cellBits{cellBits(OffGrid)}, (maze.Rows+2)*g.stride)
	for row := range maze.Rows {
		cells := g.row(row)
		for col, wall := range maze.Walls[row*maze.Cols:][:len(cells)] {
			var bar cellBits
			if wall {
				bar = cellBits(Wall)
			}
			cells[col] = bar
		}
	}
	return g
}

func (g *Grid) at(cell Cell) *cellBits { return &g.cells[cell.Row*g.stride+cell.Col+g.origin] }

func (g *Grid) row(row int) []cellBits { return g.cells[row*g.stride+g.origin:][:g.maze.Cols] }

// Around lists a cell's neighbours in the search's order, open or not, but none behind a thin wall.
func (g *Grid) Around(c Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for _, offset := range g.offsets {
			next := Cell{c.Row + offset.Row, c.Col + offset.Col}
			if g.careful && !g.offer(c, next) {
				continue
			}
			if !yield(next) {
				return
			}
		}
	}
}

// Moves is Around as directions.
func (g *Grid) Moves(c Cell) iter.Seq[Dir] {
	return func(yield func(Dir) bool) {
		for _, dir := range g.dirs {
			if (!g.careful || g.offer(c, c.Move(dir))) && !yield(dir) {
				return
			}
		}
	}
}

func (g *Grid) offer(from, next Cell) bool {
	g.offered = next
	fenced := g.maze.Fenced(from, next)
	if fenced {
		g.refuse(next, Wall)
	}
	return !fenced
}

// Open reports whether a cell, or a neighbour of one, is on the grid and not a wall.
func (g *Grid) Open(cell Cell) bool {
	if bar := Reason(*g.at(cell) & barBits); bar != 0 {
		g.refuse(cell, bar)
		return false
	}
	return true
}

// Cost is what it costs to enter an open cell.
func (g *Grid) Cost(cell Cell) int { return g.maze.Cost(cell) }

// Diagonal reports whether there are eight moves.
func (g *Grid) Diagonal() bool { return g.maze.Diagonal }

func (g *Grid) refuse(cell Cell, why Reason) {
	if g.watching {
		g.refused = append(g.refused, Refusal{cell, why})
	}
}
