package solver

import "slices"

// Kind is the sort of change that a step makes.
type Kind uint8

// On a call stack, Push is a call and Pop is a return with its undo.
const (
	Push Kind = iota + 1
	Pop
	PathFound
	Hop // one cell of the walk back from the goal
	End
)

// Reason is why a neighbour was turned down.
type Reason uint8

// The reasons, in the order in which they are tested.
const (
	OffGrid Reason = iota + 1
	Wall
	Marked
)

// Refusal is a neighbour that was looked at and turned down.
type Refusal struct {
	Cell   Cell
	Reason Reason
}

// DetailCells is the size of the largest maze whose states hold Toward and Distance.
// Past it, cells are too small to show them.
const DetailCells = 64 * 64

// State is a step and a copy of the search's own tables just after it.
type State struct {
	Number  int // from 1
	Kind    Kind
	Cell    Cell      // the cell pushed, popped or hopped to
	From    Cell      // where the search stood before
	Current Cell      // where it stands now, if it has made a visit
	Looker  Cell      // the cell whose neighbours are in Refused
	Refused []Refusal // in the order looked at
	Lines   []Line    // the lines that changed something; the last made the step. The End may have none
	Counts
	Layer int // BFS: the distance of Current
	Best  int // backtracking: the moves of the shortest path so far

	Marks    []bool
	Held     []Spot  // the container, from the bottom or the front
	Toward   []Dir   // from each cell to its parent
	Distance []int32 // from the start, by parents; -1 where unknown
	Trail    []Spot  // the walk back so far; at the End, the answer
	Kept     []Path  // the first paths found so far

	RingSlots, RingHead int
	Ending              Ending // at the End
}

func (s *Search) snapshot(kind Kind, cell, from Cell) *State {
	state := &State{
		Number: s.result.Steps, Kind: kind, Cell: cell, From: from, Current: s.current, Looker: from,
		Counts: s.result.Counts, Marks: slices.Clone(s.marks.marked), Kept: s.result.Kept,
		Layer: max(0, s.layer), Best: s.result.Path.Moves(),
	}
	if s.queue != nil {
		state.Held = make([]Spot, s.queue.count)
		for i := range state.Held {
			state.Held[i] = pack(s.queue.at(i))
		}
		state.RingSlots, state.RingHead = len(s.queue.slots), s.queue.head
	} else {
		state.Held = slices.Clone(s.stack.spots)
	}
	if s.trail != nil {
		state.Trail = s.trail.spots
	}
	if kind == End {
		state.Trail, state.Ending = nil, s.result.Ending
		if s.result.Path != nil {
			state.Trail = Pack(s.result.Path)
		}
		if s.container == CallStack && state.Ending == Finished && (s.job.Algorithm.AllPaths || state.Trail == nil) {
			state.Held = nil // the first call has returned too
		}
	}
	if len(state.Marks) <= DetailCells && (s.parents != nil || s.came != nil) {
		state.Toward = s.toward()
		state.Distance = distances(s.job.Maze, state.Toward)
	}
	return state
}

func (s *Search) toward() []Dir {
	toward := make([]Dir, len(s.job.Maze.Walls))
	for i := range toward {
		cell := s.job.Maze.CellAt(i)
		if s.came != nil && s.came.At(cell) != 0 {
			toward[i] = s.came.At(cell).Opposite()
		} else if s.parents != nil && s.parents.Has(cell) {
			toward[i] = cell.DirTo(s.parents.Of(cell))
		}
	}
	return toward
}

// distances counts the parent links between each cell and the start.
func distances(maze *Maze, toward []Dir) []int32 {
	distance := slices.Repeat([]int32{-1}, len(toward))
	distance[maze.Index(maze.Start)] = 0
	for reached := []Cell{maze.Start}; len(reached) > 0; reached = reached[1:] {
		for _, dir := range Clockwise {
			child := reached[0].Move(dir)
			if i := maze.Index(child); maze.Inside(child) && toward[i] == dir.Opposite() && distance[i] < 0 {
				distance[i] = distance[maze.Index(reached[0])] + 1
				reached = append(reached, child)
			}
		}
	}
	return distance
}
