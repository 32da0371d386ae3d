package layout

import (
	"fmt"
	"strconv"

	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
	"mazebook/solver"
)

// chip is one entry of a container as drawn.
type chip struct {
	label    string
	look     Look
	focused  bool
	next     solver.Dir // of a call: the direction it will try next
	distance string
	elided   bool
}

// chips lists the container from its bottom or front in at most slots entries.
// One that overflows keeps both ends, and says how many lie between them.
func (p Panel) chips(slots int, compact bool) []chip {
	held := len(p.State.Held)
	var chips []chip
	for i := 0; i < held; i++ {
		if hidden := held - slots + 1; hidden > 1 && i == (slots-1)/3+min(1, slots/3)*p.frontBias() {
			chips = append(chips, chip{label: "+" + strconv.Itoa(hidden), elided: true})
			i += hidden - 1
			continue
		}
		chips = append(chips, p.chip(i, compact))
	}
	return chips
}

// frontBias is 1 for a queue, which is read at its front, and 0 for a stack.
func (p Panel) frontBias() int {
	if p.Job.Algorithm.Container == solver.WaitingQueue {
		return 1
	}
	return 0
}

func (p Panel) chip(i int, compact bool) chip {
	state, maze := p.State, p.Job.Maze
	cell, top := state.Held[i].Cell(), i == len(state.Held)-1
	c := chip{label: cellLabel(cell, compact), look: p.look(cell), focused: top && state.Kind == solver.Push}
	if c.look == LookCurrent && (!top || !p.holdsPath()) {
		c.look = LookWaiting // a wrong program can hold a cell twice
	}
	if p.Job.Algorithm.Layered && state.Distance != nil {
		c.distance = strconv.Itoa(int(state.Distance[maze.Index(cell)]))
	}
	if p.Job.Algorithm.Container != solver.CallStack {
		return c
	}
	child, hasChild := state.Cell, state.Kind == solver.Pop
	if !top {
		child, hasChild = state.Held[i+1].Cell(), true
	}
	switch {
	case p.Job.Algorithm == solver.Digits:
		c.label = digitsCall(i, child.Col, hasChild)
	case hasChild:
		c.next = p.Job.Order.After(cell.DirTo(child))
	case cell != maze.Goal:
		c.next = p.Job.Order.After(0)
	}
	return c
}

func cellLabel(cell solver.Cell, compact bool) string {
	if compact {
		return fmt.Sprintf("%d,%d", cell.Row, cell.Col)
	}
	return cell.String()
}

// widestLabel is the longest that a cell of the maze can be written.
func widestLabel(maze *solver.Maze, compact bool) string {
	return cellLabel(solver.Cell{Row: maze.Rows - 1, Col: maze.Cols - 1}, compact)
}

func (s *canvas) chip(c chip, r rect, calls bool) {
	f := s.font(font.Mono, 28)
	if c.elided {
		s.dashed(r, s.u(5), s.u(2), ink.Muted)
		s.label(c.label, f, r.Inset(s.u(5)), ink.Muted)
		return
	}
	s.tile(r, c.look)
	if c.focused {
		s.focus(r)
	}
	colour, room := styles[c.look].label, r.Inset(s.u(6))
	if c.look == LookOpen {
		colour = ink.Text
	}
	if calls {
		room.Max.X -= s.u(34)
		at := pt(r.Max.X-s.u(25), centre(r).Y)
		if c.next == 0 {
			s.line(at.Sub(pt(s.u(7), 0)), at.Add(pt(s.u(7), 0)), s.u(3), colour)
		} else {
			s.symbol(scene.Arrow, c.next, at, s.u(26)&^1, colour)
		}
	}
	if c.distance != "" && r.Dy() > s.u(70) {
		s.label(c.distance, s.font(font.Bold, 32), xywh(room.Min.X, r.Min.Y+s.u(6), room.Dx(), s.u(38)), colour)
		room.Min.Y += s.u(34)
	}
	s.label(c.label, f, room, colour)
}

