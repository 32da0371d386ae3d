package layout

import (
	"cmp"
	"strconv"

	"mazebook/render/board"
	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
	"mazebook/solver"
)

// Panel is a board with its words. A figure has none.
type Panel struct {
	*board.Board
	Words Words
}

// Words are what is written in a panel of a slide.
type Words struct {
	Title, Counts                      string // shown side by side only
	Container, Top, Front, Back, Order string
	Found                              string
}

// stage draws one search in full: its maze, container, neighbour order and the paths found.
func (s *canvas) stage(p Panel, area rect) {
	side := xywh(area.Max.X-s.u(280), area.Min.Y, s.u(280), area.Dy())
	main := xywh(area.Min.X, area.Min.Y, area.Dx()-side.Dx()-s.u(24), area.Dy())
	footer := xywh(main.Min.X, main.Max.Y-s.u(140), main.Dx(), s.u(140))
	if p.Sum != nil {
		s.sum(p, main)
		s.stack(p, xywh(side.Min.X, side.Min.Y+s.u(200), side.Dx(), side.Dy()-s.u(200)))
		return
	}

	side = s.triesAndVariable(p, side)
	if p.Container.Shape == board.Stack {
		s.stack(p, side)
	} else {
		footer.Max.X, main.Max.Y = area.Max.X, footer.Min.Y
		s.queue(p, footer, p.shortEntries())
		// A wide maze is larger beneath the side column than beside it.
		below := rect{Min: pt(main.Min.X, side.Min.Y-s.u(16)), Max: pt(area.Max.X, main.Max.Y-s.u(36))}
		if maze := p.Grid.Maze; below.Dy()*maze.Cols > main.Dx()*maze.Rows*9/8 && maze.Cols > 5 {
			main = below
		}
	}
	if p.Found != nil {
		main.Max.Y = footer.Min.Y
		s.found(p, footer)
	}
	s.maze(p.Grid, main, true)
}

// triesAndVariable fills the top of a column, and returns the rest.
func (s *canvas) triesAndVariable(p Panel, column rect) rect {
	s.tries(p, xywh(column.Min.X, column.Min.Y+s.u(4), column.Dx(), s.u(44)))
	column.Min.Y += s.u(68) + (len(p.Tries)/4-1)*s.u(49)
	if p.Variable != nil {
		s.variable(p.Variable, xywh(column.Min.X, column.Min.Y, column.Dx(), s.u(44)))
		column.Min.Y += s.u(68)
	}
	return column
}

// tries shows the moves in the order tried, four to a line, and what this step made of each.
func (s *canvas) tries(p Panel, line rect) {
	s.group(OrderGroup)
	pitch := line.Dy() + s.u(5)
	first := line.Max.X - 4*pitch + s.u(5)
	f := s.font(font.Sans, 28)
	s.write(p.Words.Order, f.Fit(p.Words.Order, first-line.Min.X-s.u(8)), pt(line.Min.X, centre(line).Y), scene.Left, ink.Muted)
	for i, try := range p.Tries {
		r, role := xywh(first+i%4*pitch, line.Min.Y+i/4*pitch, line.Dy(), line.Dy()), board.Open
		if try.Taken {
			role = board.Waiting
		}
		s.tile(r, role)
		s.symbol(scene.Arrow, try.Dir, centre(r), s.u(26)&^1, styles[role].label)
		if try.Refused {
			s.badge(scene.Cross, 0, r.Max.Sub(pt(s.u(7), s.u(5))), s.u(20)&^1, ink.Danger)
		}
	}
}

func (s *canvas) variable(v *board.Variable, area rect) {
	s.group(VariableGroup)
	s.write(v.Name, s.font(font.Mono, 28), pt(area.Min.X, centre(area).Y), scene.Left, ink.Muted)
	area.Min.X += s.u(89)
	if v.Entry != nil {
		s.chip(chip{Entry: *v.Entry}, area, chipStyle{})
	} else {
		s.dashed(area, s.u(5), s.u(2), ink.Rule)
	}
}

// found shows how many paths there are so far, and as many of them as fit, in miniature.
func (s *canvas) found(p Panel, area rect) {
	s.foundCount(p, pt(area.Min.X+s.u(8), area.Min.Y+s.u(20)))
	pitch, maze := s.u(94), p.Grid.Maze
	if len(maze.Walls) > solver.DetailCells {
		return // a miniature would show nothing
	}
	room := area.Dx() / pitch
	if p.Found.Count > room {
		room--
		s.write("…", s.font(font.Bold, 36), pt(area.Min.X+room*pitch+pitch/2, area.Max.Y-pitch/2), scene.Centre, ink.Muted)
	}
	for i, path := range p.Found.Paths[:min(room, len(p.Found.Paths))] {
		g := s.miniature(maze, path, xywh(area.Min.X+s.u(8)+i*pitch, area.Max.Y-pitch, pitch-s.u(12), pitch-s.u(12)))
		if p.Found.IsNew && i == p.Found.Count-1 {
			s.focus(g.bounds.Inset(-s.u(3)))
		}
	}
}

func (s *canvas) foundCount(p Panel, at point) {
	s.group(FoundGroup)
	at.X += s.write(cmp.Or(p.Words.Found, "found"), s.nameFont(p), at, scene.Left, ink.Text) + s.u(14)
	s.write(strconv.Itoa(p.Found.Count), s.font(font.Bold, 28), at, scene.Left, ink.AnswerLine)
}
