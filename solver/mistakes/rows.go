package mistakes

import (
	"slices"

	"mazebook/solver"
)

// markRows reads marks as from an array of rows, which is how students keep them.
// In one flat table, a cell just off the side would pass for the end of another row.
type markRows struct {
	*solver.Marks
	rows [][]struct{}
}

func newMarkRows(s *solver.Search) markRows {
	rows, cols := s.Size()
	return markRows{s.Marks(), slices.Repeat([][]struct{}{make([]struct{}, cols)}, rows)}
}

func (m markRows) Has(cell Cell) bool {
	_ = m.rows[cell.Row][cell.Col]
	return m.Marks.Has(cell)
}
