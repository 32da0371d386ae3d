package layout

import (
	"strconv"

	"mazebook/render/board"
	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
	"mazebook/solver"
)

// maze draws a grid with all that is on it.
func (s *canvas) maze(content *board.Grid, area rect, axes bool) {
	s.group(MazeGroup)
	g := s.newGrid(content, area, axes)
	s.current().Area = g.bounds
	g.ground()
	g.route()
	if g.pitch >= pitchForTiles {
		g.labels()
	}
	if g.Changed != nil {
		g.changed()
	}
	g.ends()
	if g.pitch >= pitchForSigns {
		g.links()
		g.crosses()
	}
	if g.Verdict != nil {
		g.verdict()
	}
}

func (g grid) changed() {
	switch cell := *g.Changed; {
	case g.pitch < pitchForTiles:
		side := g.u(30) + g.pitch
		g.outline(square(g.middleOf(cell), side+4), side/2+2, g.u(4)+4, ink.Paper)
		g.outline(square(g.middleOf(cell), side), side/2, g.u(4), ink.Danger)
	case g.Role(cell) == board.Undone: // that has a ring of its own
	case g.Maze.Fences != nil: // a dark ring on the cell's edge would pass for four walls
		tile := g.tileOf(cell)
		g.outline(tile.Inset(-g.pitch/50), g.pitch/6, max(2, g.pitch/16), ink.Keyword)
	default:
		g.focus(g.tileOf(cell))
	}
}

func (g grid) labels() {
	for i, label := range g.Labels {
		cell, role := g.Maze.CellAt(i), g.Roles[i]
		if isEnd := cell == g.Maze.Start || cell == g.Maze.Goal; isEnd && !g.hasCorners() {
			continue
		}
		tile, dot := g.tileOf(cell), g.pitch/4&^1
		switch label.Kind {
		case board.Addition:
			if g.pitch >= pitchForPrices {
				g.number(tile, strconv.Itoa(int(label.Number))+"+"+strconv.Itoa(int(label.Added)), role, true)
			} else {
				g.disc(centre(tile), dot, styles[role].line) // either part alone, or their sum, would mislead
			}
		case board.Number:
			g.number(tile, strconv.Itoa(int(label.Number)), role, false)
		case board.Dot:
			g.disc(centre(tile), dot, styles[role].line)
		case board.Ring:
			g.outline(square(centre(tile), dot), dot/2, max(2, dot/7), ink.Danger)
		}
	}
}

// number writes in a cell. On the answer it sits on a disc, or a wide one on a lozenge, clear of the line.
func (g grid) number(tile rect, value string, role board.Role, wide bool) {
	f, colour, room := sized(font.Bold, max(g.pitch*9/25, min(g.pitch/2, 28))), styles[role].label, tile.Inset(g.pitch/10)
	if g.Maze.Costs != nil && g.pitch >= pitchForPrices || wide {
		f.Size = min(g.pitch/3, max(g.pitch*28/100, 28)) // a cost stands in the corner
		room = room.Add(pt(0, g.pitch/20))
	}
	if role == board.Answer {
		size := pt(g.pitch/2, g.pitch/2)
		if wide {
			size = pt(min(f.Width(value)+g.pitch/7, g.pitch*4/5), f.Size*4/3)
		} else if !g.hasCorners() && g.Maze.Costs == nil {
			size = pt(g.pitch*3/4, g.pitch*3/4)
		}
		at := centre(room)
		g.box(xywh(at.X-size.X/2, at.Y-size.Y/2, size.X, size.Y), size.Y/2, ink.AnswerLine)
		room, colour = square(at, size.X-size.Y+size.Y*4/5), ink.Paper
	}
	g.label(value, f, room, colour)
}

// ends marks the start and the goal.
func (g grid) ends() {
	letters := []string{"S", "G"}
	if g.Maze.Start == g.Maze.Goal {
		letters = []string{"SG"}
	}
	for i, letter := range letters {
		cell := g.Maze.Start
		if i == 1 {
			cell = g.Maze.Goal
		}
		if g.hasCorners() {
			colour := ink.Text
			if g.Role(cell) == board.Current {
				colour = ink.Paper
			}
			f := sized(font.Bold, min(g.u(28), max(28, g.pitch/4)))
			g.write(letter, f, g.tileOf(cell).Min.Add(pt(g.pitch/11, min(g.pitch/5, g.u(30)))), scene.Left, colour)
			continue
		}
		at, side := g.middleOf(cell), max(g.pitch*3/4, g.u(24))
		g.disc(at, side+4, ink.Paper)
		g.disc(at, side, ink.Text)
		g.label(letter, sized(font.Bold, side*7/10), square(at, side*4/5), ink.Paper)
	}
}

