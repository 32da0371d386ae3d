package solver

// Marks is the set of marked cells.
type Marks struct {
	grid   *Grid
	cols   int
	marked []bool
}

// Has reports whether the cell is marked, which is a reason to turn it down. The cell must be on the grid.
func (m *Marks) Has(cell Cell) bool {
	marked := m.marked[cell.Row*m.cols+cell.Col]
	if m.grid.watching && marked {
		m.grid.refused = append(m.grid.refused, Refusal{cell, Marked})
	}
	return marked
}

// Add marks the cell.
func (m *Marks) Add(cell Cell) { m.marked[cell.Row*m.cols+cell.Col] = true }

// Remove unmarks the cell.
func (m *Marks) Remove(cell Cell) { m.marked[cell.Row*m.cols+cell.Col] = false }

// Parents remembers from which cell each cell was reached. It keeps a parent's row and column
// relative to the cell's own, which halves the largest table of a search.
type Parents struct {
	cols    int
	offsets []offset // zero means no parent
}

type offset struct{ rows, cols int8 }

// Set records that cell was reached from parent, which must be its neighbour.
func (p *Parents) Set(cell, parent Cell) {
	p.offsets[cell.Row*p.cols+cell.Col] = offset{int8(parent.Row - cell.Row), int8(parent.Col - cell.Col)}
}

// Has reports whether the cell has a parent.
func (p *Parents) Has(cell Cell) bool { return p.Of(cell) != cell }

// Of returns the cell's parent.
func (p *Parents) Of(cell Cell) Cell {
	stored := p.offsets[cell.Row*p.cols+cell.Col]
	return Cell{cell.Row + int(stored.rows), cell.Col + int(stored.cols)}
}

// Table holds one value for each cell.
type Table[T Dir | int32] struct {
	cols   int
	values []T
}

func newTable[T Dir | int32](maze *Maze) *Table[T] {
	return &Table[T]{maze.Cols, make([]T, len(maze.Walls))}
}

// At returns the cell's value.
func (t *Table[T]) At(cell Cell) T { return t.values[cell.Row*t.cols+cell.Col] }

// Set changes the cell's value.
func (t *Table[T]) Set(cell Cell, value T) { t.values[cell.Row*t.cols+cell.Col] = value }