// stack draws an upright container, closed at the bottom, with its name beneath.
func (s *canvas) stack(p Panel, area rect) {
	s.group(ContainerGroup)
	calls := p.Job.Algorithm.Container == solver.CallStack && p.Job.Algorithm != solver.Digits
	pitch, side, compact := s.u(46), s.u(4), max(p.Job.Maze.Rows, p.Job.Maze.Cols) > 10
	body := xywh(area.Min.X, area.Min.Y, area.Dx()-s.u(88), area.Dy()-s.u(42))
	if compact {
		body.Max.X = area.Max.X - s.u(30)
	}
	s.box(xywh(body.Min.X, body.Min.Y, side, body.Dy()), 0, ink.Muted)
	s.box(xywh(body.Max.X-side, body.Min.Y, side, body.Dy()), 0, ink.Muted)
	s.box(xywh(body.Min.X, body.Max.Y-side, body.Dx(), side), 0, ink.Muted)
	s.label(p.containerName(), p.nameFont(s), xywh(body.Min.X-s.u(20), body.Max.Y, body.Dx()+s.u(40), s.u(48)), ink.Text)

	slots := (body.Dy() - s.u(6)) / pitch
	slot := func(i int) rect {
		return xywh(body.Min.X+s.u(11), body.Max.Y-s.u(5)-(i+1)*pitch, body.Dx()-2*s.u(11), pitch-s.u(6))
	}
	chips := p.chips(slots, compact)
	for i, c := range chips {
		s.chip(c, slot(i), calls)
	}
	if p.backsOut() && len(chips) < slots {
		gone := chip{label: cellLabel(p.State.Cell, compact), look: p.look(p.State.Cell)}
		if p.Job.Algorithm == solver.Digits {
			gone.label = "fill"
		}
		s.chip(gone, slot(len(chips)), calls)
		s.dashed(slot(len(chips)), s.u(5), s.u(3), ink.Danger)
	}
	if len(chips) > 0 {
		at := pt(body.Max.X+s.u(18), centre(slot(len(chips)-1)).Y)
		s.symbol(scene.Pointer, solver.Left, at, s.u(20), ink.Text)
		if f := s.font(font.Sans, 28); !compact {
			s.write(p.Labels.Top, f.Fit(p.Labels.Top, s.u(58)), at.Add(pt(s.u(16), 0)), scene.Left, ink.Muted)
		}
	}
}

// lane draws a container on its side: a queue, open at both ends, or a stack, closed on the left.
// It returns the place of the newest entry.
func (s *canvas) lane(p Panel, area rect, compact bool) (last rect) {
	side, arrow, y := s.u(4), s.u(30)&^1, centre(area).Y
	body := xywh(area.Min.X, area.Min.Y, area.Dx()-arrow-s.u(6), area.Dy())
	if out := (pt(area.Max.X-arrow/2, y)); p.Job.Algorithm.Container == solver.WaitingQueue {
		body.Min.X += arrow + s.u(6)
		s.symbol(scene.Arrow, solver.Left, pt(area.Min.X+arrow/2, y), arrow, ink.Muted)
		s.symbol(scene.Arrow, solver.Left, out, arrow, ink.Muted)
	} else {
		s.box(xywh(body.Min.X, body.Min.Y, side, body.Dy()), 0, ink.Muted)
		s.symbol(scene.Arrow, solver.Left, out.Sub(pt(0, arrow*2/5)), arrow*4/5&^1, ink.Muted)
		s.symbol(scene.Arrow, solver.Right, out.Add(pt(0, arrow*2/5)), arrow*4/5&^1, ink.Muted)
	}
	s.box(xywh(body.Min.X, body.Min.Y, body.Dx(), side), 0, ink.Muted)
	s.box(xywh(body.Min.X, body.Max.Y-side, body.Dx(), side), 0, ink.Muted)

	inside := body.Inset(s.u(11))
	pitch := s.font(font.Mono, 28).Width(widestLabel(p.Job.Maze, compact)) + s.u(24+6*p.frontBias())
	slots := max(3, (inside.Dx()+s.u(16))/pitch)
	pitch = min(pitch, (inside.Dx()+s.u(16))/slots)
	for i, c := range p.chips(slots, compact) {
		last = xywh(inside.Min.X+i*pitch, inside.Min.Y, pitch-s.u(8), inside.Dy())
		s.chip(c, last, false)
	}
	return last
}

// containerName is the label, or in a figure the container's name in the listing.
func (p Panel) containerName() string {
	switch {
	case p.Labels.Container != "":
		return p.Labels.Container
	case p.Job.Algorithm == solver.Digits:
		return "fill()"
	}
	return [...]string{solver.WaitingStack: "stack", solver.WaitingQueue: "queue", solver.PathStack: "stack", solver.CallStack: "explore()"}[p.Job.Algorithm.Container]
}

func (p Panel) nameFont(s *canvas) font.Font {
	if p.Labels.Container == "" {
		return s.font(font.Mono, 28)
	}
	return s.font(font.Bold, 28)
}
