package mazefile

import (
	"cmp"
	"fmt"
	"slices"

	"mazebook/solver"
)

// namedEnds picks a mention for each end that has one: if possible, one that differs from the usual cell.
// One that is not sure stands for an end that nothing else names, and must lie in the grid.
func (f *file) namedEnds(g *grid, usual [2]solver.Cell) (ends [2]*mention) {
	var unsure []mention
	taken := map[int]bool{}
	isNamed := func(cell solver.Cell) bool {
		return slices.ContainsFunc(ends[:], func(end *mention) bool { return end != nil && end.cell == cell })
	}
	for _, form := range cellForms {
		for _, m := range f.mentions(form) {
			switch r := slices.Index(usual[:], m.cell); {
			case taken[m.numbersAt] || isNamed(m.cell): // as when both ends' variables begin at 0
			case form.sure && (ends[m.role] == nil || ends[m.role].cell == usual[m.role]):
				ends[m.role] = &m
			case !form.sure && r >= 0 && (!m.paired || role(r) == m.role):
				ends[r] = cmp.Or(ends[r], &m)
			case !form.sure:
				unsure = append(unsure, m)
			}
			taken[m.numbersAt] = true
		}
	}
	for _, m := range unsure {
		fromOne := m.paired && !isNamed(solver.Cell{})
		inside := fromOne || m.cell.Row < g.rows && m.cell.Col < g.cols || m.cell.Col < g.rows && m.cell.Row < g.cols
		if ends[m.role] != nil {
			m.role = goal
		}
		if ends[m.role] == nil && inside && !isNamed(m.cell) {
			ends[m.role] = &m
		}
	}
	return ends
}

// refuseNamedEnds stops a default from standing in for an end that the text around the maze puts elsewhere.
// Such numbers are only proposed, since they may count from 0 or 1, and give the row or the column first.
func (f *file) refuseNamedEnds(g *grid, key legend, given [2]end, usual [2]solver.Cell, usable bool) *Error {
	var wanted [2]bool
	var roles []string
	pairs, place := usual, nowhere
	for r, m := range f.namedEnds(g, usual) {
		if wanted[r] = m != nil && given[r].rule == ""; wanted[r] && (m.cell != usual[r] || !usable) {
			pairs[r], roles = m.cell, append(roles, "a "+role(r).String())
			if place == nowhere {
				place = m.at
			}
		}
	}
	if place == nowhere {
		return nil
	}
	guesses := countings(pairs, wanted)
	if reversed := key.reversed(); key.numbers && len(reversed) > 0 {
		guesses = slices.Insert(guesses, 1, Proposal{reversed[0].If + " and " + guesses[0].If, guesses[0].Flags.With(reversed[0].Flags)})
	}
	return f.refuse(place, fmt.Sprintf("this names %s, but not how the numbers count", listed(roles)), "mark the ends with S and G", guesses...)
}
