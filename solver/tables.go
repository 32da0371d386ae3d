package solver

// Marks is the set of marked cells.
type Marks Grid

// Has reports whether the cell is marked, which is a reason to turn it down.
func (m *Marks) Has(cell Cell) bool {
	if *(*Grid)(m).at(cell)&markBit != 0 {
		(*Grid)(m).refuse(cell, Marked)
		return true
	}
	return false
}

// Add marks the cell.
func (m *Marks) Add(cell Cell) { *(*Grid)(m).at(cell) |= markBit }

// Remove unmarks the cell.
func (m *Marks) Remove(cell Cell) { *(*Grid)(m).at(cell) &^= markBit }

// list copies the marks, row by row.
func (m *Marks) list() []bool {
	marks := make([]bool, len(m.maze.Walls))
	for row := range m.maze.Rows {
		cells := (*Grid)(m).row(row)
		into := marks[row*len(cells):][:len(cells)]
		for col, bits := range cells {
			into[col] = bits&markBit != 0
		}
	}
	return marks
}

// Parents remembers from which cell each cell was reached, as two signed numbers of two bits: rows, then columns.
type Parents Grid

// Set records that cell was reached from parent, which must be its neighbour.
func (p *Parents) Set(cell, parent Cell) {
	bits := (*Grid)(p).at(cell)
	*bits = *bits&(1<<parentShift-1) | cellBits((parent.Row-cell.Row)<<2|(parent.Col-cell.Col)&3)<<parentShift
}

// Has reports whether the cell has a parent.
func (p *Parents) Has(cell Cell) bool { return p.Of(cell) != cell }

// Of returns the cell's parent.
func (p *Parents) Of(cell Cell) Cell {
	bits := int8(*(*Grid)(p).at(cell))
	return Cell{cell.Row + int(bits>>6), cell.Col + int(bits<<2>>6)}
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
