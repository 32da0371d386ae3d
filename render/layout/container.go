package layout

import (
	"cmp"

	"mazebook/render/board"
	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
	"mazebook/solver"
)

// shortEntries reports whether the maze's cells take too many digits to be written in full.
func (p Panel) shortEntries() bool {
	return p.Grid != nil && max(p.Grid.Maze.Rows, p.Grid.Maze.Cols) > 10
}

// widestEntry is the longest that an entry can be written, at any step.
func (p Panel) widestEntry(short bool) string {
	var last solver.Cell
	if p.Grid != nil {
		last = p.Grid.Maze.CellAt(len(p.Grid.Roles) - 1)
	}
	if short {
		return last.Short()
	}
	return last.String()
}

// containerName is the label, or in a figure the container's name in the listing.
func (p Panel) containerName() string { return cmp.Or(p.Words.Container, p.Container.Name) }

func (s *canvas) nameFont(p Panel) font.Font {
	if p.Words.Container == "" {
		return s.font(font.Mono, 28)
	}
	return s.font(font.Bold, 28)
}

// stack draws an upright container, closed at the bottom, with its name beneath.
func (s *canvas) stack(p Panel, area rect) {
	s.group(ContainerGroup)
	pitch, side, style := s.u(46), s.u(4), chipStyle{p.shortEntries(), p.Container.Resumes}
	body := xywh(area.Min.X, area.Min.Y, area.Dx()-s.u(88), area.Dy()-s.u(42))
	if style.short {
		body.Max.X = area.Max.X - s.u(30)
	}
	s.box(xywh(body.Min.X, body.Min.Y, side, body.Dy()), 0, ink.Muted)
	s.box(xywh(body.Max.X-side, body.Min.Y, side, body.Dy()), 0, ink.Muted)
	s.box(xywh(body.Min.X, body.Max.Y-side, body.Dx(), side), 0, ink.Muted)
	s.label(p.containerName(), s.nameFont(p), xywh(body.Min.X-s.u(20), body.Max.Y, body.Dx()+s.u(40), s.u(48)), ink.Text)

	slots := (body.Dy() - s.u(6)) / pitch
	slot := func(i int) rect {
		return xywh(body.Min.X+s.u(11), body.Max.Y-s.u(5)-(i+1)*pitch, body.Dx()-2*s.u(11), pitch-s.u(6))
	}
	shown := chips(p.Container, slots)
	for i, c := range shown {
		s.chip(c, slot(i), style)
	}
	if gone := p.Container.Leaving; gone != nil && len(shown) < slots {
		s.chip(chip{Entry: *gone}, slot(len(shown)), style)
		s.dashed(slot(len(shown)), s.u(5), s.u(3), ink.Danger)
	}
	if len(shown) > 0 {
		at := pt(body.Max.X+s.u(18), centre(slot(len(shown)-1)).Y)
		s.symbol(scene.Pointer, solver.Left, at, s.u(20), ink.Text)
		if f := s.font(font.Sans, 28); !style.short {
			s.write(p.Words.Top, f.Fit(p.Words.Top, s.u(58)), at.Add(pt(s.u(16), 0)), scene.Left, ink.Muted)
		}
	}
}

// lane draws a container on its side. A queue is open at both ends, a stack is closed on the left, and a
// sorted queue is closed on the right and open above. It returns the places of the last entry and of the changed one.
func (s *canvas) lane(p Panel, area rect, short bool) (last, changed rect) {
	side, arrow, y, shape := s.u(4), s.u(30)&^1, centre(area).Y, p.Container.Shape
	body, padding := xywh(area.Min.X, area.Min.Y, area.Dx()-arrow-s.u(6), area.Dy()), s.u(24)
	if shape != board.Stack {
		body.Min.X, padding = body.Min.X+arrow+s.u(6), s.u(30)
		s.symbol(scene.Arrow, solver.Left, pt(area.Min.X+arrow/2, y), arrow, ink.Muted)
	}
	switch end := pt(area.Max.X-arrow/2, y); shape {
	case board.Queue:
		s.symbol(scene.Arrow, solver.Left, end, arrow, ink.Muted)
	case board.Stack:
		s.box(xywh(body.Min.X, body.Min.Y, side, body.Dy()), 0, ink.Muted)
		s.symbol(scene.Arrow, solver.Left, end.Sub(pt(0, arrow*2/5)), arrow*4/5&^1, ink.Muted)
		s.symbol(scene.Arrow, solver.Right, end.Add(pt(0, arrow*2/5)), arrow*4/5&^1, ink.Muted)
	case board.Sorted:
		body.Max.X = area.Max.X
		s.box(xywh(body.Max.X-side, body.Min.Y, side, body.Dy()), 0, ink.Muted)
	}
	if shape != board.Sorted {
		s.box(xywh(body.Min.X, body.Min.Y, body.Dx(), side), 0, ink.Muted)
	}
	s.box(xywh(body.Min.X, body.Max.Y-side, body.Dx(), side), 0, ink.Muted)

	inside := body.Inset(s.u(11))
	pitch := s.font(font.Mono, 28).Width(p.widestEntry(short)) + padding
	slots := (inside.Dx() + s.u(16)) / pitch
	if slots < 3 { // both ends and the gap between them are worth some shrinking
		slots = min(3, max(2, 2*inside.Dx()/pitch))
	}
	if pitch = min(pitch, (inside.Dx()+s.u(16))/slots); shape == board.Sorted {
		pitch = min(pitch, (inside.Dx()+s.u(8))/slots) // its end is closed
	}
	for i, c := range chips(p.Container, slots) {
		last = xywh(inside.Min.X+i*pitch, inside.Min.Y, pitch-s.u(8), inside.Dy())
		if s.chip(c, last, chipStyle{short: short}); c.Changed {
			changed = last
		}
	}
	return last, changed
}

// queue is a lane under the names of its ends. A sorted one shows where its newest entry dropped in.
func (s *canvas) queue(p Panel, area rect, short bool) {
	s.group(ContainerGroup)
	y, f := area.Min.Y+s.u(14), s.font(font.Sans, 28)
	s.write(p.containerName(), s.nameFont(p), pt(area.Max.X-s.u(36), y-s.u(32)), scene.Right, ink.Text)
	area.Min.Y += s.u(36)
	last, changed := s.lane(p, area, short)
	if last.Empty() {
		return
	}
	front := pt(area.Min.X+s.u(60), y)
	if p.Container.Shape == board.Sorted {
		front.X = area.Min.X
		width := s.write(p.Words.Front, f, front, scene.Left, ink.Muted)
		if x := max(centre(changed).X, front.X+width+s.u(22)); !changed.Empty() {
			s.symbol(scene.Arrow, solver.Down, pt(x, y+s.u(8)), s.u(36)&^1, ink.Text)
		}
		return
	}
	s.symbol(scene.Pointer, solver.Down, front, s.u(20), ink.Text)
	free := front.X + s.u(16) + s.write(p.Words.Front, f, front.Add(pt(s.u(16), 0)), scene.Left, ink.Muted)
	back := pt(max(last.Max.X-s.u(14), free+s.u(16)), y)
	s.symbol(scene.Pointer, solver.Down, back, s.u(20), ink.Muted)
	if back.X+s.u(16)+f.Width(p.Words.Back) <= area.Max.X {
		s.write(p.Words.Back, f, back.Add(pt(s.u(16), 0)), scene.Left, ink.Muted)
	} else {
		s.write(p.Words.Back, f, back.Sub(pt(s.u(16), 0)), scene.Right, ink.Muted)
	}
}
