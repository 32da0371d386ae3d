package layout

import (
	"cmp"

	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
	"mazebook/solver"
)

// sideBySide draws several searches on one maze. Two get a full stage each; more get a
// maze above a container on its side, in whichever arrangement gives the largest cells.
func (s *canvas) sideBySide(panels []Panel, area rect) {
	gap, maze := s.u(40), panels[0].Job.Maze
	head, foot := s.u(48), s.u(76)
	if panels[0].Labels.Counts != "" {
		foot += s.u(72)
	}
	axes, axisRoom := len(panels) <= 3 || max(maze.Rows, maze.Cols) <= 10, pt(s.u(60), s.u(58))
	if !axes {
		axisRoom = pt(2*s.u(14), 2*s.u(14)) // for the signs on the corners
	}
	var size point
	columns, best := 0, 0.0
	for across := len(panels); across >= 1; across-- {
		down := (len(panels) + across - 1) / across
		try := pt((area.Dx()+gap)/across-gap, (area.Dy()+gap/2)/down-gap/2)
		room := try.Sub(axisRoom).Sub(pt(0, head+foot))
		cell := min(float64(room.X)/float64(maze.Cols), float64(room.Y)/float64(maze.Rows))
		if columns == 0 || len(panels) > 2 && room.Y >= s.u(48) && cell > best {
			size, columns, best = try, across, cell
		}
	}
	// A flat maze leaves a tall panel half empty; close it up and centre it.
	if len(panels) > 2 && columns == len(panels) {
		needed := head + foot + axisRoom.Y + max(s.u(48), int(best*float64(maze.Rows)))
		area.Min.Y += max(0, size.Y-needed) / 2
		size.Y = min(size.Y, needed)
	}
	for i, p := range panels {
		r := xywh(area.Min.X+i%columns*(size.X+gap), area.Min.Y+i/columns*(size.Y+gap/2), size.X, size.Y)
		if i%columns > 0 {
			s.box(xywh(r.Min.X-gap/2-1, r.Min.Y, 2, r.Dy()), 0, ink.Rule)
		}
		s.heading(p, xywh(r.Min.X, r.Min.Y, r.Dx(), head), len(panels) == 2)
		r.Min.Y += head
		if len(panels) == 2 {
			s.stage(p, r)
			continue
		}
		lane := xywh(r.Min.X, r.Max.Y-foot+s.u(8), r.Dx(), s.u(64))
		room := xywh(r.Min.X, r.Min.Y, r.Dx(), r.Dy()-foot)
		if !axes {
			room = room.Inset(axisRoom.X / 2)
		}
		s.maze(p, room, axes)
		s.lane(p, lane, true)
		s.paragraph(p.Labels.Counts, s.u(28), xywh(r.Min.X, lane.Max.Y+s.u(6), r.Dx(), s.u(76)), ink.Text)
	}
}

func (s *canvas) heading(p Panel, area rect, withCounts bool) {
	name, f, colour := cmp.Or(p.Labels.Name, p.Job.Algorithm.ID), s.font(font.Bold, 34), ink.Text
	if p.Labels.Name == "" {
		f.Family = font.Mono
	}
	if p.Job.Algorithm.Corrected != "" {
		colour = ink.Danger
	}
	at := pt(area.Min.X, centre(area).Y-s.u(4))
	at.X += s.write(name, f.Fit(name, area.Dx()-s.u(44)), at, scene.Left, colour) + s.u(24)
	if state := p.State; state.Kind == solver.End && state.Ending == solver.Finished && state.Trail != nil && colour != ink.Danger && !withCounts {
		s.badge(scene.Tick, 0, at, s.u(30)&^1, ink.AnswerLine)
	}
	if withCounts {
		s.write(p.Labels.Counts, s.font(font.Sans, 28).Fit(p.Labels.Counts, area.Max.X-at.X), at.Add(pt(0, s.u(2))), scene.Left, ink.Muted)
	}
}
