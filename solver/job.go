package solver

import (
	"cmp"
	"iter"
	"runtime"
)

const (
	// DefaultBudget is enough calls to find every path across an open 6×6 grid.
	DefaultBudget = 20_000_000
	// MaxDepth is the deepest a recursive search may go. It covers any 512×512 maze.
	MaxDepth = 300_000
	// KeptPaths is how many of the paths found are kept for pictures.
	KeptPaths = 24
)

// Job is one search to run. The maze's start and goal must be open cells.
type Job struct {
	Algorithm *Algorithm
	Maze      *Maze
	Order     Order // zero means the algorithm's own
	Exhaust   bool
	Budget    int // calls; zero means DefaultBudget

	// OnPath, if set, is given each path that backtracking finds. False stops the search.
	OnPath func(Path) bool
}

// Normal returns the job with its defaults filled in.
func (j Job) Normal() Job {
	j.Order = cmp.Or(j.Order, j.Algorithm.Order)
	j.Budget = cmp.Or(j.Budget, DefaultBudget)
	return j
}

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

// Result is what a search found and what it cost.
type Result struct {
	Counts
	Path    Path   // for backtracking, the first shortest found
	Longest Path   // backtracking only
	Kept    []Path // backtracking only: the first KeptPaths found
	Steps   int
	Marked  int // cells marked at the end; Run only
	Ending  Ending
	Panic   string // the runtime's message, if it Crashed

	moments moments
}

// Solve searches at full speed. It counts the steps, and records none.
func (j Job) Solve() *Result { return newSearch(j).run() }

// Run is Solve that also notices which steps mean something, for Moment and KeySteps.
func (j Job) Run() *Result {
	s := newSearch(j)
	s.noticing = true
	return s.run()
}

// Trace searches again and yields the state after each wanted step.
// The steps must ascend. Each state is the caller's to keep.
func (j Job) Trace(wanted iter.Seq[int]) iter.Seq[*State] {
	return func(yield func(*State) bool) {
		next, stop := iter.Pull(wanted)
		defer stop()
		s := newSearch(j)
		s.startTrace(next, yield)
		s.run()
	}
}

// FirstSteps counts from 1 to n.
func FirstSteps(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for step := 1; step <= n && yield(step); step++ {
		}
	}
}

// run ends a search that is cut short by unwinding it, so that no listing has to check for that.
func (s *Search) run() *Result {
	s.catch(func() {
		s.result.Path = s.job.Algorithm.Program(s)
	})
	if s.result.Ending != abandoned {
		s.catch(s.end)
	}
	result := s.result // a copy, so that the search's tables can be freed
	return &result
}

func (s *Search) catch(f func()) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case Ending:
			if s.result.Ending == Finished {
				s.result.Ending = cause
			}
		case runtime.Error:
			if s.job.Algorithm.Corrected == "" {
				panic(cause)
			}
			s.result.Ending, s.result.Panic = Crashed, cause.Error()
		default:
			panic(cause)
		}
	}()
	f()
}
