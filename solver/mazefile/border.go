package mazefile

import (
	"cmp"
	"fmt"
	"slices"

	"mazebook/solver"
)

const (
	byDefault = "by default"
	atGap     = "at a gap in the border"
)

// openBorder lists the open cells round the edge, in reading order.
func openBorder(maze *solver.Maze) (cells []solver.Cell) {
	for row := range maze.Rows {
		step := 1
		if 0 < row && row < maze.Rows-1 {
			step = max(1, maze.Cols-1)
		}
		for col := 0; col < maze.Cols; col += step {
			if cell := (solver.Cell{Row: row, Col: col}); maze.Open(cell) {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

// completed is a pair of cells, with the given ends in their places.
func completed(given [2]end, first, last solver.Cell) [2]solver.Cell {
	return [2]solver.Cell{cmp.Or(given[start], end{cell: first}).cell, cmp.Or(given[goal], end{cell: last}).cell}
}

func corners(maze *solver.Maze, given [2]end, inset int) [2]solver.Cell {
	return completed(given, solver.Cell{Row: inset, Col: inset}, solver.Cell{Row: maze.Rows - 1 - inset, Col: maze.Cols - 1 - inset})
}

// usualEnds tries the corners, the border's gaps and the inner corners. The rule is "" if none will do.
func usualEnds(maze *solver.Maze, gaps []solver.Cell, given [2]end) (cells [2]solver.Cell, rule string) {
	usable := func(cells [2]solver.Cell) bool { return maze.Open(cells[start]) && maze.Open(cells[goal]) }
	thin, oneGiven := maze.Fences != nil, given != [2]end{}
	marked := given[start].marked || given[goal].marked // then the other end is no textbook's
	free := slices.DeleteFunc(slices.Clone(gaps), func(gap solver.Cell) bool { return oneGiven && gap == cmp.Or(given[start], given[goal]).cell })
	walled := thin || min(maze.Rows, maze.Cols) >= 3
	outer, inner := corners(maze, given, 0), corners(maze, given, 1)
	switch {
	case !thin && usable(outer):
		return outer, byDefault
	case walled && oneGiven && len(free) == 1:
		return completed(given, free[0], free[0]), atGap
	case walled && !marked && len(free) == 2 && (thin || free[0].DirTo(free[1]) == 0 || free[0].DirTo(free[1]).Diagonal()):
		return completed(given, free[0], free[1]), atGap
	case thin && len(free) == 0 && usable(outer) && (!marked || outer[start] != outer[goal]):
		return outer, byDefault
	case !thin && walled && !marked && len(free) == 0 && usable(inner) && inner[start] != inner[goal]:
		return inner, "at an inner corner"
	}
	return outer, ""
}

func (f *file) refuseNoEnds(key legend, maze *solver.Maze, gaps []solver.Cell, given [2]end) *Error {
	first, last := slices.Index(maze.Walls, false), len(maze.Walls)-1
	if first < 0 {
		return f.refuse(nowhere, "every cell is a wall", "open the start and the goal", key.reversed()...)
	}
	for maze.Walls[last] {
		last--
	}
	cells := completed(given, maze.CellAt(first), maze.CellAt(last))
	walled := 4*len(gaps) <= maze.Rows+maze.Cols && min(maze.Rows, maze.Cols) >= 3 || maze.Fences != nil
	if walled && len(gaps) > 1 {
		cells = completed(given, gaps[0], gaps[len(gaps)-1])
	} else if walled && len(gaps) == 1 && given == [2]end{} && gaps[0] != cells[goal] {
		cells[start] = gaps[0]
	}
	if cells[start] == cells[goal] { // the given end is where the other would be
		cells = completed(given, maze.CellAt(last), maze.CellAt(first))
	}
	guesses := []Proposal{{fmt.Sprintf("the way leads from %v to %v", cells[start], cells[goal]), flagsFor(cells, given)}}
	outer, missing := corners(maze, given, 0), start
	if given[start].rule != "" || maze.Open(outer[start]) && given[goal].rule == "" {
		missing = goal
	}
	cause := fmt.Sprintf("nothing marks the %v", missing)
	if fault := faultOf(maze, missing, outer[missing]); fault != "" {
		cause = fault + ", and no other is marked"
	}
	if walled {
		cause += " (the border has " + counted(len(gaps), "gap") + ")"
	}
	if key.numbers && !maze.Open(outer[start]) && (!walled || len(gaps) > 2) {
		guesses = append(key.reversed(), guesses...)
		if walled { // a way along the border is no evidence
			slices.Reverse(guesses)
		}
	}
	if f.assumed { // that may have moved the corners
		cause += f.soFar()
	}
	return f.refuse(nowhere, cause, "mark the ends with S and G", guesses...)
}

// isInsideOut reports whether a maze with no wall on its border would be a walled one with a path, if walls and open cells changed places.
func isInsideOut(maze *solver.Maze, gaps []solver.Cell) bool {
	const smallest = 6 // a smaller one may well be a way round a block
	inner := corners(maze, [2]end{}, 1)
	if min(maze.Rows, maze.Cols) < smallest || len(gaps) < 2*(maze.Rows+maze.Cols-2) || maze.Open(inner[start]) || maze.OpenCells() == len(gaps) {
		return false
	}
	reversed := solver.OpenMaze(maze.Rows, maze.Cols)
	for i, wall := range maze.Walls {
		reversed.Walls[i] = !wall
	}
	reversed.Start = inner[start]
	_, found := nearest(reversed, func(cell solver.Cell) bool { return cell == inner[goal] })
	return found
}
