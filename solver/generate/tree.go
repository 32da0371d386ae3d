package generate

import "mazebook/solver"

// growTree digs through solid rock from the start, again and again until it meets the goal.
// Unlike the usual lattice of rooms and doors, this suits even sizes, and varies even when small.
func growTree(m *solver.Maze, dice Dice) {
	for done := false; !done; done = m.Open(m.Goal) {
		for i := range m.Walls {
			m.Walls[i] = true
		}
		dig(m, dice)
	}
}

func dig(m *solver.Maze, dice Dice) {
	var tips []solver.Cell
	open := func(cell solver.Cell) {
		m.Walls[m.Index(cell)] = false
		tips = append(tips, cell)
	}
	for open(m.Start); len(tips) > 0; {
		last := len(tips) - 1
		if dice.Below(5) == 0 { // mostly go on from the newest cell, for corridors; sometimes branch
			other := last - dice.Below(min(len(tips), 12))
			tips[last], tips[other] = tips[other], tips[last]
		}
		var ways []solver.Cell
		for i, dir := range solver.Clockwise {
			if next := tips[last].Move(dir); canDig(m, next, dir, solver.Clockwise[(i+1)%4]) {
				ways = append(ways, next)
			}
		}
		if ways == nil {
			tips = tips[:last]
			continue
		}
		next := ways[dice.Below(len(ways))]
		open(next)
		// The goal is taken at the first chance, before a second corridor can shut it out.
		if dir := next.DirTo(m.Goal); dir != 0 && !dir.Diagonal() && !m.Open(m.Goal) {
			open(m.Goal)
		}
	}
}

// canDig reports whether the cell is rock, with more rock ahead, on both sides and at the two far corners.
func canDig(m *solver.Maze, cell solver.Cell, ahead, side solver.Dir) bool {
	if !m.Inside(cell) {
		return false
	}
	for _, middle := range [...]solver.Cell{cell, cell.Move(ahead)} {
		if m.Open(middle) || m.Open(middle.Move(side)) || m.Open(middle.Move(side.Opposite())) {
			return false
		}
	}
	return true
}

// knockThrough opens some of a tree's walls. Each lies between two open cells, so each makes a loop.
func knockThrough(m *solver.Maze, dice Dice, most int) {
	var doors, corners []int
	for i, wall := range m.Walls {
		var beside []solver.Dir
		for _, dir := range solver.Clockwise {
			if wall && m.Open(m.CellAt(i).Move(dir)) {
				beside = append(beside, dir)
			}
		}
		if len(beside) == 2 && beside[0] == beside[1].Opposite() {
			doors = append(doors, i)
		} else if len(beside) >= 2 {
			corners = append(corners, i)
		}
	}
	if doors == nil {
		doors = corners
	}
	for range min(len(doors), most) {
		m.Walls[doors[dice.Below(len(doors))]] = false
	}
}
