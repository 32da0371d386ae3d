package layout

import (
	"cmp"

	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
)

// arrangement is how several searches on one maze share an area.
type arrangement struct {
	places     []rect // each with its heading
	columns    int
	head, foot int
	axes       bool
}

// arrange tries each number of columns, for the largest cells.
func (s *canvas) arrange(panels []Panel, area rect) arrangement {
	gap, maze := s.u(40), panels[0].Grid.Maze
	a := arrangement{head: s.u(48), foot: s.u(76), axes: len(panels) <= 3 || max(maze.Rows, maze.Cols) <= 10 && len(panels) <= 5}
	if panels[0].Words.Counts != "" {
		a.foot += s.u(72)
	}
	axisRoom := pt(s.u(60), s.u(58))
	if !a.axes {
		axisRoom = pt(2*s.u(14), 2*s.u(14)) // for the signs on the corners
	}
	var size point
	best := 0.0
	for across := len(panels); across >= 1; across-- {
		down := (len(panels) + across - 1) / across
		try := pt((area.Dx()+gap)/across-gap, (area.Dy()+gap/2)/down-gap/2)
		room := try.Sub(axisRoom).Sub(pt(0, a.head+a.foot))
		cell := min(float64(room.X)/float64(maze.Cols), float64(room.Y)/float64(maze.Rows))
		if a.columns == 0 || len(panels) > 2 && room.Y >= s.u(48) && cell >= best {
			size, a.columns, best = try, across, cell
		}
	}
	// A flat maze leaves a tall panel half empty; close it up and centre it.
	if len(panels) > 2 && a.columns == len(panels) {
		needed := a.head + a.foot + axisRoom.Y + max(s.u(48), int(best*float64(maze.Rows)))
		area.Min.Y += max(0, size.Y-needed) / 2
		size.Y = min(size.Y, needed)
	}
	for i := range panels {
		a.places = append(a.places, xywh(area.Min.X+i%a.columns*(size.X+gap), area.Min.Y+i/a.columns*(size.Y+gap/2), size.X, size.Y))
	}
	return a
}

// sideBySide gives two searches a full stage each. More get a maze above a container on its side.
func (s *canvas) sideBySide(panels []Panel, area rect) {
	a := s.arrange(panels, area)
	for i, p := range panels {
		r := a.places[i]
		s.group(HeadingGroup)
		if i%a.columns > 0 {
			s.box(xywh(r.Min.X-s.u(40)/2-1, r.Min.Y, 2, r.Dy()), 0, ink.Rule)
		}
		s.heading(p, xywh(r.Min.X, r.Min.Y, r.Dx(), a.head), len(panels) == 2)
		r.Min.Y += a.head
		if len(panels) == 2 {
			s.stage(p, r)
			continue
		}
		lane := xywh(r.Min.X, r.Max.Y-a.foot+s.u(8), r.Dx(), s.u(64))
		room := xywh(r.Min.X, r.Min.Y, r.Dx(), r.Dy()-a.foot)
		if !a.axes {
			room = room.Inset(s.u(14))
		}
		s.maze(p.Grid, room, a.axes)
		s.group(ContainerGroup)
		s.lane(p, lane, true)
		s.paragraph(p.Words.Counts, s.u(28), xywh(r.Min.X, lane.Max.Y+s.u(6), r.Dx(), s.u(76)), ink.Text)
	}
}

func (s *canvas) heading(p Panel, area rect, withCounts bool) {
	name, f, colour := cmp.Or(p.Words.Title, p.Name), s.font(font.Bold, 34), ink.Text
	if p.Words.Title == "" {
		f.Family = font.Mono
	}
	if p.Wrong {
		colour = ink.Danger
	}
	at := pt(area.Min.X, centre(area).Y-s.u(4))
	at.X += s.write(name, f.Fit(name, area.Dx()-s.u(44)), at, scene.Left, colour) + s.u(24)
	if withCounts {
		s.write(p.Words.Counts, s.font(font.Sans, 28).Fit(p.Words.Counts, area.Max.X-at.X), at.Add(pt(0, s.u(2))), scene.Left, ink.Muted)
	} else if p.Solved {
		s.badge(scene.Tick, 0, at, s.u(30)&^1, ink.AnswerLine)
	}
}