func (g grid) signSide() int { return g.pitch * 31 / 100 &^ 1 }

// border is the middle of the border, or the corner, that a move crosses.
func (g grid) border(m board.Move) point {
	return centre(g.tileOf(m.From)).Add(centre(g.tileOf(m.To))).Div(2)
}

// along is a share of a cell in the direction of a move.
func (g grid) along(m board.Move, percent int) point {
	return pt(m.To.Col-m.From.Col, m.To.Row-m.From.Row).Mul(g.pitch * percent / 100)
}

// linksAtCorner counts the links at the corner that a diagonal move passes.
func (g grid) linksAtCorner(m board.Move) (n int) {
	if !m.From.DirTo(m.To).Diagonal() {
		return 0
	}
	for _, l := range g.Links {
		if l.From.Row+l.To.Row == m.From.Row+m.To.Row && l.From.Col+l.To.Col == m.From.Col+m.To.Col {
			n++
		}
	}
	return n
}

// links draws the arrow from each cell to its parent, or the text that stands for it.
func (g grid) links() {
	side := g.signSide()
	for _, link := range g.Links {
		at, ground, sign := g.border(link.Move), ink.Paper, ink.Text
		if g.linksAtCorner(link.Move) > 1 {
			at = at.Sub(g.along(link.Move, 14))
		}
		if link.OnAnswer {
			sign = ink.AnswerLine
		}
		if link.Changed {
			ground, sign = sign, ground
			g.disc(at, side+2*max(1, side/14), ink.Paper)
		}
		f := sized(font.Bold, max(8, side*7/(4+4*len(link.Text)))) // two letters are smaller, to spare the corners of the cells
		width := max(side, f.Width(link.Text)+2*(side/20)+1) &^ 1
		r := xywh(at.X-width/2, at.Y-side/2, width, side)
		if g.box(r, side/2, ground); link.Text != "" {
			g.label(link.Text, f, r.Inset(side/20), sign)
		} else {
			g.symbol(scene.Arrow, link.From.DirTo(link.To), at, side*3/4&^1, sign)
		}
	}
}

// crosses marks the borders that the step did not cross, and shows the way back out of a cell.
func (g grid) crosses() {
	for _, move := range g.Crosses {
		var aside point // the border's middle is for links and paths
		switch {
		case move.From.Row == move.To.Row:
			aside.Y = g.pitch * 8 / 25
		case move.From.Col == move.To.Col:
			aside.X = g.pitch * 8 / 25
		case g.linksAtCorner(move) > 0:
			if aside = g.along(move, -19); g.Maze.Costs != nil && move.From.DirTo(move.To) == solver.UpLeft {
				aside = aside.Mul(-1) // that corner of a cell has its cost
			}
		}
		if g.Maze.Diagonal && !move.From.DirTo(move.To).Diagonal() {
			aside = aside.Mul(3).Div(4) // the corner may have a cross of its own
		}
		g.badge(scene.Cross, 0, g.border(move).Add(aside), g.pitch/4&^1, ink.Danger)
	}
	if g.Back != nil {
		g.badge(scene.Arrow, g.Back.From.DirTo(g.Back.To), g.border(*g.Back), g.signSide(), ink.Danger)
	}
}

// verdict pins the outcome to its cell's corner, or to the edge if the cell is off the grid.
func (g grid) verdict() {
	cell, side := g.Verdict.Cell, max(g.u(30), min(g.u(44), g.pitch*2/5))&^1
	reach := max(g.pitch*3/8, g.u(21))
	at := g.middleOf(cell).Add(pt(reach, -reach))
	if !g.Maze.Inside(cell) {
		at = g.middleOf(cell)
		at = pt(min(max(at.X, g.bounds.Min.X), g.bounds.Max.X), min(max(at.Y, g.bounds.Min.Y), g.bounds.Max.Y))
	}
	at.X = min(at.X, g.Width-side)
	switch outcome := g.Verdict.Outcome; outcome {
	case board.Reached:
		g.badge(scene.Tick, 0, at, side, ink.AnswerLine)
	case board.Unreachable:
		g.badge(scene.Cross, 0, at, side, ink.Danger)
	default:
		g.disc(at, side+4, ink.Paper)
		g.disc(at, side, ink.Danger)
		g.write([...]string{board.Unknown: "?", board.Crashed: "!"}[outcome], sized(font.Bold, side*3/4), at, scene.Centre, ink.Paper)
	}
}
