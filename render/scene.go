package render

import (
	"image"
	"math"

	"mazebook/solver"
)

// The size of a slide. A figure is as high.
const (
	SlideWidth = 1920
	Height     = 1080
)

// Scene is a picture as a list of shapes, back to front, on paper.
type Scene struct {
	Width, Height int
	Grid          image.Rectangle // where the cells of the last maze drawn lie
	pieces        []piece
	scale         float64 // of u
}

type piece struct {
	x, y int32
	ink  ink
	shape
}

type (
	point = image.Point
	rect  = image.Rectangle
)

func newScene(width, height int, scale float64) *Scene {
	return &Scene{Width: width, Height: height, scale: scale, pieces: make([]piece, 0, 384)}
}

// u turns a length on a slide into pixels of this scene.
func (s *Scene) u(length int) int { return int(math.Round(float64(length) * s.scale)) }

func (s *Scene) font(family family, size int) font { return font{family, s.u(size)} }

func pt(x, y int) point        { return image.Pt(x, y) }
func xywh(x, y, w, h int) rect { return rect{Min: pt(x, y), Max: pt(x+w, y+h)} }
func centre(r rect) point      { return r.Min.Add(r.Max).Div(2) }
func square(at point, side int) rect {
	return xywh(at.X-side/2, at.Y-side/2, side, side)
}

func (s *Scene) add(r rect, colour ink, sh shape) {
	if r.Empty() {
		return
	}
	sh.w, sh.h = int32(r.Dx()), int32(r.Dy())
	s.pieces = append(s.pieces, piece{int32(r.Min.X), int32(r.Min.Y), colour, sh})
}

func (s *Scene) box(r rect, radius int, colour ink) {
	s.add(r, colour, shape{kind: boxShape, radius: int32(radius)})
}

func (s *Scene) outline(r rect, radius, stroke int, colour ink) {
	s.add(r, colour, shape{kind: outlineShape, radius: int32(radius), stroke: int32(stroke)})
}

func (s *Scene) dashed(r rect, radius, stroke int, colour ink) {
	s.add(r, colour, shape{kind: dashedShape, radius: int32(radius), stroke: int32(stroke)})
}

func (s *Scene) disc(at point, side int, colour ink) { s.box(square(at, side), side/2, colour) }

// symbol draws an arrow, pointer, cross or tick.
func (s *Scene) symbol(kind shapeKind, dir solver.Dir, at point, side int, colour ink) {
	s.add(square(at, side), colour, shape{kind: kind, dir: dir, stroke: int32(max(2, side/5))})
}

// badge is a symbol on a disc, set off from what lies beneath by a rim of paper.
func (s *Scene) badge(kind shapeKind, dir solver.Dir, at point, side int, colour ink) {
	s.disc(at, side+2*max(1, side/14), paper)
	s.disc(at, side, colour)
	inner := side * 27 / 50
	if kind == arrowShape {
		inner = side * 2 / 3
	}
	s.symbol(kind, dir, at, inner&^1, paper)
}

func (s *Scene) line(a, b point, stroke int, colour ink) {
	bounds := image.Rect(a.X, a.Y, b.X, b.Y)
	if a.X == b.X || a.Y == b.Y {
		s.box(xywh(bounds.Min.X-stroke/2, bounds.Min.Y-stroke/2, bounds.Dx()+stroke, bounds.Dy()+stroke), 0, colour)
		return
	}
	slope := solver.Down
	if (a.X < b.X) != (a.Y < b.Y) {
		slope = solver.Up
	}
	s.add(bounds.Inset(-stroke), colour, shape{kind: lineShape, dir: slope, stroke: int32(stroke)})
}

// alignment is the share of a text, in halves, that lies left of its anchor.
type alignment int

const (
	left alignment = iota
	middle
	right
)

// write draws one line, with at.Y at the middle of its capitals, and returns its width.
func (s *Scene) write(line string, f font, at point, align alignment, colour ink) int {
	width := f.width(line)
	top := at.Y + f.size*37/100 - baseline(f.size)
	s.add(xywh(at.X-width*int(align)/2, top, width, f.size*3/2), colour,
		shape{kind: textShape, family: f.family, stroke: int32(f.size), text: line})
	return width
}

// label centres a line in r, shrunk if it must be.
func (s *Scene) label(line string, f font, r rect, colour ink) {
	s.write(line, f.fit(line, r.Dx()), centre(r), middle, colour)
}

// Shrunk returns a smaller copy. It shrinks the shapes, not their pixels, so text stays sharp.
func (s *Scene) Shrunk(scale float64) *Scene {
	small := func(length int32) int32 { return int32(math.Round(float64(length) * scale)) }
	shrunk := newScene(int(small(int32(s.Width))), int(small(int32(s.Height))), 1)
	for _, p := range s.pieces {
		height := max(1, small(p.h))
		if p.kind == stripShape {
			height = small(p.y+p.h) - small(p.y) // rows must still meet
		}
		p.x, p.y, p.w, p.h = small(p.x), small(p.y), max(1, small(p.w)), height
		p.radius, p.stroke = min(small(p.radius), p.w/2, p.h/2), max(min(p.stroke, 1), small(p.stroke))
		if p.kind == textShape {
			p.squeezed = true
			p.h = p.stroke * 3 / 2
		}
		shrunk.pieces = append(shrunk.pieces, p)
	}
	return shrunk
}
