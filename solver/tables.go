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
		for i := 0; i < len(g.offsets) && yield(Cell{c.Row + g.offsets[i].Row, c.Col + g.offsets[i].Col}); i++ {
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

// Parents remembers from which cell each cell was reached.
type Parents struct {
	s     *Search
	cols  int
	spots []Spot // the row is stored plus 1, so that 0 means no parent
}

// Set records that cell was reached from parent.
func (p *Parents) Set(cell, parent Cell) {
	p.s.changed()
	p.spots[cell.Row*p.cols+cell.Col] = Spot{int16(parent.Row + 1), int16(parent.Col)}
}

// Has reports whether the cell has a parent.
func (p *Parents) Has(cell Cell) bool { return p.Of(cell).Row >= 0 }

// Of returns the cell's parent.
func (p *Parents) Of(cell Cell) Cell {
	stored := p.spots[cell.Row*p.cols+cell.Col].Cell()
	return Cell{stored.Row - 1, stored.Col}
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
