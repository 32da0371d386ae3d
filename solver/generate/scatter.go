package generate

import "mazebook/solver"

// scatter walls three cells in ten, and then removes as few as it takes to leave a path.
func scatter(m *solver.Maze, dice Dice) {
	for i := range m.Walls {
		m.Walls[i] = dice.Below(10) < 3 && i != m.Index(m.Start) && i != m.Index(m.Goal)
	}
	// Each round floods all that lies behind one more wall than the round before.
	came := make([]solver.Dir, len(m.Walls))
	for flood := []solver.Cell{m.Start}; came[m.Index(m.Goal)] == 0; {
		var walls []solver.Cell
		for ; len(flood) > 0; flood = flood[1:] {
			for _, dir := range solver.Clockwise {
				next := flood[0].Move(dir)
				if !m.Inside(next) || next == m.Start || came[m.Index(next)] != 0 {
					continue
				}
				if came[m.Index(next)] = dir; m.Open(next) {
					flood = append(flood, next)
				} else {
					walls = append(walls, next)
				}
			}
		}
		flood = walls
	}
	for cell := m.Goal; cell != m.Start; cell = cell.Move(came[m.Index(cell)].Opposite()) {
		m.Walls[m.Index(cell)] = false
	}
}
