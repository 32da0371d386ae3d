package solver

// Spot is a Cell in a quarter of the space, for tables as large as the maze.
type Spot struct{ row, col int16 }

func pack(c Cell) Spot { return Spot{int16(c.Row), int16(c.Col)} }

// Cell unpacks the spot.
func (s Spot) Cell() Cell { return Cell{int(s.row), int(s.col)} }

// Pack turns cells into spots.
func Pack(cells []Cell) []Spot {
	spots := make([]Spot, len(cells))
	for i, cell := range cells {
		spots[i] = pack(cell)
	}
	return spots
}

// Unpack turns spots into cells.
func Unpack(spots []Spot) Path {
	cells := make(Path, len(spots))
	for i, spot := range spots {
		cells[i] = spot.Cell()
	}
	return cells
}

// Revisits reports whether a cell is among the spots twice.
func Revisits(spots []Spot) bool {
	seen := make(map[Spot]bool, len(spots))
	for _, spot := range spots {
		seen[spot] = true
	}
	return len(seen) < len(spots)
}
