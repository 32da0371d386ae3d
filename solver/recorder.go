package solver

import (
	"iter"
	"math"
	"runtime"
)

// Ending says why a search stopped.
type Ending uint8

// Only a search that has Finished may claim "shortest", "all" or "no path".
const (
	Finished Ending = iota
	OverBudget
	TooDeep
	OverStepLimit
	Crashed
	abandoned // whoever was listening has heard enough
)

// Counts are the running totals of a search.
type Counts struct {
	Visits int // times the search stood on a cell: pops of a waiting cell, or pushes onto a path
	Pushes int
	Peak   int // most cells in the container at once
	Paths  int
}

// Tally is how much a search did, whether of a maze or of the puzzle.
type Tally struct {
	Counts
	Steps  int
	Ending Ending
	Panic  string // the runtime's message, if it Crashed

	moments moments
}

// Complete reports whether the search ran to its end.
func (t *Tally) Complete() bool { return t.Ending == Finished }

// recorder counts steps. It sleeps between the wanted ones, and costs a search one comparison a step.
type recorder struct {
	wake   int  // the next step that needs a look
	last   Kind // of the latest step
	wanted int
	next   func() (int, bool)
	Tally
}

const never = math.MaxInt

// count takes a step, and reports whether it needs a look.
func (r *recorder) count(kind Kind) bool {
	r.Steps++
	r.last = kind
	return r.Steps >= r.wake
}

// want starts on the steps, which must ascend. The caller defers what it returns.
func (r *recorder) want(steps iter.Seq[int]) (stop func()) {
	r.next, stop = iter.Pull(steps)
	r.advance()
	return stop
}

func (r *recorder) advance() {
	var more bool
	if r.wanted, more = r.next(); !more {
		r.wanted = never
	}
}

// FirstSteps counts from 1 to n.
func FirstSteps(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for step := 1; step <= n && yield(step); step++ {
		}
	}
}

// play runs a program and then its last step. A search is cut short by unwinding it, so that no listing has to check for that.
func (r *recorder) play(program, end func(), mayCrash bool) {
	if r.catch(program, mayCrash); r.Ending != abandoned {
		r.catch(end, false)
	}
}

func (r *recorder) catch(f func(), mayCrash bool) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case Ending:
			if r.Ending == Finished {
				r.Ending = cause
			}
		case runtime.Error:
			if !mayCrash {
				panic(cause)
			}
			r.Ending, r.Panic = Crashed, cause.Error()
		default:
			panic(cause)
		}
	}()
	f()
}

// allowCall stops a recursion that is out of budget or of room.
func (r *recorder) allowCall(budget, depth int) {
	if r.Visits == budget {
		panic(OverBudget)
	}
	if depth == MaxDepth {
		panic(TooDeep)
	}
	if runtime.GOARCH == "wasm" && depth%512 == 511 {
		runtime.Gosched() // this unwinds the browser's own stack, which is small
	}
}

// anchor names the lines that made the step just counted.
func (r *recorder) anchor() Anchor {
	switch {
	case r.Steps == 1 && r.last == Push:
		return AtStart
	case r.Ending == Crashed:
		return AtCrash
	case r.Ending != Finished:
		return AtHalt
	case r.last == End && r.Paths == 0:
		return AtNoPath
	}
	return [...]Anchor{Push: AtPush, Cheaper: AtCheaper, Pop: AtPop, PathFound: AtFound, Hop: AtHop, End: AtEnd}[r.last]
}
