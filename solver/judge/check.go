package judge

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"time"

	"mazebook/solver"
)

// Program runs somebody's program once, and stops it at the time limit. An error means that it could not be tried.
type Program func(ctx context.Context, input []byte, limit time.Duration) (Run, error)

// Run is what a program did with one input.
type Run struct {
	Output, Errors string
	Fault          Fault  // Right, Crashed, or the limit that stopped it
	Exit           string // how it crashed, as the system puts it
	Took           time.Duration
}

// Trial is a run and its verdict.
type Trial struct {
	Verdict
	Run   Run
	Limit time.Duration
}

// Failure is a program's first wrong answer, made as small as it can be.
type Failure struct {
	Trial        // on the smallest maze
	Number  int  // of the case that it came from, from 1
	Case    Case // as it was before shrinking
	Minimal bool // false if shrinking ran out of time
}

// Check tries a program on a task's cases.
type Check struct {
	Task    Task
	Cases   []Case
	Program Program
	Limit   time.Duration // for each run; zero to suit the program's start-up time

	// Passed and Shrunk, if set, are told of progress.
	Passed func(cases int)
	Shrunk func(to *solver.Maze)

	evidence []Verdict
	tried    map[string]bool // by input
}

const (
	// The first run may have to warm a cache. How long it takes shows what an interpreter or a busy machine adds.
	firstLimit    = 10 * time.Second
	baseLimit     = 3 * time.Second
	startUpFactor = 5

	// Shrinking gets this many time limits in all; fewer when each step forward uses up a whole one.
	shrinkLimits, stoppedShrinkLimits = 20, 5

	// A mistake must also explain this many random cases, and this many failures with walls along their edges.
	probes, edgeProbes = 16, 4
)

// Run returns nil if the program is right. The result does not depend on how many cores share the work.
func (c Check) Run(ctx context.Context) (*Failure, error) {
	c.tried = map[string]bool{}
	all := make([]cut, len(c.Cases))
	for i, one := range c.Cases {
		all[i] = func() *solver.Maze { return one.Maze }
	}
	asked := c.Limit
	c.Limit = cmp.Or(asked, firstLimit)
	var last Trial
	passed := 0
	untilWrong := func(_ int, trial Trial) bool {
		if last = trial; trial.Fault == Right {
			if passed++; c.Passed != nil {
				c.Passed(passed)
			}
		}
		return trial.Fault == Right
	}
	err := c.try(ctx, all[:1], untilWrong)
	c.Limit = cmp.Or(asked, min(firstLimit, baseLimit+startUpFactor*last.Run.Took).Round(time.Second))
	if err == nil && last.Fault == Right {
		err = c.try(ctx, all[1:], untilWrong)
	}
	if err != nil || last.Fault == Right {
		return nil, err
	}
	failure := &Failure{Trial: last, Number: passed + 1, Case: c.Cases[passed]}
	if err := c.shrink(ctx, failure); err != nil {
		return nil, err
	}
	if !failure.Fault.Stopped() {
		err = c.probe(ctx)
	}
	failure.Mistake = diagnose(c.evidence)
	return failure, err
}

func (c *Check) shrink(ctx context.Context, f *Failure) error {
	budget := shrinkLimits * c.Limit
	if f.Fault.Stopped() {
		budget = stoppedShrinkLimits * c.Limit
	}
	hurried, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	// Each round takes up where the last one succeeded, and ends only after a full turn of the list.
	for resume := 0; !f.Minimal; {
		if c.Shrunk != nil {
			c.Shrunk(f.Maze)
		}
		all, minimal := cuts(f.Maze), true
		resume = min(resume, len(all))
		err := c.try(hurried, slices.Concat(all[resume:], all[:resume]), func(i int, trial Trial) bool {
			if minimal = trial.Fault == Right; !minimal {
				f.Trial, resume = trial, (resume+i)%len(all)
			}
			return minimal
		})
		if errors.Is(err, context.DeadlineExceeded) {
			return ctx.Err()
		} else if err != nil {
			return err
		}
		f.Minimal = minimal
	}
	return nil
}

// probe gathers evidence from mazes that are roomy enough to tell one mistake from another.
func (c *Check) probe(ctx context.Context) error {
	var some []cut
	for _, one := range c.Cases {
		if one.Purpose == Random && len(some) < probes {
			some = append(some, func() *solver.Maze { return one.Maze })
		}
	}
	stopped := false
	untilStopped := func(_ int, trial Trial) bool {
		stopped = trial.Fault.Stopped() // each would take a whole time limit
		return !stopped
	}
	if err := c.try(ctx, some, untilStopped); err != nil || stopped {
		return err
	}
	some = nil
	for _, v := range slices.Backward(c.evidence) {
		if v.Fault != Right && min(v.Maze.Rows, v.Maze.Cols) >= roomy && len(some) < 2*edgeProbes {
			some = append(some, func() *solver.Maze { return edged(v.Maze, 0) }, func() *solver.Maze { return edged(v.Maze, 1) })
		}
	}
	return c.try(ctx, some, untilStopped)
}

// try runs the program on the mazes that are new and fit for the task, on all cores. It gives the trials
// to more in order, with their places in the list, until that returns false. No run outlives it.
func (c *Check) try(ctx context.Context, mazes []cut, more func(int, Trial) bool) error {
	type job struct {
		place int
		input string
		trial Trial
		err   error
		done  chan struct{}
	}
	var started []*job
	ctx, cancel := context.WithCancel(ctx)
	defer func() {
		cancel()
		for _, j := range started {
			<-j.done
		}
	}()
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	for next := 0; next < len(mazes) || len(started) > 0; {
		var oldest, free chan struct{}
		if len(started) > 0 {
			oldest = started[0].done
		}
		if next < len(mazes) && len(started) < 4*cap(cores) { // outputs that wait their turn take memory
			free = cores
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case free <- struct{}{}:
			m := mazes[next]()
			j := &job{place: next, input: string(c.Task.Input(m)), done: make(chan struct{})}
			if next++; c.tried[j.input] || !c.Task.sets(m) || slices.ContainsFunc(started, func(other *job) bool { return other.input == j.input }) {
				<-cores
				continue
			}
			started = append(started, j)
			go func() {
				j.trial, j.err = c.trial(ctx, m, j.input)
				close(j.done)
				<-cores
			}()
		case <-oldest:
			j := started[0]
			if started = started[1:]; j.err != nil {
				return j.err
			}
			c.tried[j.input], c.evidence = true, append(c.evidence, j.trial.Verdict)
			if !more(j.place, j.trial) {
				return nil
			}
		}
	}
	return nil
}

func (c *Check) trial(ctx context.Context, m *solver.Maze, input string) (Trial, error) {
	run, err := c.Program(ctx, []byte(input), c.Limit)
	if err != nil || run.Fault == Right {
		return Trial{c.Task.judge(m, run.Output), run, c.Limit}, err
	}
	verdict := c.Task.judge(m, "")
	verdict.Fault = run.Fault
	return Trial{verdict, run, c.Limit}, nil
}
