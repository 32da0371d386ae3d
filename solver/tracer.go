package solver

import (
	"math"
	"runtime"
	"slices"
)

// tracer records the wanted steps. Between them it sleeps, and costs a search one comparison a step.
type tracer struct {
	wake     int  // the next step that record must see
	watching bool // lines and refusals are being noted
	wanted   int
	next     func() (int, bool)
	yield    func(*State) bool

	changes     []uintptr // the calls that changed something since the last step
	lastCall    uintptr
	refused     []Refusal
	looksAtStep uint
	held        *State // waits for the neighbours that are turned down just after it
}

func (s *Search) startTrace(next func() (int, bool), yield func(*State) bool) {
	s.next, s.yield = next, yield
	s.advance()
	s.watching = s.wanted == 1
}

func (s *Search) advance() {
	var more bool
	if s.wanted, more = s.next(); !more {
		s.wanted = math.MaxInt
	}
}

// changed notes the line of the program that called the caller.
func (s *Search) changed() {
	if s.watching {
		s.noteCall(true)
	}
}

// looked is changed for a call that only reads. Such a line is shown when it ends the search.
func (s *Search) looked() {
	if s.watching {
		s.noteCall(false)
	}
}

func (s *Search) noteCall(changed bool) {
	var pc [1]uintptr
	runtime.Callers(4, pc[:]) // skips Callers, noteCall, changed or looked, and the table's method
	s.lastCall = pc[0]
	if changed {
		s.changes = append(s.changes, pc[0])
	}
}

// collectRefusals explains the neighbours that were looked at since the last step, and not pushed.
func (s *Search) collectRefusals(kind Kind) {
	looks := s.grid.looks
	if kind == Push && looks > 0 {
		looks--
	}
	for i := s.looksAtStep; i < looks && s.watching; i++ {
		refusal := Refusal{s.grid.seen[i%4], Marked}
		if !s.job.Maze.Inside(refusal.Cell) {
			refusal.Reason = OffGrid
		} else if !s.job.Maze.Open(refusal.Cell) {
			refusal.Reason = Wall
		}
		s.refused = append(s.refused, refusal)
	}
	s.looksAtStep = s.grid.looks
}

func (s *Search) record(kind Kind, cell, from Cell) {
	limit, number := s.job.Algorithm.StepLimit, s.result.Steps
	s.wake = math.MaxInt
	if s.yield != nil {
		s.trace(kind, cell, from)
	}
	if limit > 0 && kind != End {
		s.wake = number + 1
		if number == limit {
			panic(OverStepLimit)
		}
	}
}

func (s *Search) trace(kind Kind, cell, from Cell) {
	s.collectRefusals(kind)
	// A waiting cell's last neighbours are turned down after its last push. They belong
	// to that step, not to the pop of some other cell that follows.
	late := !s.container.HoldsPath() && kind != Push
	if s.held != nil {
		if late {
			s.held.Refused = append(s.held.Refused, s.refused...)
		}
		s.emit(s.held)
		s.held = nil
	}
	if s.result.Steps == s.wanted {
		state := s.snapshot(kind, cell, from)
		if kind == End {
			s.changes = s.changes[:0]
			if s.lastCall != 0 {
				s.changes = append(s.changes, s.lastCall)
			}
		}
		state.Lines = linesOf(s.changes)
		if late || kind == End {
			state.Looker = cell
		} else {
			state.Refused = slices.Clone(s.refused)
		}
		s.held = state
		s.advance()
	}
	if s.held != nil && kind == End {
		s.emit(s.held)
	}
	if s.held == nil && s.wanted == math.MaxInt {
		panic(abandoned)
	}
	s.changes, s.refused, s.lastCall = s.changes[:0], s.refused[:0], 0
	s.watching = s.held != nil || s.wanted == s.result.Steps+1
	s.wake = s.wanted - 1
	if s.held != nil {
		s.wake = s.result.Steps + 1
	}
}

func (s *Search) emit(state *State) {
	if !s.yield(state) {
		panic(abandoned)
	}
}
