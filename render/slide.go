package render

import "mazebook/solver"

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
func (slide Slide) Scene() *Scene {
	s := newScene(SlideWidth, Height, 1)
	const titleY, width = 66, SlideWidth - 2*margin
	title, subject := font{bold, 50}.fit(slide.Title, 1100), font{sans, 32}
	x := margin + s.write(slide.Title, title, pt(margin, titleY), left, text) + 28
	s.write(subject.clip(slide.Subject, SlideWidth-margin-480-x), subject, pt(x, titleY+6), left, muted)
	s.write(slide.Counter, subject.fit(slide.Counter, 460), pt(SlideWidth-margin, titleY+6), right, muted)

	body := xywh(margin, 122, width, 732)
	if len(slide.Panels) == 1 {
		s.stage(slide.Panels[0], xywh(body.Min.X, body.Min.Y, 976, body.Dy()))
		s.code(slide.Code, xywh(body.Max.X-804, body.Min.Y, 804, body.Dy()))
	} else {
		s.sideBySide(slide.Panels, body)
	}
	s.legend(slide.Legend, xywh(margin, 874, width, 40))
	s.box(xywh(margin, 934, width, 2), 0, rule)
	area, f := xywh(margin, 952, width, 108), font{sans, 36}
	if slide.Aside != "" && f.width(slide.Caption) <= width {
		s.paragraph(slide.Caption, f.size, area, text)
		s.paragraph(slide.Aside, f.size, xywh(margin, area.Min.Y+48, width, 60), muted)
	} else {
		s.paragraph(slide.Caption+" "+slide.Aside, f.size, area, text)
	}
	return s
}

// FigureWidth is the width of a figure with so many panels.
func FigureWidth(panels int) int {
	if panels == 1 {
		return figureWidth
	}
	return max(SlideWidth, 720+480*min(panels, 4))
}

// Figure lays out the panels alone, with no words.
func Figure(panels []Panel) *Scene {
	s := newScene(FigureWidth(len(panels)), Height, 1.4)
	area := xywh(0, 0, s.Width, Height).Inset(figureMargin)
	if len(panels) == 1 {
		s.stage(panels[0], area)
	} else {
		if len(panels) == 2 {
			s.scale = 1.1 // two whole stages must fit
		}
		s.sideBySide(panels, area)
	}
	return s
}

// paragraph wraps the words into area, in the largest size up to the given one at which they fit.
func (s *Scene) paragraph(words string, size int, area rect, colour ink) {
	f := font{sans, size}
	lines := f.wrap(words, area.Dx())
	for f.size > 10 && len(lines)*f.size*4/3 > area.Dy() {
		f.size--
		lines = f.wrap(words, area.Dx())
	}
	for i, line := range lines {
		s.write(line, f, pt(area.Min.X, area.Min.Y+(2*i+1)*f.size*2/3), left, colour)
	}
}

func (s *Scene) legend(entries []LegendEntry, area rect) {
	const swatch, spacing = 36, 84
	var all string
	for _, entry := range entries {
		all += entry.Text
	}
	f := font{sans, 28}.fit(all, area.Dx()-len(entries)*spacing)
	at := pt(area.Min.X+swatch/2, centre(area).Y)
	for _, entry := range entries {
		switch entry.Look {
		case LookRefused:
			s.badge(crossShape, 0, at, 28, danger)
		case LookBack:
			s.badge(arrowShape, solver.Left, at, 30, danger)
		case LookParent:
			s.symbol(arrowShape, solver.Left, at, 28, text)
		case LookDirection:
			s.write("R", font{bold, 30}, at, middle, text)
		case LookDistance:
			s.write("3", font{bold, 32}, at, middle, text)
		case LookAnswer:
			s.tile(square(at, swatch), entry.Look)
			s.line(at.Sub(pt(swatch/2-3, 0)), at.Add(pt(swatch/2-3, 0)), 6, answerLine)
		case LookDone:
			s.tile(square(at, swatch), entry.Look)
			s.disc(at, 10, current)
		default:
			s.tile(square(at, swatch), entry.Look)
		}
		at.X += s.write(entry.Text, f, at.Add(pt(swatch/2+10, 0)), left, muted) + spacing
	}
}
