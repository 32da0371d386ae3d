package solver

// Grid is the maze as a search sees it. It notes the neighbours that are turned down.
type Grid struct {
	s       *Search
	maze    Maze
	offsets [4]Cell
}

// Around lists a cell's four neighbours in the search's order, open or not.
func (g *Grid) Around(c Cell) (around [4]Cell) {
	for i, offset := range &g.offsets {
		around[i] = Cell{c.Row + offset.Row, c.Col + offset.Col}
	}
	return around
}

// Open reports whether the cell is on the grid and not a wall.
func (g *Grid) Open(cell Cell) bool {
	open := g.maze.Open(cell)
	if g.s.watching {
		g.s.lookedAt(cell, open)
	}
	return open
}

// Marks is the set of marked cells.
type Marks struct {
	s      *Search
	cols   int
	marked []bool
}

// Has reports whether the cell is marked. The cell must be on the grid.
func (m *Marks) Has(cell Cell) bool { m.s.looked(); return m.has(cell) }

func (m *Marks) has(cell Cell) bool {
	marked := m.marked[cell.Row*m.cols+cell.Col]
	if marked && m.s.watching {
		m.s.refuse(cell, Marked)
	}
	return marked
}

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
	p.spots[cell.Row*p.cols+cell.Col] = pack(Cell{parent.Row + 1, parent.Col})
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
