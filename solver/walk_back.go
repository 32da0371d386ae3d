package solver

// WalkBack follows the parents from the goal to the start.
func (s *Search) WalkBack(parent *Parents) Path {
	_, start, goal := s.Problem()
	path := s.Trail()
	// listing: walk-back
	// walkBack(parent)
	if goal != start && !parent.Has(goal) {
		return nil // never reached
	}
	cell := goal
	path.Add(cell)
	for cell != start {
		cell = parent.Of(cell)
		path.Add(cell)
	}
	return path.Reversed()
	// end listing
}

// listRecursively gives the same path with one call per cell, so it suits small mazes only.
func (s *Search) listRecursively(parent *Parents) Path {
	_, start, goal := s.Problem()
	if goal != start && !parent.Has(goal) {
		return nil
	}
	var pathTo func(Cell) Path
	// listing: list-recursively
	pathTo = func(cell Cell) Path {
		if cell == start {
			return Path{start}
		}
		return append(pathTo(parent.Of(cell)), cell)
	}
	return pathTo(goal)
	// end listing
}
