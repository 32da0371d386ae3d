package layout

import (
	"mazebook/render/board"
	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
)

// Slide is everything on a slide. One panel comes with its listing; several stand side by side.
type Slide struct {
	Title, Subject, Counter string
	Caption, Aside          string // what happened, and what was turned down
	Legend                  []LegendEntry
	Panels                  []Panel
	Code                    Code
}

const (
	margin    = 56
	bodyWidth = SlideWidth - 2*margin
)

// Scene lays the slide out.
func (slide Slide) Scene() *scene.Scene {
	s := newCanvas(SlideWidth, Height, 1)
	s.masthead(slide)
	body := xywh(margin, 122, bodyWidth, 732)
	if len(slide.Panels) == 1 {
		s.stage(slide.Panels[0], xywh(body.Min.X, body.Min.Y, 976, body.Dy()))
		s.listing(slide.Code, xywh(body.Max.X-804, body.Min.Y, 804, body.Dy()))
	} else {
		s.sideBySide(slide.Panels, body)
	}
	s.footer(slide)
	return s.Scene
}

func (s *canvas) masthead(slide Slide) {
	const y, widestTitle = 66, 1100
	title, subject := sized(font.Bold, 50).Fit(slide.Title, widestTitle), sized(font.Sans, 32)
	title.Size = max(title.Size, 24)
	s.group(TitleGroup)
	x := margin + s.write(title.Clip(slide.Title, widestTitle), title, pt(margin, y), scene.Left, ink.Text) + 28
	s.group(SubjectGroup)
	s.write(subject.Clip(slide.Subject, SlideWidth-margin-480-x), subject, pt(x, y+6), scene.Left, ink.Muted)
	s.group(CounterGroup)
	s.write(slide.Counter, subject.Fit(slide.Counter, 460), pt(SlideWidth-margin, y+6), scene.Right, ink.Muted)
}

func (s *canvas) footer(slide Slide) {
	s.legend(slide.Legend, xywh(margin, 874, bodyWidth, 40))
	s.box(xywh(margin, 934, bodyWidth, 2), 0, ink.Rule)
	s.caption(slide.Caption, slide.Aside, xywh(margin, 952, bodyWidth, 108))
}

// Large lays the slide out with no listing, and the maze as big as it can be:
// beside all the rest, or if it is wide, above it.
func (slide Slide) Large() *scene.Scene {
	if len(slide.Panels) > 1 {
		return slide.Scene()
	}
	s, p := newCanvas(SlideWidth, Height, 1), slide.Panels[0]
	s.largestCell = 220
	s.masthead(slide)
	if p.Grid == nil {
		s.stage(p, xywh((SlideWidth-1200)/2, 122, 1200, 732))
		s.footer(slide)
		return s.Scene
	}
	beside, above := xywh(margin-24, 104, 1180, 950), xywh(margin-24, 100, bodyWidth+48, 716)
	cell := func(r rect) float64 {
		return min(float64(r.Dx()-70)/float64(p.Grid.Maze.Cols), float64(r.Dy()-58)/float64(p.Grid.Maze.Rows))
	}
	if cell(above) > cell(beside) {
		s.maze(p.Grid, above, true)
		s.beneathMaze(p, slide)
	} else {
		s.maze(p.Grid, beside, true)
		s.besideMaze(p, slide)
	}
	return s.Scene
}

func (s *canvas) beneathMaze(p Panel, slide Slide) {
	lane := xywh(margin+250, 818, bodyWidth-250, 100)
	s.group(ContainerGroup)
	s.write(p.containerName(), s.nameFont(p).Fit(p.containerName(), 236), pt(margin, lane.Min.Y+26), scene.Left, ink.Text)
	s.lane(p, lane, p.shortEntries())
	if p.Found != nil {
		s.foundCount(p, pt(margin, lane.Max.Y-26))
	}
	s.legend(slide.Legend, xywh(margin, 928, bodyWidth, 40))
	s.caption(slide.Caption, slide.Aside, xywh(margin, 974, bodyWidth, 100))
}

func (s *canvas) besideMaze(p Panel, slide Slide) {
	column := xywh(1240, 130, SlideWidth-margin-1240, 440)
	half := xywh(column.Min.X, column.Min.Y, 280, column.Dy())
	rest := s.triesAndVariable(p, half)
	if p.Container.Shape == board.Stack {
		s.stack(p, half.Add(pt(column.Dx()-half.Dx(), 0)))
	} else {
		s.queue(p, xywh(column.Min.X, column.Max.Y-160, column.Dx(), 140), true)
	}
	if p.Found != nil {
		s.found(p, xywh(rest.Min.X, rest.Min.Y+20, 300, 140))
	}
	s.legend(slide.Legend, xywh(column.Min.X, 590, column.Dx(), 190))
	s.box(xywh(column.Min.X, 796, column.Dx(), 2), 0, ink.Rule)
	s.caption(slide.Caption, slide.Aside, xywh(column.Min.X, 812, column.Dx(), 252))
}
