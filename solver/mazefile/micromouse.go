package mazefile

import (
	"slices"

	"mazebook/solver"
)

func isRoom(g *grid, four []int) bool {
	return four[1] == four[0]+1 && four[2] == four[0]+g.cols && four[3] == four[2]+1
}

// micromouseEnd follows that contest: from the bottom left, to any cell of the goal's room.
func (f *file) micromouseEnd(maze *solver.Maze, r role, marks []end) end {
	switch {
	case r == start && len(marks) > 0:
		return marks[0]
	case r == start:
		f.assumed = true
		return end{cell: solver.Cell{Row: maze.Rows - 1}, rule: "as for a micromouse"}
	}
	f.assumed = true
	return end{cell: nearestOf(maze, []solver.Cell{marks[0].cell, marks[1].cell, marks[2].cell, marks[3].cell}), rule: "as the nearest of four", marked: true}
}

// middle is the cells of the room in which a micromouse's run ends, in reading order.
func middle(maze *solver.Maze) []solver.Cell {
	half := maze.Rows / 2
	return []solver.Cell{{Row: half - 1, Col: half - 1}, {Row: half - 1, Col: half}, {Row: half, Col: half - 1}, {Row: half, Col: half}}
}

// isForMicromouse recognises that contest's size, the wall to the right of its start, and its undivided room.
func isForMicromouse(maze *solver.Maze) bool {
	home, room := solver.Cell{Row: maze.Rows - 1}, middle(maze)
	return maze.Rows == maze.Cols && (maze.Rows == 16 || maze.Rows == 32) && maze.Fenced(home, home.Move(solver.Right)) &&
		!maze.Fenced(room[0], room[1]) && !maze.Fenced(room[0], room[2]) && !maze.Fenced(room[3], room[1]) && !maze.Fenced(room[3], room[2])
}

func (f *file) refuseMicromouse(maze *solver.Maze) *Error {
	maze.Start = solver.Cell{Row: maze.Rows - 1}
	return f.refuse(nowhere, "nothing marks the ends, and a micromouse's maze such as this does not lead from corner to corner", "mark the ends with S and G",
		Proposal{"the way leads from the bottom left to the middle", Options{Start: At(maze.Start), Goal: At(nearestOf(maze, middle(maze)))}})
}

// nearestOf is the first of the cells if none can be reached.
func nearestOf(maze *solver.Maze, cells []solver.Cell) solver.Cell {
	if cell, found := nearest(maze, func(cell solver.Cell) bool { return slices.Contains(cells, cell) }); found {
		return cell
	}
	return cells[0]
}
