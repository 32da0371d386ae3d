package layout

import (
	"sync"

	"mazebook/solver"
)

// Panel is one search at one step. Its copies share the work on its cells, so it serves one goroutine.
type Panel struct {
	Job    solver.Job // with its defaults filled in
	State  *solver.State
	Labels Labels

	cells func() *cellLooks
}

// NewPanel returns the panel for a state of the job.
func NewPanel(job solver.Job, state *solver.State) Panel {
	p := Panel{Job: job, State: state}
	p.cells = sync.OnceValue(p.workOutLooks)
	return p
}

// Labels are the words in a panel of a slide. A figure has none.
type Labels struct {
	Name, Counts                       string // shown side by side only
	Container, Top, Front, Back, Order string
	Found                              string
}

func (p Panel) look(cell solver.Cell) Look { return p.cells().of[p.Job.Maze.Index(cell)] }

func (p Panel) workOutLooks() *cellLooks {
	maze, state := p.Job.Maze, p.State
	cells, held := plainLooks(maze, state.Marks), LookWaiting
	if state.Kind == solver.PathFound {
		held = LookAnswer
	}
	cells.set(maze, state.Held, held)
	cells.set(maze, state.Trail, LookAnswer)
	if p.backsOut() && !state.Marks[maze.Index(state.Cell)] {
		cells.of[maze.Index(state.Cell)] = LookUndone
	}
	if p.stands() {
		cells.of[maze.Index(state.Current)] = LookCurrent
	}
	return cells
}

func (c *cellLooks) set(maze *solver.Maze, spots []solver.Spot, look Look) {
	for _, spot := range spots {
		c.of[maze.Index(spot.Cell())] = look
	}
}

func (p Panel) holdsPath() bool { return p.Job.Algorithm.Container.HoldsPath() }

// backsOut reports whether the step takes a cell off the path.
func (p Panel) backsOut() bool { return p.holdsPath() && p.State.Kind == solver.Pop }

// stands reports whether the search has a current cell.
func (p Panel) stands() bool {
	state := p.State
	searching := state.Kind == solver.Push || state.Kind == solver.Pop || state.Ending != solver.Finished && state.Trail == nil
	return searching && state.Visits > 0 && (!p.holdsPath() || len(state.Held) > 0)
}
