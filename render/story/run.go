package story

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"sync"

	"mazebook/render/layout"
	"mazebook/solver"
)

// Run is what a player shows: one search, or several on one clock. At tick n each of
// them is at its own step n, or has ended.
type Run struct {
	Maze     *Maze
	Name     string
	Searches []Search
	Steps    int
	Keys     []int // the steps that tell the story
	Shown    []int // the steps that get frames

	remembered sync.Map // see Remember
}

const compareName = "compare"

// DefaultMaxFrames is the most frames that a run gets unless more are asked for.
const DefaultMaxFrames = 500

// NewRun searches the maze and chooses the steps to show.
func NewRun(maze *Maze, jobs ...solver.Job) *Run {
	r := &Run{Maze: maze, Name: compareName}
	for _, job := range jobs {
		search := maze.Search(job)
		r.Searches, r.Steps = append(r.Searches, search), max(r.Steps, search.Steps)
	}
	switch {
	case maze.IsPuzzle():
		r.Name = jobName(r.Searches[0].Job)
		r.excerpt()
		return r
	case len(jobs) == 1:
		r.Name, r.Keys = jobName(r.Searches[0].Job), r.Searches[0].KeySteps()
	default:
		r.Keys = r.sharedKeys()
	}
	if r.Faulty() && !r.Alone() {
		r.Shown = r.Keys
	} else {
		r.Limit(DefaultMaxFrames)
	}
	return r
}

// ID is the run's folder under frames/.
func (r *Run) ID() string { return r.Maze.Folder() + "/" + r.Name }

// Alone reports whether the run has just one search.
func (r *Run) Alone() bool { return len(r.Searches) == 1 }

// Faulty reports whether one of its programs is wrong on purpose.
func (r *Run) Faulty() bool {
	return slices.ContainsFunc(r.Searches, func(s Search) bool { return s.Algorithm.Corrected != "" })
}

// Key covers what the run's frames are made from, but for their words.
func (r *Run) Key() Key {
	key := r.Maze.Key().With(r.Name)
	for _, search := range r.Searches {
		key = key.With(jobName(search.Job))
	}
	return key
}

// ShownKey also covers which steps are shown.
func (r *Run) ShownKey() Key {
	key := r.Key()
	for _, step := range r.Shown {
		key = key.And(Key(step))
	}
	return key
}

// Limit shows every step if there are no more than most, or most is 0.
// Otherwise it shows the key steps and an even spread of the rest.
func (r *Run) Limit(most int) {
	if most == 0 || r.Steps <= most {
		r.Shown = slices.Collect(solver.FirstSteps(r.Steps))
		return
	}
	r.Shown = slices.Clone(r.Keys)
	// Each search gets its share, so that a short one is not lost beside a long one.
	share := (most - len(r.Keys)) / len(r.Searches)
	for _, search := range r.Searches {
		for i := range share {
			r.Shown = append(r.Shown, 1+int(int64(i+1)*int64(search.Steps-1)/int64(share+1)))
		}
	}
	r.Shown = sorted(r.Shown)
}

// Include adds a step to those shown.
func (r *Run) Include(step int) { r.Shown = sorted(append(slices.Clone(r.Shown), step)) }

func sorted(steps []int) []int {
	slices.Sort(steps)
	return slices.Compact(steps)
}

// excerpt shows the puzzle's opening, the approach to its first solution, and its end.
func (r *Run) excerpt() {
	const length = 20
	solved, _ := r.Searches[0].Moment("path")
	undo, _ := r.Searches[0].Moment("undo")
	retry, _ := r.Searches[0].Moment("retry")
	for i := range length {
		r.Shown = append(r.Shown, 1+i, solved-i)
	}
	outside := func(step int) bool { return step < 1 || step > r.Steps } // a small budget ends it early
	r.Keys = slices.DeleteFunc(sorted([]int{1, 2, undo - 1, undo, retry, retry + 1, solved - 2, solved - 1, solved, r.Steps}), outside)
	r.Shown = slices.DeleteFunc(sorted(append(r.Shown, r.Keys...)), outside)
}

