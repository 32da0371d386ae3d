package layout

import (
	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
	"mazebook/solver"
)

// Slide is everything on a slide. One panel comes with its listing; several stand side by side.
type Slide struct {
	Title, Subject, Counter string
	Caption, Aside          string // what happened, and what was turned down
	Legend                  []LegendEntry
	Panels                  []Panel
	Code                    Code
}

// LegendEntry explains one look.
type LegendEntry struct {
	Look Look
	Text string
}

const (
	margin       = 56
	figureWidth  = 1440
	figureMargin = 28
)

// Scene lays the slide out.
func (slide Slide) Scene() *scene.Scene {
	s := newCanvas(SlideWidth, Height, 1)
	const titleY, width = 66, SlideWidth - 2*margin
	title, subject := sized(font.Bold, 50).Fit(slide.Title, 1100), sized(font.Sans, 32)
	s.group(TitleGroup)
	x := margin + s.write(slide.Title, title, pt(margin, titleY), scene.Left, ink.Text) + 28
	s.group(SubjectGroup)
	s.write(subject.Clip(slide.Subject, SlideWidth-margin-480-x), subject, pt(x, titleY+6), scene.Left, ink.Muted)
	s.group(CounterGroup)
	s.write(slide.Counter, subject.Fit(slide.Counter, 460), pt(SlideWidth-margin, titleY+6), scene.Right, ink.Muted)

	body := xywh(margin, 122, width, 732)
	if len(slide.Panels) == 1 {
		s.stage(slide.Panels[0], xywh(body.Min.X, body.Min.Y, 976, body.Dy()))
		s.listing(slide.Code, xywh(body.Max.X-804, body.Min.Y, 804, body.Dy()))
	} else {
		s.sideBySide(slide.Panels, body)
	}
	s.legend(slide.Legend, xywh(margin, 874, width, 40))
	s.box(xywh(margin, 934, width, 2), 0, ink.Rule)
	s.caption(slide.Caption, slide.Aside, xywh(margin, 952, width, 108))
	return s.Scene
}

// FigureWidth is the width of a figure with so many panels.
func FigureWidth(panels int) int {
	if panels == 1 {
		return figureWidth
	}
	return max(SlideWidth, 720+480*min(panels, 4))
}

// Figure lays out the panels alone, with no words.
func Figure(panels []Panel) *scene.Scene {
	s := newCanvas(FigureWidth(len(panels)), Height, 1.4)
	area := xywh(0, 0, s.Width, Height).Inset(figureMargin)
	if len(panels) == 1 {
		s.stage(panels[0], area)
	} else {
		if len(panels) == 2 {
			s.scale = 1.1 // two whole stages must fit
		}
		s.sideBySide(panels, area)
	}
	return s.Scene
}

func (s *canvas) legend(entries []LegendEntry, area rect) {
	const swatch, spacing = 36, 84
	s.group(LegendGroup)
	var all string
	for _, entry := range entries {
		all += entry.Text
	}
	f := sized(font.Sans, 28).Fit(all, area.Dx()-len(entries)*spacing)
	at := pt(area.Min.X+swatch/2, centre(area).Y)
	for _, entry := range entries {
		switch entry.Look {
		case LookRefused:
			s.badge(scene.Cross, 0, at, 28, ink.Danger)
		case LookBack:
			s.badge(scene.Arrow, solver.Left, at, 30, ink.Danger)
		case LookParent:
			s.symbol(scene.Arrow, solver.Left, at, 28, ink.Text)
		case LookDirection:
			s.write("R", sized(font.Bold, 30), at, scene.Centre, ink.Text)
		case LookDistance:
			s.write("3", sized(font.Bold, 32), at, scene.Centre, ink.Text)
		case LookAnswer:
			s.tile(square(at, swatch), entry.Look)
			s.line(at.Sub(pt(swatch/2-3, 0)), at.Add(pt(swatch/2-3, 0)), 6, ink.AnswerLine)
		case LookDone:
			s.tile(square(at, swatch), entry.Look)
			s.disc(at, 10, ink.Current)
		default:
			s.tile(square(at, swatch), entry.Look)
		}
		at.X += s.write(entry.Text, f, at.Add(pt(swatch/2+10, 0)), scene.Left, ink.Muted) + spacing
	}
}
