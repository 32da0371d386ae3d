package solver

import (
	"slices"
	"strconv"
	"strings"
)

// moment is a kind of step that means something to a learner.
type moment uint8

const (
	add       moment = iota // a cell other than the start joins the container
	take                    // a waiting cell gets its turn
	fork                    // more than one way on
	deadEnd                 // no way on
	undo                    // a cell leaves the path
	retry                   // the search takes up another way after a dead end
	reuse                   // a path enters a cell that an earlier one has left
	turn                    // the search changes direction
	layer                   // the search takes the first cell at a new distance
	twoLayers               // the queue holds distances d and d + 1 together
	leap                    // the search moves away while a cell next door still waits
	overtake                // a cell is taken before one that has waited longer, since it is cheaper
	cheaper                 // a cheaper way to a waiting cell
	wrap                    // the queue passes the end of its array
	peak                    // the container is at its fullest
	sighting                // the goal joins the cells that wait
	goal                    // the search stands on the goal
	pathFound               // backtracking notes a path
	falsePath               // a wrong program notes one that uses a cell twice
	shortest
	longest
	walkBack
	momentKinds
)

// MomentNames are the names by which a lesson can ask for a step.
var MomentNames = [momentKinds]string{
	"add", "take", "fork", "dead-end", "undo", "retry", "reuse", "turn", "layer", "two-layers", "leap", "overtake", "cheaper",
	"wrap", "peak", "sighting", "goal", "path", "false-path", "shortest", "longest", "walk-back",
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
