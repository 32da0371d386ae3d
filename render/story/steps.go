package story

import (
	"fmt"
	"slices"

	"mazebook/solver"
)

// Small returns an error unless the run is one search of a maze, short enough to list step by step.
func (r *Run) Small() error {
	if !r.Alone() || r.Maze.IsPuzzle() || r.Steps > mostToPicture || len(r.Maze.Walls) > solver.DetailCells {
		return fmt.Errorf("this needs one search of a small maze, of at most %d steps; %s is not", mostToPicture, r.ID())
	}
	return nil
}

func (s Search) states() []*solver.State { return slices.Collect(s.Trace(solver.FirstSteps(s.Steps))) }

// visitOrder lists the cells that the search stood on, repeats and all.
func (s Search) visitOrder() (cells []solver.Cell) {
	for state := range s.Trace(solver.FirstSteps(s.Steps)) {
		if state.Visits > len(cells) {
			cells = append(cells, state.Current)
		}
	}
	return cells
}

func firstVisits(cells []solver.Cell) (firsts []solver.Cell) {
	for _, cell := range cells {
		if !slices.Contains(firsts, cell) {
			firsts = append(firsts, cell)
		}
	}
	return firsts
}

// Visited lists the cells in the order of their first visits. The run must be Small.
func (r *Run) Visited() []solver.Cell { return firstVisits(r.Searches[0].visitOrder()) }
