package story

import (
	"slices"
	"strconv"

	"mazebook/render/board"
	"mazebook/solver"
)

// presenter reads one state of a maze search as a board. It alone knows what an algorithm's traits look like.
type presenter struct {
	*solver.State
	job       solver.Job
	maze      *solver.Maze
	algorithm *solver.Algorithm
	voice     voice
	holdsPath bool
}

// Present turns a state of the job, which has its defaults filled in, into a board.
func Present(job solver.Job, state *solver.State) *board.Board {
	p := presenter{state, job, job.Maze, job.Algorithm, voiceOf(job.Algorithm), job.Algorithm.Container.HoldsPath()}
	b := &board.Board{
		Name: p.algorithm.ID, Wrong: p.algorithm.Wrong(), Over: p.Kind == solver.End,
		Grid: p.grid(), Tries: p.tries(), Anchor: p.Anchor,
	}
	b.Solved = !b.Wrong && p.Anchor == solver.AtEnd
	b.Container = p.container(b.Grid)
	if !p.holdsPath {
		if b.Variable = (&board.Variable{Name: "cell"}); p.stands() {
			b.Variable.Entry = &board.Entry{Text: p.Current.String(), Role: board.Current, Changed: p.Kind == solver.Pop}
		}
	}
	if p.algorithm.Promise == solver.EveryPath {
		b.Found = &board.Found{Label: p.voice.phrase("label", "found"), Count: p.Paths, Paths: p.Kept, IsNew: p.Kind == solver.PathFound}
	}
	p.narrate(b)
	return b
}

// adds reports whether the step puts Cell in the container.
func (p presenter) adds() bool { return p.Kind == solver.Push || p.Kind == solver.Cheaper }

// backsOut reports whether the step takes a cell off the path.
func (p presenter) backsOut() bool { return p.holdsPath && p.Kind == solver.Pop }

// stands reports whether the search has a current cell.
func (p presenter) stands() bool {
	searching := p.adds() || p.Kind == solver.Pop || p.Ending != solver.Finished && p.Trail == nil
	return searching && p.Visits > 0 && (!p.holdsPath || len(p.Held) > 0)
}

func (p presenter) tries() (tries []board.Try) {
	for _, dir := range p.maze.Moves(p.job.Order) {
		next := p.Examined.Move(dir)
		refused := slices.ContainsFunc(p.Refused, func(r solver.Refusal) bool { return r.Cell == next })
		tries = append(tries, board.Try{Dir: dir, Taken: p.adds() && p.Cell == next, Refused: refused})
	}
	return tries
}

func (p presenter) container(grid *board.Grid) board.Container {
	habit := habits[p.algorithm.Container]
	c := board.Container{
		Shape: habit.shape, Name: habit.name, Label: p.voice.phrase("label", "container"),
		Size: len(p.Held), Focus: p.focus(), Resumes: p.algorithm.Container == solver.CallStack,
	}
	for _, place := range placesNear(c.Size, c.Focus) {
		c.Entries = append(c.Entries, p.entry(place, grid))
	}
	if p.backsOut() {
		c.Leaving = &board.Entry{Text: p.Cell.String(), Short: p.Cell.Short(), Role: grid.Role(p.Cell)}
	}
	return c
}

// placesNear lists the places that a picture could show.
func placesNear(size int, focus []int) (places []int) {
	for _, middle := range append([]int{0, size - 1}, focus...) {
		for place := max(0, middle-board.Near); place < min(size, middle+board.Near+1); place++ {
			places = append(places, place)
		}
	}
	return sorted(places)
}

// focus is where a queue's distance turns from d into d + 1, or where a sorted one has just changed.
func (p presenter) focus() []int {
	if p.algorithm.Container == solver.CheapestFirst {
		if p.adds() {
			return []int{0, p.changedPlace()}
		}
		return []int{0}
	}
	for place := 1; place < len(p.Ranks); place++ {
		if p.Ranks[place] != p.Ranks[0] {
			return []int{place - 1, place}
		}
	}
	return nil
}

// changedPlace is the entry that the step added, or -1.
func (p presenter) changedPlace() int {
	switch {
	case !p.adds():
		return -1
	case p.algorithm.Container == solver.CheapestFirst:
		return slices.Index(p.Held, solver.Pack([]solver.Cell{p.Cell})[0])
	}
	return len(p.Held) - 1
}

func (p presenter) entry(place int, grid *board.Grid) board.Entry {
	cell, isLast := p.Held[place].Cell(), place == len(p.Held)-1
	e := board.Entry{Place: place, Text: cell.String(), Short: cell.Short(), Role: grid.Role(cell)}
	e.Changed = cell == p.Cell && place == p.changedPlace()
	if e.Role == board.Current && (!isLast || !p.holdsPath) {
		e.Role = board.Waiting // a wrong program can hold a cell twice
	}
	if p.Ranks != nil {
		e.Rank = strconv.Itoa(p.Ranks[place].Distance + p.Ranks[place].Estimate)
	}
	if p.algorithm.Container == solver.CallStack {
		e.Next = p.nextMove(place)
	}
	return e
}

// nextMove is the direction that a call will try when it goes on.
func (p presenter) nextMove(place int) solver.Dir {
	cell, moves := p.Held[place].Cell(), p.maze.Moves(p.job.Order)
	child, hasChild := p.Cell, p.Kind == solver.Pop
	if place < len(p.Held)-1 {
		child, hasChild = p.Held[place+1].Cell(), true
	}
	switch {
	case hasChild:
		return append(moves, 0)[slices.Index(moves, cell.DirTo(child))+1]
	case cell == p.maze.Goal:
		return 0
	}
	return moves[0]
}

// legend lists the roles that the job's pictures use.
func legend(job solver.Job) []board.Role {
	a := job.Algorithm
	roles := []board.Role{board.Current, board.Waiting, board.Done, board.Answer, board.Wall, board.Refused}
	if a.Promise == solver.EveryPath && !a.Wrong() {
		roles[2] = board.Undone
	}
	if job.Maze.Fences != nil || job.Maze.Costs != nil {
		roles = slices.DeleteFunc(roles, func(role board.Role) bool { return role == board.Wall }) // they speak for themselves, and the room is needed
	}
	if max(job.Maze.Rows, job.Maze.Cols) <= 24 { // a larger maze has no room for signs and labels
		roles = append(roles, [...]board.Role{solver.NoLinks: board.Back, solver.ParentLinks: board.Parent, solver.MoveLinks: board.Direction}[a.Links])
		roles = append(roles, [...][]board.Role{
			solver.DistanceLabels: {board.Distance}, solver.CostLabels: {board.Distance}, solver.EstimateLabels: {board.Estimate},
		}[a.Labels]...)
	}
	if job.Maze.Costs != nil {
		roles = append(roles, board.Price)
	}
	return roles
}
