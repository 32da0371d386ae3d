package solver

import "iter"

// Grid is the maze as a search sees it. It keeps the latest neighbours looked at, of which
// there are at most four between two steps; any that was not then pushed was turned down.
type Grid struct {
	maze    Maze
	offsets [4]Cell
	seen    [4]Cell
	looks   uint
}

// Around lists a cell's four neighbours in the search's order, open or not.
func (g *Grid) Around(c Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for _, offset := range &g.offsets {
			if !yield(Cell{c.Row + offset.Row, c.Col + offset.Col}) {
				return
			}
		}
	}
}

// Open reports whether the cell is on the grid and not a wall.
func (g *Grid) Open(cell Cell) bool {
	g.seen[g.looks%4] = cell
	g.looks++
	return g.maze.Open(cell)
}

// Marks is the set of marked cells.
type Marks struct {
	s      *Search
	cols   int
	marked []bool
}

// Has reports whether the cell is marked. The cell must be on the grid.
func (m *Marks) Has(cell Cell) bool { return m.marked[cell.Row*m.cols+cell.Col] }

// Add marks the cell.
func (m *Marks) Add(cell Cell) { m.s.changed(); m.marked[cell.Row*m.cols+cell.Col] = true }

// Remove unmarks the cell.
func (m *Marks) Remove(cell Cell) { m.s.changed(); m.marked[cell.Row*m.cols+cell.Col] = false }

// Parents remembers from which cell each cell was reached. It keeps a parent's row and column
// relative to the cell's own, which halves the largest table of a search.
type Parents struct {
	s       *Search
	cols    int
	offsets []offset // zero means no parent
}

type offset struct{ rows, cols int8 }

// Set records that cell was reached from parent, which must be its neighbour.
func (p *Parents) Set(cell, parent Cell) {
	p.s.changed()
	p.offsets[cell.Row*p.cols+cell.Col] = offset{int8(parent.Row - cell.Row), int8(parent.Col - cell.Col)}
}

// Has reports whether the cell has a parent.
func (p *Parents) Has(cell Cell) bool { return p.Of(cell) != cell }

// Of returns the cell's parent.
func (p *Parents) Of(cell Cell) Cell {
	stored := p.offsets[cell.Row*p.cols+cell.Col]
	return Cell{cell.Row + int(stored.rows), cell.Col + int(stored.cols)}
}

// table holds one value for each cell.
type table[T Dir | int32] struct {
	s      *Search
	cols   int
	values []T
}

func newTable[T Dir | int32](s *Search) *table[T] {
	return &table[T]{s, s.job.Maze.Cols, make([]T, len(s.job.Maze.Walls))}
}

func (t *table[T]) At(cell Cell) T { return t.values[cell.Row*t.cols+cell.Col] }

func (t *table[T]) Set(cell Cell, value T) {
	t.s.changed()
	t.values[cell.Row*t.cols+cell.Col] = value
}
