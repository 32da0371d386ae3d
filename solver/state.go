package solver

import "slices"

// DetailCells is the size of the largest maze whose states hold Toward, Distances and Estimates.
// Past it, cells are too small to show them.
const DetailCells = 64 * 64

// State is a step and a copy of the search's own tables just after it.
type State struct {
	Event
	Counts
	Current Cell // where the search stands, if it has made a visit
	Layer   int  // the distance of the cell last visited
	Best    int  // backtracking: the moves of the shortest path so far

	Marks     []bool
	Held      []Spot  // the container, from the bottom or the front
	Ranks     []Rank  // of the cells in Held, in a search that has any
	Toward    []Dir   // from each cell to its parent
	Distances []int32 // of each cell; -1 where it has not been reached
	Estimates []int32
	Trail     []Spot // the walk back so far; at the End, the answer
	Kept      []Path // the first paths found so far

	RingSlots, RingHead int
}

func (s *Search) event(cell, from Cell) Event {
	e := Event{
		Number: s.Steps, Kind: s.last, Anchor: s.anchor(), Cell: cell, From: from, Rank: s.rank(cell), Examined: from, Ending: s.Ending,
		Visit: s.last == Push && s.holdsPath || s.last == Pop && !s.holdsPath,
	}
	switch {
	case e.Kind == Pop && e.Visit && cell == s.job.Maze.Goal && !s.job.Exhaust:
		e.Anchor = AtGoal
	case e.Kind == Hop && len(s.trail.spots) == 1:
		e.Anchor = AtTrail
	case e.Kind == Cheaper:
		e.Before = s.replaced
	case e.Ending == Crashed && !s.job.Maze.Inside(s.grid.offered) && !slices.Contains(s.grid.refused, Refusal{s.grid.offered, OffGrid}):
		e.Stray = new(s.grid.offered)
	}
	return e
}

func (s *Search) rank(cell Cell) (rank Rank) {
	if s.distances != nil {
		rank.Distance = int(s.distances[s.job.Maze.Index(cell)])
	}
	if s.estimates != nil {
		rank.Estimate = int(s.estimates[s.job.Maze.Index(cell)])
	}
	return rank
}

func (s *Search) hold(state *State, cell Cell) {
	state.Held, state.Ranks = append(state.Held, pack(cell)), append(state.Ranks, s.rank(cell))
}

func (s *Search) snapshot(e Event) *State {
	state := &State{
		Event: e, Counts: s.Counts, Current: s.current, Layer: s.layer, Best: s.path.Moves(),
		Marks: s.Marks().list(), Kept: s.kept,
	}
	s.container.describe(state)
	if s.trail != nil {
		state.Trail = s.trail.spots
	}
	if e.Kind == End {
		if state.Trail = nil; s.path != nil {
			state.Trail = Pack(s.path)
		}
		algorithm := s.job.Algorithm
		if algorithm.Container == CallStack && e.Ending == Finished && (algorithm.Promise == EveryPath || s.path == nil) {
			state.Held = nil // the first call has returned too
		}
	}
	if len(state.Marks) <= DetailCells {
		state.Toward, state.Distances, state.Estimates = s.toward(), slices.Clone(s.distances), slices.Clone(s.estimates)
	}
	return state
}

func (s *Search) toward() []Dir {
	if s.came == nil && s.parents == nil {
		return nil
	}
	toward := make([]Dir, len(s.job.Maze.Walls))
	for i := range toward {
		if s.came != nil && s.came.values[i] != 0 {
			toward[i] = s.came.values[i].Opposite()
		} else if cell := s.job.Maze.CellAt(i); s.parents != nil && s.parents.Has(cell) {
			toward[i] = cell.DirTo(s.parents.Of(cell))
		}
	}
	return toward
}
