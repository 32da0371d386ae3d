package story

import (
	"fmt"
	"slices"

	"mazebook/solver"
)

// Small returns an error unless the run is one search of a maze, short enough to list step by step.
func (r *Run) Small() error {
	if len(r.Searches) != 1 || r.Steps > mostToPicture || len(r.Maze.Walls) > solver.DetailCells {
		return fmt.Errorf("this needs one search of a small maze, of at most %d steps; %s is not", mostToPicture, r.ID())
	}
	return nil
}

func (s Search) states() []*solver.State { return slices.Collect(s.Trace(solver.FirstSteps(s.Steps))) }

// Visited lists the cells in the order of their first visits. The run must be Small.
func (r *Run) Visited() []solver.Cell { return distinct(r.Searches[0].Visited()) }
