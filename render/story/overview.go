package story

import (
	"mazebook/render/board"
	"mazebook/solver"
)

// tree lists the nodes of the search tree. A cheaper way moves its cell to another parent.
func (s Search) tree() (nodes []board.Node) {
	latest := map[solver.Cell]int{}
	for _, state := range s.states() {
		switch {
		case state.Kind == solver.Push:
			parent := latest[state.From]
			latest[state.Cell], nodes = len(nodes), append(nodes, board.Node{Cell: state.Cell, Parent: parent, Role: board.Waiting})
			nodes[parent].DeadEnd = false
		case state.Kind == solver.Cheaper:
			parent := latest[state.From]
			nodes[latest[state.Cell]].Parent, nodes[parent].DeadEnd = parent, false
		case state.Kind == solver.PathFound || state.Anchor == solver.AtEnd && s.Kept == nil:
			at := latest[s.Maze.Goal]
			for nodes[at].EndsPath, nodes[at].DeadEnd = true, false; at > 0; at = nodes[at].Parent {
				nodes[at].Role = board.Answer
			}
			nodes[0].Role = board.Answer
		}
		if state.Visit {
			node := &nodes[latest[state.Cell]]
			node.Role, node.DeadEnd = board.Done, true // until it has a child
		}
	}
	return nodes
}

// summarisable reports whether a run that is too long to list can still show its visited region.
func (r *Run) summarisable() bool { return len(r.Searches) == 1 && r.Searches[0].Complete() }

// numbersVisits reports whether a summary has room to number the cells.
func (s Search) numbersVisits() bool {
	return s.Steps <= mostToPicture && max(s.Maze.Rows, s.Maze.Cols) <= 24
}

// summary shows the cells visited, those left waiting, and the path.
func (s Search) summary() *board.Grid {
	last := s.At(s.Steps)
	g := board.Marked(s.Maze, last.Marks)
	g.Set(last.Held, board.Waiting)
	if s.numbersVisits() {
		visited := distinct(s.Visited())
		g.Set(solver.Pack(visited), board.Done)
		g.Labels = make([]board.Label, len(g.Roles))
		for i, cell := range visited {
			g.Labels[s.Maze.Index(cell)] = board.Label{Kind: board.Number, Number: int32(i + 1)}
		}
	}
	g.Route, g.RouteRole = last.Trail, board.Answer
	g.Set(g.Route, board.Answer)
	return g
}

// PathGrid shows a path, or the start of one, on its maze.
func PathGrid(maze *solver.Maze, path solver.Path) *board.Grid {
	g := board.NewGrid(maze)
	g.Route, g.RouteRole = solver.Pack(path), board.Answer
	g.Set(g.Route, board.Answer)
	return g
}

// regionsGrid labels each cell with the number of its region.
func regionsGrid(maze *solver.Maze) *board.Grid {
	g := board.NewGrid(maze)
	numbers, _ := regions(maze)
	for i, number := range numbers {
		if g.Labels = append(g.Labels, board.Label{}); number > 0 {
			g.Roles[i], g.Labels[i] = board.Done, board.Label{Kind: board.Number, Number: number}
		}
	}
	return g
}
