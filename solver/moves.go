package solver

// Fence is the thin walls on a cell's right and lower sides. Its other two belong to its neighbours.
type Fence uint8

// The sides, which combine with |.
const (
	FenceRight Fence = 1 << iota
	FenceBelow
)

// Moves lists the maze's moves in the given order. Each diagonal follows the straight move that it lies clockwise from.
func (m *Maze) Moves(order Order) []Dir {
	moves := make([]Dir, 0, 8)
	for _, dir := range order {
		if moves = append(moves, dir); m.Diagonal {
			moves = append(moves, dir+DownRight-Right)
		}
	}
	return moves
}

// Allows reports whether one move leads from a cell of the grid to an open cell.
func (m *Maze) Allows(from, to Cell) bool {
	dir := from.DirTo(to)
	return dir != 0 && (m.Diagonal || !dir.Diagonal()) && m.Open(to) && !m.Fenced(from, to)
}

// Fenced reports whether thin walls part two cells that touch. A diagonal move may pass the end
// of a wall, but not go through one: it needs a way round the corner on one side or the other.
func (m *Maze) Fenced(a, b Cell) bool {
	switch {
	case m.Fences == nil || !m.Inside(a) || !m.Inside(b):
		return false
	case a.Row == b.Row:
		return m.Fences[m.Index(Cell{a.Row, min(a.Col, b.Col)})]&FenceRight != 0
	case a.Col == b.Col:
		return m.Fences[m.Index(Cell{min(a.Row, b.Row), a.Col})]&FenceBelow != 0
	}
	blocked := func(corner Cell) bool { return m.Fenced(a, corner) || m.Fenced(corner, b) }
	return blocked(Cell{a.Row, b.Col}) && blocked(Cell{b.Row, a.Col})
}

// Cost is what it costs to enter an open cell.
func (m *Maze) Cost(cell Cell) int {
	if m.Costs == nil {
		return 1
	}
	return int(m.Costs[m.Index(cell)])
}

// PathCost adds up the cells that a path enters. It is -1 for no path.
func (m *Maze) PathCost(path Path) int {
	if len(path) == 0 {
		return -1
	}
	cost := 0
	for _, cell := range path[1:] {
		cost += m.Cost(cell)
	}
	return cost
}
