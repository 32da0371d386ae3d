package story

import (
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
	after := l.Word(l.about(s.Algorithm, "page.trace", "after"))
	list := func(spots []solver.Spot) string { return l.Cells(spots) }
	if s.Algorithm.Container.HoldsPath() {
		trace := Trace{Head: []string{l.Word("page.trace.step"), l.Word("page.trace.action"), after}}
		for _, state := range s.states() {
			if state.Kind != solver.End {
				trace.Rows = append(trace.Rows, []string{strconv.Itoa(state.Number), l.Action(s.Job, state), list(state.Held)})
			}
		}
		return trace
	}
	trace := Trace{Head: []string{
		l.Word("page.trace.visit"), l.Word(l.about(s.Algorithm, "page.trace", "popped")), l.Word(l.about(s.Algorithm, "page.trace", "pushed")), after,
	}}
	var pushed []solver.Cell
	for _, state := range s.states()[1:] {
		switch state.Kind {
		case solver.Pop:
			pushed, trace.Rows = nil, append(trace.Rows, nil)
		case solver.Push:
			pushed = append(pushed, state.Cell)
		default:
			continue
		}
		trace.Rows[len(trace.Rows)-1] = []string{strconv.Itoa(state.Visits), state.Current.String(), list(solver.Pack(pushed)), list(state.Held)}
	}
	return trace
}
