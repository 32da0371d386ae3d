package story

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"mazebook/solver"
	"mazebook/solver/search"
)

// Run is what a player shows: one search, or several on one clock. At tick n each of
// them is at its own step n, or has ended.
type Run struct {
	Maze     *Maze
	Name     string
	Named    string // a title in place of the algorithm's
	Tracks   []Track
	Searches []Search // behind the tracks; the puzzle has none
	Steps    int
	Keys     []int // the steps that tell the story
	Shown    []int // the steps that get frames

	ranked     []int    // the keys, the most telling first
	parting    int      // the first tick at which its searches differ, if that is known
	remembered sync.Map // see Remember
}

const compareName = "compare"

// DefaultMaxFrames is the most frames that a run gets unless more are asked for.
const DefaultMaxFrames = 500

// NewRun searches the maze and chooses the steps to show. The puzzle takes no jobs.
func NewRun(maze *Maze, jobs ...solver.Job) *Run {
	if maze.IsPuzzle() {
		return puzzleRun(maze)
	}
	r := &Run{Maze: maze, Name: compareName}
	for _, job := range jobs {
		s := maze.Search(job)
		r.Searches, r.Tracks, r.Steps = append(r.Searches, s), append(r.Tracks, s.track()), max(r.Steps, s.Steps)
	}
	if r.Alone() {
		r.Name, r.ranked = JobName(r.Searches[0].Job), r.Tracks[0].KeySteps()
	} else {
		r.parting = r.findParting()
		r.ranked = r.sharedKeys()
	}
	if r.Keys = sorted(slices.Clone(r.ranked)); r.Faulty() && !r.Alone() {
		r.Shown = r.Keys
	} else {
		r.Limit(DefaultMaxFrames)
	}
	return r
}

// RankedKeys lists the key steps, the most telling first.
func (r *Run) RankedKeys() []int { return slices.Clone(r.ranked) }

// ID is the run's folder under frames/.
func (r *Run) ID() string { return r.Maze.Folder() + "/" + r.Name }

// Alone reports whether the run has just one search.
func (r *Run) Alone() bool { return len(r.Tracks) == 1 }

// Faulty reports whether one of its programs is wrong on purpose.
func (r *Run) Faulty() bool {
	return slices.ContainsFunc(r.Tracks, func(t Track) bool { return t.Wrong })
}

// Key covers what the run's frames are made from, but for their words.
func (r *Run) Key() Key {
	key := r.Maze.Key().With(r.Name)
	for _, s := range r.Searches {
		key = key.With(JobName(s.Job))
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
	if r.Searches == nil {
		return // the puzzle is always its excerpt
	}
	if most == 0 || r.Steps <= most {
		r.Shown = slices.Collect(solver.FirstSteps(r.Steps))
		return
	}
	r.Shown = slices.Clone(r.Keys)
	// Each search gets its share, so that a short one is not lost beside a long one.
	share := (most - len(r.Keys)) / len(r.Searches)
	for _, s := range r.Searches {
		for i := range share {
			r.Shown = append(r.Shown, 1+int(int64(i+1)*int64(s.Steps-1)/int64(share+1)))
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

// puzzleRun is an excerpt: the puzzle's opening, the approach to its first solution, and its end.
func puzzleRun(puzzle *Maze) *Run {
	const length = 20
	result := puzzle.Solutions()
	r := &Run{Maze: puzzle, Name: search.Backtrack.ID, Tracks: []Track{puzzleTrack(puzzle.puzzleJob(), result)}, Steps: result.Steps}
	solved, _ := result.Moment("path")
	undo, _ := result.Moment("undo")
	retry, _ := result.Moment("retry")
	for i := range length {
		r.Shown = append(r.Shown, 1+i, solved-i)
	}
	outside := func(step int) bool { return step < 1 || step > r.Steps } // a small budget ends it early
	r.ranked = distinct(slices.DeleteFunc([]int{r.Steps, solved, undo - 1, undo, 2, retry, 1, retry + 1, solved - 1, solved - 2}, outside))
	r.Keys = sorted(slices.Clone(r.ranked))
	r.Shown = slices.DeleteFunc(sorted(append(r.Shown, r.Keys...)), outside)
	return r
}

// distinct drops repeats, and keeps the order.
func distinct[T comparable](all []T) (firsts []T) {
	seen := map[T]bool{}
	for _, one := range all {
		if !seen[one] {
			seen[one], firsts = true, append(firsts, one)
		}
	}
	return firsts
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
	if name == "parting" && r.parting > 0 {
		return r.parting, nil
	}
	for _, track := range r.Tracks {
		if step, ok := track.Moment(name); ok {
			return step, nil
		}
	}
	occurring := slices.DeleteFunc(slices.Clone(solver.MomentNames[:]), func(moment string) bool {
		return !slices.ContainsFunc(r.Tracks, func(t Track) bool { _, occurs := t.Moment(moment); return occurs })
	})
	if r.parting > 0 {
		occurring = append(occurring, "parting")
	}
	return 0, fmt.Errorf("%s has no step %q; give a number up to %d, first, last, or one of its moments (%s), with -2, -3 for later ones",
		r.ID(), name, r.Steps, strings.Join(occurring, ", "))
}

// Complete reports whether every search ran to its end.
func (r *Run) Complete() bool {
	return !slices.ContainsFunc(r.Tracks, func(t Track) bool { return !t.Complete() })
}

// CutShort lists, for the command line, why any of its searches did not finish.
func (r *Run) CutShort() (reasons []error) {
	for _, track := range r.Tracks {
		if err := cutShort(track.voice[0], track.Tally); err != nil {
			reasons = append(reasons, err)
		}
	}
	return reasons
}
