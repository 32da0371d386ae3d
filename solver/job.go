package solver

import (
	"cmp"
	"iter"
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
	j.Order = cmp.Or(j.Order, j.Algorithm.DefaultOrder(j.Maze))
	j.Budget = cmp.Or(j.Budget, DefaultBudget)
	return j
}

// Result is what a search found and what it cost.
type Result struct {
	Tally
	Path    Path   // for backtracking, the first shortest found
	Longest Path   // backtracking only
	Kept    []Path // backtracking only: the first KeptPaths found
	Marked  int    // cells marked at the end; Run only
}

// Solve searches at full speed. It counts the steps, and records none.
func (j Job) Solve() *Result {
	s := newSearch(j)
	s.unwatched = j.Algorithm.StepLimit == 0
	return s.run()
}

// Run is Solve that also notices which steps mean something, for Moment and KeySteps.
func (j Job) Run() *Result {
	s := newSearch(j)
	s.noticer = noticer{noticing: true, left: map[Cell]bool{}}
	s.recordDistances()
	return s.run()
}

// Trace searches again and yields the state after each wanted step.
// The steps must ascend. Each state is the caller's to keep.
func (j Job) Trace(wanted iter.Seq[int]) iter.Seq[*State] {
	return func(yield func(*State) bool) {
		s := newSearch(j)
		defer s.want(wanted)()
		s.yield = yield
		s.recordDistances()
		s.watch(s.wanted == 1)
		s.run()
	}
}

// Visited lists the cells that the search stands on, repeats and all.
func (j Job) Visited() []Cell {
	s := newSearch(j)
	s.visited = []Cell{}
	s.run()
	return s.visited
}

func (s *Search) run() *Result {
	s.play(func() { s.path = s.job.Algorithm.Program(s) }, s.end, s.job.Algorithm.Wrong())
	return &Result{s.Tally, s.path, s.longest, s.kept, s.marked}
}
