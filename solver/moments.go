package solver

import (
	"slices"
	"strconv"
	"strings"
)

// moment is a kind of step that means something to a learner.
type moment uint8

const (
	fork      moment = iota // more than one way on
	deadEnd                 // no way on
	undo                    // a cell leaves the path
	retry                   // the search takes up another way after a dead end
	turn                    // the search changes direction
	layer                   // BFS takes the first cell at a new distance
	leap                    // the search moves away while a cell next door still waits
	wrap                    // the queue passes the end of its array
	peak                    // the container is at its fullest
	goal                    // the search stands on the goal
	pathFound               // backtracking notes a path
	shortest
	longest
	walkBack
	cheaper // a cheaper way to a waiting cell
	momentKinds
)

// MomentNames are the names by which a lesson can ask for a step.
var MomentNames = [momentKinds]string{
	"fork", "dead-end", "undo", "retry", "turn", "layer", "leap", "wrap", "peak",
	"goal", "path", "shortest", "longest", "walk-back", "cheaper",
}

// notice is called just before its step is counted.
func (r *recorder) notice(m moment) { r.moments[m].add(r.Steps + 1) }

// noticeAgain is notice for a record that later steps may break.
func (r *recorder) noticeAgain(m moment) {
	e := &r.moments[m]
	e.steps = append(e.steps[:0], r.Steps+1)
	e.first = e.steps
}

// series keeps a bounded, even sample of the steps at which one moment occurs.
type series struct {
	first []int // the earliest, every one
	steps []int // occurrences 1, 1+stride, 1+2*stride, …
	seen  int
	gaps  int // the stride, less one; the stride is a power of two
}

const seriesCap = 64

func (e *series) add(step int) {
	if e.seen++; e.seen <= seriesCap {
		e.first = append(e.first, step)
	}
	if (e.seen-1)&e.gaps == 0 {
		e.keep(step)
	}
}

func (e *series) keep(step int) {
	if len(e.steps) == seriesCap {
		for i := range seriesCap / 2 {
			e.steps[i] = e.steps[2*i]
		}
		e.steps, e.gaps = e.steps[:seriesCap/2], 2*e.gaps+1
	}
	e.steps = append(e.steps, step)
}

type moments [momentKinds]series

// Moment finds a step by its meaning: "first", "last", a name from MomentNames for the
// first of its kind, or such a name with a count, like "undo-2", up to 64.
func (r *Tally) Moment(name string) (step int, ok bool) {
	switch name {
	case "first":
		return 1, true
	case "last":
		return r.Steps, true
	}
	nth := 1
	if dash := strings.LastIndexByte(name, '-'); dash > 0 {
		if n, err := strconv.Atoi(name[dash+1:]); err == nil && n > 0 {
			name, nth = name[:dash], n
		}
	}
	kind := slices.Index(MomentNames[:], name)
	if kind < 0 {
		return 0, false
	}
	if first := r.moments[kind].first; nth <= len(first) {
		return first[nth-1], true
	}
	return 0, false
}

// The number of key steps that a lecture wants.
const (
	FewestKeySteps = 8
	MostKeySteps   = 15
)

// KeySteps picks the steps that tell the run's story, in order.
func (r *Tally) KeySteps() []int {
	keys := []int{1}
	add := func(upTo int, steps ...int) {
		for _, step := range steps {
			if len(keys) < upTo && step <= r.Steps && !slices.Contains(keys, step) {
				keys = append(keys, step)
			}
		}
	}
	add(MostKeySteps, r.Steps)
	for _, kind := range []moment{goal, pathFound, fork, deadEnd, undo, retry, shortest, longest, walkBack} {
		add(MostKeySteps, Thin(r.moments[kind].steps, 1)...)
	}
	for _, kind := range []moment{layer, pathFound} {
		add(MostKeySteps, Thin(r.moments[kind].steps, MostKeySteps-len(keys)+1)...)
	}
	for _, kind := range []moment{deadEnd, retry, fork, turn, peak, walkBack} {
		add(FewestKeySteps+2, Thin(r.moments[kind].steps, 4)...)
	}
	add(FewestKeySteps, 2, 3, 4, 5, 6, 7, 8) // a run with few events still has its opening
	slices.Sort(keys)
	return keys
}

// Thin returns at most n of the steps, evenly spread from the first to the last.
func Thin(steps []int, n int) []int {
	if len(steps) <= n {
		return steps
	}
	picked := make([]int, n)
	for i := range picked {
		picked[i] = steps[i*(len(steps)-1)/max(n-1, 1)]
	}
	return picked
}
