package layout

import (
	"strconv"

	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
	"mazebook/solver"
)

// maze draws the panel's maze at its step.
func (s *canvas) maze(p Panel, area rect, axes bool) {
	s.group(MazeGroup)
	g, state := s.newGrid(p.Job.Maze, area, axes), p.State
	s.current().Area = g.bounds
	g.ground(p.cells())
	switch {
	case len(state.Trail) > 0:
		g.route(state.Trail, ink.AnswerLine)
	case state.Kind == solver.PathFound:
		g.route(state.Held, ink.AnswerLine)
	case p.holdsPath() && g.pitch >= pitchForLines:
		g.route(state.Held, ink.WaitingEdge)
	}
	if g.pitch >= pitchForTiles {
		g.labels(p)
	}
	switch {
	case state.Kind == solver.End:
	case g.pitch < pitchForTiles:
		side := s.u(30) + g.pitch
		g.outline(square(g.middleOf(state.Cell), side+4), side/2+2, s.u(4)+4, ink.Paper)
		g.outline(square(g.middleOf(state.Cell), side), side/2, s.u(4), ink.Danger)
	case p.look(state.Cell) != LookUndone: // that has a ring of its own
		g.focus(g.tileOf(state.Cell))
	}
	g.ends(p.cells())
	if g.pitch >= pitchForSigns {
		g.parents(p)
		g.refusals(p)
	}
	if state.Kind == solver.End {
		g.verdict(state)
	}
}

// labels writes each cell's distance, or else a dot for its mark.
func (g grid) labels(p Panel) {
	for i, look := range p.cells().of {
		cell := g.maze.CellAt(i)
		at, dot := centre(g.tileOf(cell)), g.pitch/4&^1
		switch {
		case !g.labelled(cell):
		case p.Job.Algorithm.Layered && p.State.Distance != nil && p.State.Distance[i] >= 0:
			g.number(cell, strconv.Itoa(int(p.State.Distance[i])), look)
		case p.State.Marks[i] || look == LookAnswer:
			g.disc(at, dot, styles[look].line)
		case look == LookUndone:
			g.outline(square(at, dot), dot/2, max(2, dot/7), ink.Danger)
		}
	}
}

func (g grid) signSide() int { return g.pitch * 31 / 100 &^ 1 }

// parents draws the arrow from each cell to its parent, or the code of the move that came in.
func (g grid) parents(p Panel) {
	side := g.signSide()
	for i, dir := range p.State.Toward {
		if dir == 0 {
			continue
		}
		cell := g.maze.CellAt(i)
		at := g.between(cell, cell.Move(dir))
		ground, sign := ink.Paper, ink.Text
		if p.look(cell) == LookAnswer && p.look(cell.Move(dir)) == LookAnswer {
			sign = ink.AnswerLine
		}
		if p.State.Kind == solver.Push && cell == p.State.Cell || p.State.Kind == solver.Hop && cell == p.State.From && len(p.State.Trail) > 1 {
			ground, sign = sign, ground
			g.disc(at, side+2*max(1, side/14), ink.Paper)
		}
		g.disc(at, side, ground)
		if p.Job.Algorithm.Directions {
			g.write(dir.Opposite().String(), sized(font.Bold, side*7/8), at, scene.Centre, sign)
		} else {
			g.symbol(scene.Arrow, dir, at, side*3/4&^1, sign)
		}
	}
}

// refusals crosses the borders that the step did not cross, and shows the way back out of a cell.
func (g grid) refusals(p Panel) {
	state := p.State
	for _, refusal := range state.Refused {
		aside := pt(0, g.pitch*8/25) // the border's middle is for parents and paths
		if refusal.Cell.Col == state.Looker.Col {
			aside = pt(aside.Y, 0)
		}
		g.badge(scene.Cross, 0, g.between(state.Looker, refusal.Cell).Add(aside), g.pitch/4&^1, ink.Danger)
	}
	if dir := state.Cell.DirTo(state.Current); p.backsOut() && dir != 0 {
		g.badge(scene.Arrow, dir, g.between(state.Cell, state.Current), g.signSide(), ink.Danger)
	}
}

// verdict pins the outcome to the goal's corner, or to the cell where the program crashed.
func (g grid) verdict(state *solver.State) {
	cell, side := g.maze.Goal, max(g.u(30), min(g.u(44), g.pitch*2/5))&^1
	if state.Ending == solver.Crashed {
		cell = state.Current
	}
	reach := max(g.pitch*3/8, g.u(21))
	at := g.middleOf(cell).Add(pt(reach, -reach))
	at.X = min(at.X, g.Width-side)
	switch {
	case state.Ending == solver.Finished && state.Trail != nil:
		g.badge(scene.Tick, 0, at, side, ink.AnswerLine)
	case state.Ending == solver.Finished:
		g.badge(scene.Cross, 0, at, side, ink.Danger)
	default:
		sign := "?"
		if state.Ending == solver.Crashed {
			sign = "!"
		}
		g.disc(at, side+4, ink.Paper)
		g.disc(at, side, ink.Danger)
		g.write(sign, sized(font.Bold, side*3/4), at, scene.Centre, ink.Paper)
	}
}
