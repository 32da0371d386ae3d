package render

import (
	"image"
	"math"

	"github.com/fogleman/gg"

	"mazebook/solver"
)

type shapeKind uint8

const (
	boxShape     shapeKind = iota // w×h with rounded corners
	outlineShape                  // a box's border, stroke thick, on its inside
	dashedShape
	arrowShape // in a w×w square, pointing dir
	pointerShape
	crossShape
	tickShape
	lineShape // across w×h less a margin of stroke; falling, or rising if dir is Up
	glyphShape
	textShape  // painted glyph by glyph
	stripShape // a row of a large maze; text holds the cells' inks
)

// shape is everything about a piece of a picture but its place and colour.
type shape struct {
	kind                 shapeKind
	family               family
	dir                  solver.Dir
	squeezed             bool  // text is spaced to fill w, since a shrunk font's size is rounded
	w, h, radius, stroke int32 // for text, stroke is the font size
	text                 string
}

func (s shape) font() font { return font{s.family, int(s.stroke)} }

// A line of text is 1.5 sizes high, with its baseline here and a margin for overhanging glyphs.
func baseline(size int) int    { return size * 9 / 8 }
func glyphMargin(size int) int { return size / 4 }

// draw paints the shape with gg, in the context's colour, with its top left corner at (x, y).
func (s shape) draw(dc *gg.Context, x, y float64) {
	w, h, radius, stroke := float64(s.w), float64(s.h), float64(s.radius), float64(s.stroke)
	dc.Push()
	defer dc.Pop()
	dc.Translate(x, y)
	if s.kind == arrowShape || s.kind == pointerShape {
		dc.RotateAbout(float64(s.dir-solver.Right)*math.Pi/2, w/2, w/2)
	}
	polyline := func(points ...float64) {
		dc.NewSubPath()
		for i := 0; i < len(points); i += 2 {
			dc.LineTo(points[i]*w, points[i+1]*w)
		}
	}
	dc.SetLineWidth(stroke)
	switch s.kind {
	case boxShape:
		dc.DrawRoundedRectangle(0, 0, w, h, radius)
		dc.Fill()
	case outlineShape: // two fills, since gg's thick strokes are ragged on small radii
		dc.SetFillRuleEvenOdd()
		dc.DrawRoundedRectangle(0, 0, w, h, radius)
		dc.DrawRoundedRectangle(stroke, stroke, w-2*stroke, h-2*stroke, max(radius-stroke, 0))
		dc.Fill()
	case dashedShape:
		dc.SetLineCapButt()
		dc.SetDash(3*stroke, 2*stroke)
		dc.DrawRoundedRectangle(stroke/2, stroke/2, w-stroke, h-stroke, radius)
		dc.Stroke()
	case arrowShape:
		polyline(0.04, 0.41, 0.46, 0.41, 0.46, 0.12, 0.98, 0.5, 0.46, 0.88, 0.46, 0.59, 0.04, 0.59)
		dc.Fill()
	case pointerShape:
		polyline(0.1, 0.04, 0.95, 0.5, 0.1, 0.96)
		dc.Fill()
	case crossShape:
		polyline(0.15, 0.15, 0.85, 0.85)
		polyline(0.15, 0.85, 0.85, 0.15)
		dc.Stroke()
	case tickShape:
		polyline(0.12, 0.55, 0.4, 0.8, 0.88, 0.22)
		dc.Stroke()
	case lineShape:
		from, to := stroke, h-stroke
		if s.dir == solver.Up {
			from, to = to, from
		}
		dc.DrawLine(stroke, from, w-stroke, to)
		dc.Stroke()
	case glyphShape:
		f := s.font()
		source, drawn := f.family.find([]rune(s.text)[0])
		dc.SetFontFace(f.face(source))
		dc.DrawString(string(drawn), float64(glyphMargin(f.size)), float64(baseline(f.size)))
	}
}

// mask is a shape's coverage, as runs of equal pixels.
type mask struct {
	rows  []int32 // row y is spans[rows[y]:rows[y+1]]
	spans []span
}

type span struct {
	x, length uint16
	level     uint8
}

var (
	masks  memo[shape, *mask]
	glyphs memo[int64, *mask]
)

func (s shape) mask() *mask { return masks.get(s, s.rasterise) }

func (f font) glyph(r rune) *mask {
	return glyphs.get(int64(r)<<16|int64(f.size)<<2|int64(f.family), func() *mask {
		side := int32(f.size * 3 / 2)
		return shape{kind: glyphShape, family: f.family, w: side, h: side, stroke: int32(f.size), text: string(r)}.rasterise()
	})
}

func (s shape) rasterise() *mask {
	canvas := image.NewRGBA(image.Rect(0, 0, int(s.w), int(s.h)))
	dc := gg.NewContextForRGBA(canvas)
	dc.SetRGB(1, 1, 1)
	s.draw(dc, 0, 0)
	m := &mask{rows: []int32{0}}
	for y := range int(s.h) {
		row, previous := canvas.Pix[y*canvas.Stride:], uint8(0)
		for x := range int(s.w) {
			level := uint8((int(row[4*x+3])*opaque + 127) / 255)
			if level != 0 && level == previous {
				m.spans[len(m.spans)-1].length++
			} else if level != 0 {
				m.spans = append(m.spans, span{uint16(x), 1, level})
			}
			previous = level
		}
		m.rows = append(m.rows, int32(len(m.spans)))
	}
	return m
}
