package layout

import (
	"mazebook/render/board"
	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
	"mazebook/solver"
)

// styles give each state a fill, a colour for what is written on it, and one for lines across it.
var styles = [...]struct{ fill, label, line ink.Ink }{
	board.Open:    {ink.Open, ink.Muted, ink.Muted},
	board.Wall:    {ink.Wall, ink.Paper, ink.Paper},
	board.Done:    {ink.Done, ink.Text, ink.Current},
	board.Waiting: {ink.Waiting, ink.Text, ink.WaitingEdge},
	board.Answer:  {ink.Answer, ink.Text, ink.AnswerLine},
	board.Current: {ink.Current, ink.Paper, ink.Paper},
	board.Undone:  {ink.DangerTint, ink.Text, ink.Danger},
}

// tile draws a cell's ground. It serves the maze, the containers and the legend alike.
func (s *canvas) tile(r rect, role board.Role) {
	side := min(r.Dx(), r.Dy())
	radius, stroke := s.cornerOf(side), min(s.u(4), max(1, side/13))
	s.box(r, radius, styles[role].fill)
	switch role {
	case board.Waiting:
		s.outline(r, radius, stroke, ink.WaitingEdge)
	case board.Undone:
		s.dashed(r, radius, stroke, ink.Danger)
	}
}

// cornerOf keeps corners small: every row of a curve costs bytes.
func (s *canvas) cornerOf(side int) int { return min(s.u(5), side/6) }

// focus rings what the step changed.
func (s *canvas) focus(r rect) {
	side := min(r.Dx(), r.Dy())
	stroke := min(s.u(7), max(2, side/9))
	s.outline(r.Inset(-stroke/2), s.cornerOf(side)+stroke/2, stroke, ink.Text)
}

// LegendEntry explains one role.
type LegendEntry struct {
	Role board.Role
	Text string
}

const swatchSide, legendSpacing, estimateOverhang = 36, 84, 18

// legend sets the entries in a line, or if the area is high enough, in two columns.
func (s *canvas) legend(entries []LegendEntry, area rect) {
	s.group(LegendGroup)
	if rows := (len(entries) + 1) / 2; area.Dy() > 2*swatchSide {
		for i, entry := range entries {
			at := area.Min.Add(pt(i/rows*area.Dx()/2+swatchSide/2, (2*(i%rows)+1)*area.Dy()/(2*rows)))
			s.legendEntry(entry, sized(font.Sans, 28).Fit(entry.Text, area.Dx()/2-swatchSide-20), at)
		}
		return
	}
	var all string
	for _, entry := range entries {
		if all += entry.Text; entry.Role == board.Estimate {
			area.Max.X -= estimateOverhang
		}
	}
	spacing := legendSpacing
	if room := area.Dx() - sized(font.Sans, 28).Width(all); len(entries) > 0 {
		spacing = max(swatchSide+28, min(spacing, room/len(entries)))
	}
	f := sized(font.Sans, 28).Fit(all, area.Dx()-len(entries)*spacing)
	at := pt(area.Min.X+swatchSide/2, centre(area).Y)
	for _, entry := range entries {
		if entry.Role == board.Estimate {
			at.X += estimateOverhang
		}
		at.X += s.legendEntry(entry, f, at) + spacing
	}
}

// legendEntry centres the swatch on at, and returns the width of the words.
func (s *canvas) legendEntry(entry LegendEntry, f font.Font, at point) int {
	swatch := square(at, swatchSide)
	switch entry.Role {
	case board.Refused:
		s.badge(scene.Cross, 0, at, 28, ink.Danger)
	case board.Back:
		s.badge(scene.Arrow, solver.Left, at, 30, ink.Danger)
	case board.Parent:
		s.symbol(scene.Arrow, solver.Left, at, 28, ink.Text)
	case board.Direction:
		s.write("R", sized(font.Bold, 30), at, scene.Centre, ink.Text)
	case board.Distance:
		s.write("3", sized(font.Bold, 32), at, scene.Centre, ink.Text)
	case board.Estimate:
		s.write("3+4", sized(font.Bold, 28), at.Add(pt(swatchSide/2+2, 0)), scene.Right, ink.Text)
	case board.Price:
		s.price(9, swatch, 28, board.Open)
	case board.Answer:
		s.tile(swatch, entry.Role)
		s.line(at.Sub(pt(swatchSide/2-3, 0)), at.Add(pt(swatchSide/2-3, 0)), 6, ink.AnswerLine)
	case board.Done:
		s.tile(swatch, entry.Role)
		s.disc(at, 10, ink.Current)
	default:
		s.tile(swatch, entry.Role)
	}
	return s.write(entry.Text, f, at.Add(pt(swatchSide/2+10, 0)), scene.Left, ink.Muted)
}
