package layout

import (
	"slices"
	"strings"

	"mazebook/render/code"
	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
	"mazebook/solver"
)

// write draws one line, with at.Y at the middle of its capitals, and returns its width.
func (s *canvas) write(line string, f font.Font, at point, align scene.Align, colour ink.Ink) int {
	width, leading := f.Width(line), f.Size*3/2&^1
	s.add(scene.Text{
		Rect: xywh(at.X-width*int(align)/2, at.Y-leading/2, width, leading), Align: align,
		Paragraphs: []scene.Paragraph{{Font: f, Leading: float64(leading), Spans: []scene.Span{{Text: line, Ink: colour}}}},
	})
	return width
}

// label centres a line in r, shrunk if it must be.
func (s *canvas) label(line string, f font.Font, r rect, colour ink.Ink) {
	s.write(line, f.Fit(line, r.Dx()), centre(r), scene.Centre, colour)
}

// fitted sets the words in the largest size, up to the given one, at which they fit in the room.
func fitted(words string, size int, room point, colour ink.Ink) scene.Paragraph {
	f := sized(font.Sans, size)
	for f.Size > 10 && len(f.Wrap(words, room.X))*f.Size*4/3 > room.Y {
		f.Size--
	}
	return scene.Paragraph{Font: f, Leading: float64(f.Size) * 4 / 3, Spans: []scene.Span{{Text: words, Ink: colour}}}
}

func (s *canvas) paragraph(words string, size int, area rect, colour ink.Ink) {
	if words != "" {
		s.add(scene.Text{Rect: area, Wraps: true, Paragraphs: []scene.Paragraph{fitted(words, size, area.Size(), colour)}})
	}
}

// caption gives the aside a line of its own, if the caption needs only one.
func (s *canvas) caption(caption, aside string, area rect) {
	const size, leading = 36, 48
	s.group(CaptionGroup)
	if aside == "" || sized(font.Sans, size).Width(caption) > area.Dx() {
		s.paragraph(strings.TrimSpace(caption+" "+aside), size, area, ink.Text)
		return
	}
	s.add(scene.Text{Rect: area, Wraps: true, Paragraphs: []scene.Paragraph{
		fitted(caption, size, area.Size(), ink.Text), fitted(aside, size, area.Size().Sub(pt(0, leading)), ink.Muted),
	}})
}

// Code is a listing and its lit rows. The last of them gets the pointer.
type Code struct {
	Lines [][]code.Token
	Lit   []int
}

// TokenInks are the colours of code.
var TokenInks = map[code.Class]ink.Ink{
	code.Unclassed: ink.Text, code.Keyword: ink.Keyword, code.Call: ink.Current, code.Literal: ink.WaitingEdge, code.Comment: ink.Muted,
}

func (s *canvas) listing(c Code, area rect) {
	const leading = 37
	s.group(ListingGroup)
	s.box(area, 14, ink.Panel)
	for i, row := range c.Lit {
		r := xywh(area.Min.X+6, area.Min.Y+14+row*leading, area.Dx()-12, leading)
		s.box(r, 0, ink.Highlight)
		if i == len(c.Lit)-1 {
			s.outline(r, 0, 2, ink.WaitingEdge)
			s.symbol(scene.Pointer, solver.Right, pt(r.Min.X+18, centre(r).Y), 18, ink.Text)
		}
	}
	text := scene.Text{Rect: xywh(area.Min.X+42, area.Min.Y+14, area.Dx()-48, area.Dy()-28)}
	for row, line := range c.Lines {
		spans := make([]scene.Span, len(line))
		for i, token := range line {
			spans[i] = scene.Span{Text: token.Text, Ink: TokenInks[token.Class]}
		}
		text.Paragraphs = append(text.Paragraphs, scene.Paragraph{Font: sized(font.Mono, 28), Leading: leading, Spans: spans, Lit: slices.Contains(c.Lit, row)})
	}
	s.add(text)
}
