package story

import (
	"fmt"
	"slices"
	"strings"

	"mazebook/solver"
)

// Search is one algorithm's way through a maze.
type Search struct {
	solver.Job
	*solver.Result
}

// Job sets a job on this maze, with its defaults filled in.
func (m *Maze) Job(job solver.Job) solver.Job {
	job.Maze, job.Budget = m.Maze, m.Budget
	return job.Normal()
}

// Search runs the job on this maze, or recalls having done so.
func (m *Maze) Search(job solver.Job) Search {
	job = m.Job(job)
	m.mu.Lock()
	defer m.mu.Unlock()
	name := JobName(job)
	if m.results == nil {
		m.results = map[string]*solver.Result{}
	}
	if m.results[name] == nil {
		result := job.Run()
		for _, other := range m.results { // in a maze without loops all find one path, of up to 128 MB
			if slices.Equal(result.Path, other.Path) {
				result.Path = other.Path
			}
		}
		m.results[name] = result
	}
	return Search{job, m.results[name]}
}

// At searches again, as far as one step.
func (s Search) At(step int) *solver.State {
	return slices.Collect(s.Trace(slices.Values([]int{min(step, s.Steps)})))[0]
}

// JobName is the algorithm's id, with a suffix for anything but its default form. The job must have its maze.
func JobName(job solver.Job) string {
	name := job.Algorithm.ID
	if job.Exhaust {
		name += "-exhaust"
	}
	if order := job.Normal().Order; order != job.Algorithm.DefaultOrder(job.Maze) {
		name += "-" + strings.ToLower(order.String())
	}
	return name
}

// CutShort says, for the command line, why the search did not finish. It is nil if it did.
func (s Search) CutShort() error { return cutShort(s.Algorithm.ID, &s.Tally) }

// PuzzleCutShort is CutShort for the puzzle.
func PuzzleCutShort(result *solver.PuzzleResult) error { return cutShort(PuzzleName, &result.Tally) }

func cutShort(id string, tally *solver.Tally) error {
	switch tally.Ending {
	case solver.TooDeep:
		return fmt.Errorf("%s was cut short: the recursion would go more than %s calls deep; use bfs or a stack search", id, Thousands(solver.MaxDepth))
	case solver.OverBudget:
		return fmt.Errorf("%s was cut short at its budget of %s calls; raise it with --budget", id, Thousands(tally.Visits))
	}
	return nil
}
