package story

import (
	"cmp"
	"fmt"
	"strconv"

	"mazebook/solver"
)

// Trace is a run as a table, the way one would work it on paper.
type Trace struct {
	Head []string
	Rows [][]string
}

// Trace gives a row for each pop of a waiting cell, or for each step along a path. The run must be Small.
func (l *Language) Trace(r *Run) Trace {
	s := r.Searches[0]
	heading := func(name string) string { return l.Word(l.about(s.Algorithm, "page.trace", name)) }
	if s.Algorithm.Container.HoldsPath() {
		return Trace{[]string{l.Word("page.trace.step"), l.Word("page.trace.action"), heading("after")}, l.rowsOfSteps(s)}
	}
	return Trace{[]string{l.Word("page.trace.visit"), heading("popped"), heading("pushed"), heading("after")}, l.rowsOfVisits(s)}
}

func (l *Language) rowsOfSteps(s Search) (rows [][]string) {
	for _, state := range s.states() {
		action := l.Action(s.Job, state)
		if state.Kind == solver.End {
			if s.Algorithm.Container != solver.CallStack || len(state.Held) > 0 {
				break
			}
			// The record has no step of its own for the first call's return, but a student would write one.
			action = l.Say(l.about(s.Algorithm, "action", "pop"), Args{"cell": s.Maze.Start.String()})
		}
		rows = append(rows, []string{strconv.Itoa(state.Number), action, l.Cells(state.Held)})
	}
	return rows
}

func (l *Language) rowsOfVisits(s Search) (rows [][]string) {
	list := func(entries []string) string { return cmp.Or(l.List(entries), l.Word("slide.nothing")) }
	var taken string
	var pushed, held []string
	for _, state := range s.states()[1:] {
		switch entry := s.entry(state.Cell, state.Rank); state.Kind {
		case solver.Pop:
			taken, pushed, rows = entry, nil, append(rows, nil)
		case solver.Push, solver.Cheaper:
			if s.Algorithm.Links == solver.MoveLinks {
				entry = fmt.Sprintf("%s\u00a0%s\u00a0%d", entry, state.From.DirTo(state.Cell), state.Distance)
			}
			pushed = append(pushed, entry)
		default:
			continue
		}
		held = held[:0]
		for i, spot := range state.Held {
			var rank solver.Rank
			if i < len(state.Ranks) {
				rank = state.Ranks[i]
			}
			held = append(held, s.entry(spot.Cell(), rank))
		}
		rows[len(rows)-1] = []string{strconv.Itoa(state.Visits), taken, list(pushed), list(held)}
	}
	return rows
}

// entry writes a cell with the numbers that decide its turn.
func (s Search) entry(cell solver.Cell, rank solver.Rank) string {
	switch s.Algorithm.Labels {
	case solver.CostLabels:
		return fmt.Sprintf("%s\u00a0%d", cell, rank.Distance)
	case solver.EstimateLabels:
		return fmt.Sprintf("%s\u00a0%d+%d", cell, rank.Distance, rank.Estimate)
	default:
		return cell.String()
	}
}
