package solver

import "slices"

// tracer hands out the states of the wanted steps.
type tracer struct {
	yield   func(*State) bool
	visited []Cell // if not nil, every visit is listed
	pending *State // waits for the neighbours that are turned down just after it
}

// watch begins, or ends, the noting of what is turned down before the next step.
func (s *Search) watch(on bool) {
	g := &s.grid
	g.watching, g.careful, g.refused, g.offered = on, on || g.maze.Fences != nil, g.refused[:0], s.current
}

func (s *Search) record(cell, from Cell) {
	s.wake = never
	if s.yield != nil {
		s.trace(cell, from)
	}
	if s.visited != nil {
		if s.wake = s.Steps + 1; len(s.visited) < s.Visits {
			s.visited = append(s.visited, cell)
		}
	}
	if limit := s.job.Algorithm.StepLimit; limit > 0 && s.last != End {
		if s.wake = s.Steps + 1; s.Steps == limit {
			panic(OverStepLimit)
		}
	}
}

func (s *Search) trace(cell, from Cell) {
	// A waiting cell's last neighbours are turned down after its last push. They belong
	// to that step, not to the pop of some other cell that follows.
	late := !s.holdsPath && s.last != Push && s.last != Cheaper
	if s.pending != nil {
		if late {
			s.pending.Refused = append(s.pending.Refused, s.grid.refused...)
		}
		s.emit()
	}
	if s.Steps == s.wanted {
		event := s.event(cell, from)
		if late || s.last == End {
			event.Examined = cell
		} else if len(s.grid.refused) > 0 {
			event.Refused = slices.Clone(s.grid.refused)
		}
		s.pending = s.snapshot(event)
		if s.advance(); s.last == End {
			s.emit()
		}
	}
	switch {
	case s.pending != nil:
		s.wake = s.Steps + 1
	case s.wanted == never:
		panic(abandoned)
	default:
		s.wake = s.wanted - 1
	}
	s.watch(s.pending != nil || s.wanted == s.Steps+1)
}

func (s *Search) emit() {
	state := s.pending
	if s.pending = nil; !s.yield(state) {
		panic(abandoned)
	}
}
