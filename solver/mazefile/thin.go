package mazefile

import (
	"strings"

	"mazebook/solver"
)

// readThin reads a drawing whose cells are three characters wide.
func (f *file) readThin() *solver.Maze {
	if !strings.HasPrefix(f.text, "+---+") {
		return nil
	}
	lines := strings.Split(strings.TrimSpace(f.text), "\n")
	if len(lines)%2 == 0 || len(lines) < 3 || len(lines[0])%4 != 1 {
		return nil
	}
	maze := solver.OpenMaze(len(lines)/2, len(lines[0])/4)
	maze.Fences = make([]solver.Fence, len(maze.Walls))
	f.startCosts(maze)
	for i := range maze.Walls {
		cell := maze.CellAt(i)
		line, floor := lines[2*cell.Row+1], lines[2*cell.Row+2]
		if len(line) != len(lines[0]) || len(floor) != len(line) {
			return nil
		}
		if cell.Col+1 < maze.Cols && line[4*cell.Col+4] == '|' {
			maze.Fences[i] |= solver.FenceRight
		}
		if cell.Row+1 < maze.Rows && floor[4*cell.Col+2] == '-' {
			maze.Fences[i] |= solver.FenceBelow
		}
		switch symbol := line[4*cell.Col+2]; {
		case symbol == '#':
			maze.Walls[i] = true
		case symbol == 'S':
			f.start.add(claim{cell: cell})
		case symbol == 'G':
			f.goal.add(claim{cell: cell})
		case f.opt.Costs && '1' <= symbol && symbol <= '9':
			maze.Costs[i] = symbol - '0'
		}
	}
	return maze
}

func (f *file) startCosts(maze *solver.Maze) {
	if f.opt.Costs {
		maze.Costs = []byte(strings.Repeat("\x01", len(maze.Walls)))
	}
}
