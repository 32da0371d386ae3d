package story

import (
	"cmp"

	"mazebook/render/board"
	"mazebook/solver"
)

func (p presenter) grid() *board.Grid {
	g := board.Marked(p.maze, p.Marks)
	heldRole := board.Waiting
	if p.Kind == solver.PathFound {
		heldRole = board.Answer
	}
	g.Set(p.Held, heldRole)
	g.Set(p.Trail, board.Answer)
	if i := p.maze.Index(p.Cell); p.backsOut() && !p.Marks[i] {
		g.Roles[i] = board.Undone
	}
	if p.stands() {
		g.Roles[p.maze.Index(p.Current)] = board.Current
	}

	if len(p.Trail) > 0 {
		g.Route, g.RouteRole = p.Trail, board.Answer
	} else if p.holdsPath {
		g.Route, g.RouteRole = p.Held, heldRole
	}
	if len(p.Marks) <= solver.DetailCells {
		g.Labels, g.Links = p.labels(g), p.links(g)
	}
	for _, refusal := range p.Refused {
		g.Crosses = append(g.Crosses, board.Move{From: p.Examined, To: refusal.Cell})
	}
	if p.backsOut() && p.Current != p.Cell {
		g.Back = &board.Move{From: p.Cell, To: p.Current}
	}
	if p.Kind == solver.End {
		g.Verdict = p.verdict()
	} else {
		g.Changed = new(p.Cell)
	}
	return g
}

func (p presenter) labels(g *board.Grid) []board.Label {
	labels := make([]board.Label, len(g.Roles))
	for i, role := range g.Roles {
		switch reached := p.Distances != nil && p.Distances[i] >= 0; {
		case reached && p.algorithm.Labels == solver.EstimateLabels:
			labels[i] = board.Label{Kind: board.Addition, Number: p.Distances[i], Added: p.Estimates[i]}
		case reached:
			labels[i] = board.Label{Kind: board.Number, Number: p.Distances[i]}
		case p.Marks[i] || role == board.Answer:
			labels[i].Kind = board.Dot
		case role == board.Undone:
			labels[i].Kind = board.Ring
		}
	}
	return labels
}

func (p presenter) links(g *board.Grid) (links []board.Link) {
	for i, dir := range p.Toward {
		if dir == 0 {
			continue
		}
		cell := p.maze.CellAt(i)
		link := board.Link{Move: board.Move{From: cell, To: cell.Move(dir)}}
		link.OnAnswer = g.Role(link.From) == board.Answer && g.Role(link.To) == board.Answer
		link.Changed = p.adds() && cell == p.Cell || p.Anchor == solver.AtHop && cell == p.From
		if p.algorithm.Links == solver.MoveLinks {
			link.Text = dir.Opposite().String()
		}
		links = append(links, link)
	}
	return links
}

func (p presenter) verdict() *board.Verdict {
	switch p.Anchor {
	case solver.AtEnd:
		return &board.Verdict{Cell: p.maze.Goal, Outcome: board.Reached}
	case solver.AtNoPath:
		return &board.Verdict{Cell: p.maze.Goal, Outcome: board.Unreachable}
	case solver.AtCrash:
		return &board.Verdict{Cell: *cmp.Or(p.Stray, &p.Current), Outcome: board.Crashed}
	}
	return &board.Verdict{Cell: p.maze.Goal, Outcome: board.Unknown}
}
