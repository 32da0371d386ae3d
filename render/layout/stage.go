package layout

import (
	"cmp"
	"strconv"

	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
	"mazebook/solver"
)

// stage draws one search in full: its maze, container, neighbour order and the paths found.
func (s *canvas) stage(p Panel, area rect) {
	s.group(OrderGroup)
	algorithm := p.Job.Algorithm
	side := xywh(area.Max.X-s.u(280), area.Min.Y, s.u(280), area.Dy())
	main := xywh(area.Min.X, area.Min.Y, area.Dx()-side.Dx()-s.u(24), area.Dy())
	footer := xywh(main.Min.X, main.Max.Y-s.u(140), main.Dx(), s.u(140))
	if algorithm == solver.Digits {
		s.puzzle(p, main)
		s.stack(p, xywh(side.Min.X, side.Min.Y+s.u(200), side.Dx(), side.Dy()-s.u(200)))
		return
	}

	s.order(p, xywh(side.Min.X, side.Min.Y+s.u(4), side.Dx(), s.u(44)))
	side.Min.Y += s.u(68)
	if !p.holdsPath() {
		s.currentCell(p, xywh(side.Min.X, side.Min.Y, side.Dx(), s.u(44)))
		side.Min.Y += s.u(68)
	}
	if algorithm.Container == solver.WaitingQueue {
		footer.Max.X, main.Max.Y = area.Max.X, footer.Min.Y
		s.queue(p, footer)
		// A wide maze is larger beneath the side column than beside it.
		below := rect{Min: pt(main.Min.X, side.Min.Y-s.u(16)), Max: pt(area.Max.X, main.Max.Y-s.u(36))}
		if maze := p.Job.Maze; below.Dy()*maze.Cols > main.Dx()*maze.Rows*9/8 && maze.Cols > 5 {
			main = below
		}
	} else {
		s.stack(p, side)
	}
	if algorithm.AllPaths {
		main.Max.Y = footer.Min.Y
		s.found(p, footer)
	}
	s.maze(p, main, true)
}

// order shows the four directions in the order tried, and what this step made of each.
func (s *canvas) order(p Panel, area rect) {
	state, pitch := p.State, area.Dy()+s.u(5)
	first := area.Max.X - 4*pitch + s.u(5)
	f := s.font(font.Sans, 28)
	s.write(p.Labels.Order, f.Fit(p.Labels.Order, first-area.Min.X-s.u(8)), pt(area.Min.X, centre(area).Y), scene.Left, ink.Muted)
	for i, dir := range p.Job.Order {
		r, next := xywh(first+i*pitch, area.Min.Y, area.Dy(), area.Dy()), state.Looker.Move(dir)
		look, refused := LookOpen, false
		for _, refusal := range state.Refused {
			refused = refused || refusal.Cell == next
		}
		if state.Kind == solver.Push && state.Cell == next {
			look = LookWaiting
		}
		s.tile(r, look)
		s.symbol(scene.Arrow, dir, centre(r), s.u(26)&^1, styles[look].label)
		if refused {
			s.badge(scene.Cross, 0, r.Max.Sub(pt(s.u(7), s.u(5))), s.u(20)&^1, ink.Danger)
		}
	}
}

// currentCell shows the listing's variable that holds the cell last popped.
func (s *canvas) currentCell(p Panel, area rect) {
	s.write("cell", s.font(font.Mono, 28), pt(area.Min.X, centre(area).Y), scene.Left, ink.Muted)
	area.Min.X += s.u(89)
	if p.stands() {
		s.chip(chip{label: p.State.Current.String(), look: LookCurrent, focused: p.State.Kind == solver.Pop}, area, false)
	} else {
		s.dashed(area, s.u(5), s.u(2), ink.Rule)
	}
}

func (s *canvas) queue(p Panel, area rect) {
	s.group(ContainerGroup)
	y, f := area.Min.Y+s.u(14), s.font(font.Sans, 28)
	s.write(p.containerName(), p.nameFont(s), pt(area.Max.X-s.u(36), y-s.u(32)), scene.Right, ink.Text)
	area.Min.Y += s.u(36)
	last := s.lane(p, area, max(p.Job.Maze.Rows, p.Job.Maze.Cols) > 10)
	if last.Empty() {
		return
	}
	front := pt(area.Min.X+s.u(60), y)
	s.symbol(scene.Pointer, solver.Down, front, s.u(20), ink.Text)
	free := front.X + s.u(16) + s.write(p.Labels.Front, f, front.Add(pt(s.u(16), 0)), scene.Left, ink.Muted)
	back := pt(max(last.Max.X-s.u(14), free+s.u(16)), y)
	s.symbol(scene.Pointer, solver.Down, back, s.u(20), ink.Muted)
	if back.X+s.u(16)+f.Width(p.Labels.Back) <= area.Max.X {
		s.write(p.Labels.Back, f, back.Add(pt(s.u(16), 0)), scene.Left, ink.Muted)
	} else {
		s.write(p.Labels.Back, f, back.Sub(pt(s.u(16), 0)), scene.Right, ink.Muted)
	}
}

// found shows how many paths there are so far, and as many of them as fit, in miniature.
func (s *canvas) found(p Panel, area rect) {
	s.foundCount(p, pt(area.Min.X+s.u(8), area.Min.Y+s.u(20)))
	pitch, maze := s.u(94), p.Job.Maze
	if len(maze.Walls) > solver.DetailCells {
		return // a miniature would show nothing
	}
	room := area.Dx() / pitch
	if p.State.Paths > room {
		room--
		s.write("…", s.font(font.Bold, 36), pt(area.Min.X+room*pitch+pitch/2, area.Max.Y-pitch/2), scene.Centre, ink.Muted)
	}
	for i, path := range p.State.Kept[:min(room, len(p.State.Kept))] {
		r := xywh(area.Min.X+s.u(8)+i*pitch, area.Max.Y-pitch, pitch-s.u(12), pitch-s.u(12))
		g := s.miniature(maze, path, r)
		if p.State.Kind == solver.PathFound && i == p.State.Paths-1 {
			s.focus(g.bounds.Inset(-s.u(3)))
		}
	}
}

func (s *canvas) foundCount(p Panel, at point) {
	name := cmp.Or(p.Labels.Found, "found")
	at.X += s.write(name, p.nameFont(s), at, scene.Left, ink.Text) + s.u(14)
	s.write(strconv.Itoa(p.State.Paths), s.font(font.Bold, 28), at, scene.Left, ink.AnswerLine)
}

// miniature draws a maze with one path and no labels.
func (s *canvas) miniature(maze *solver.Maze, path solver.Path, area rect) grid {
	g, cells := s.newGrid(maze, area, false), plainLooks(maze, nil)
	cells.set(maze, solver.Pack(path), LookAnswer)
	g.ground(cells)
	g.route(solver.Pack(path), ink.AnswerLine)
	return g
}