func (r *Run) sharedKeys() []int {
	keys, rest := []int{1, r.Steps}, []int{}
	if parting, ok := r.parting(); ok {
		keys = append(keys, parting-1, parting)
		rest = append(rest, min(parting+1, r.Steps), min(parting+2, r.Steps))
	}
	most := solver.MostKeySteps
	if r.Faulty() {
		keys, rest, most = append(keys, rest...), nil, solver.FewestKeySteps
	}
	for _, search := range r.Searches {
		keys, rest = append(keys, search.Steps), append(rest, search.KeySteps()...)
		if goal, ok := search.Moment("goal"); ok && !r.Faulty() {
			keys = append(keys, goal)
		}
	}
	keys = sorted(keys)
	rest = slices.DeleteFunc(sorted(rest), func(step int) bool { return slices.Contains(keys, step) })
	return sorted(append(keys, solver.Thin(rest, max(0, most-len(keys)))...))
}

// parting is the first tick at which two of the searches do different things.
func (r *Run) parting() (step int, ok bool) {
	const horizon = 200
	for tick := range r.Ticks(slices.Collect(solver.FirstSteps(min(r.Steps, horizon)))) {
		first := tick.Panels[0].State
		for _, panel := range tick.Panels[1:] {
			if s := panel.State; s.Kind != first.Kind || s.Cell != first.Cell || s.Ending != first.Ending {
				return tick.Step, tick.Step > 1
			}
		}
	}
	return 0, false
}

// Step finds a step by its number or its meaning.
func (r *Run) Step(name string) (int, error) {
	if step, err := strconv.Atoi(name); err == nil {
		if step < 1 || step > r.Steps {
			return 0, fmt.Errorf("%s has no step %d: it has %d steps", r.ID(), step, r.Steps)
		}
		return step, nil
	}
	if name == "last" {
		return r.Steps, nil
	}
	if name == "parting" {
		if step, ok := r.parting(); ok {
			return step, nil
		}
	}
	if step, ok := r.Searches[0].Moment(name); ok {
		return step, nil
	}
	return 0, fmt.Errorf("%s has no step %q; give a number up to %d, first, last, parting, or a moment that occurs in it (%s), with -2, -3 for later ones",
		r.ID(), name, r.Steps, strings.Join(solver.MomentNames[:], ", "))
}

// Tick is a run at one step.
type Tick struct {
	Step   int
	Panels []layout.Panel
}

// Ticks searches again, and yields the given steps, which must ascend.
func (r *Run) Ticks(steps []int) iter.Seq[Tick] {
	return func(yield func(Tick) bool) {
		panels := make([]layout.Panel, len(r.Searches))
		advance := make([]func() (*solver.State, bool), len(r.Searches))
		for i, search := range r.Searches {
			own := make([]int, len(steps))
			for j, step := range steps {
				own[j] = min(step, search.Steps)
			}
			next, stop := iter.Pull(search.Trace(slices.Values(slices.Compact(own))))
			defer stop()
			advance[i] = next
		}
		for _, step := range steps {
			for i := range panels {
				if state := panels[i].State; state == nil || state.Kind != solver.End {
					state, _ = advance[i]()
					panels[i] = layout.NewPanel(r.Searches[i].Job, state)
				}
			}
			if !yield(Tick{step, slices.Clone(panels)}) {
				return
			}
		}
	}
}

// At returns one tick.
func (r *Run) At(step int) Tick { return slices.Collect(r.Ticks([]int{step}))[0] }

// Complete reports whether every search ran to its end.
func (r *Run) Complete() bool {
	return !slices.ContainsFunc(r.Searches, func(s Search) bool { return !s.Complete() })
}
