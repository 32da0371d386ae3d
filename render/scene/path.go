package scene

import (
	"image"
	"math"

	"mazebook/render/ink"
)

// Figure is the outline that a Path follows.
type Figure uint8

// Arrows and pointers face right until they are turned.
const (
	Arrow Figure = iota
	Pointer
	Cross
	Tick
	Falling // a line from the top left to the bottom right, Stroke in from each edge
	Rising
)

// Path is a figure that fills its rectangle.
type Path struct {
	Rect   image.Rectangle
	Figure Figure
	Turn   int // degrees clockwise
	Stroke int // of a figure that is not Filled; its ends and corners are round
	Ink    ink.Ink
}

// Bounds is the rectangle.
func (p Path) Bounds() image.Rectangle { return p.Rect }

// Filled reports whether the outline is closed and filled, rather than stroked.
func (p Path) Filled() bool { return p.Figure == Arrow || p.Figure == Pointer }

// Point is a place between pixels.
type Point struct{ X, Y float64 }

var outlines = [...][][]Point{
	Arrow:   {{{0.04, 0.41}, {0.46, 0.41}, {0.46, 0.12}, {0.98, 0.5}, {0.46, 0.88}, {0.46, 0.59}, {0.04, 0.59}}},
	Pointer: {{{0.1, 0.04}, {0.95, 0.5}, {0.1, 0.96}}},
	Cross:   {{{0.15, 0.15}, {0.85, 0.85}}, {{0.15, 0.85}, {0.85, 0.15}}},
	Tick:    {{{0.12, 0.55}, {0.4, 0.8}, {0.88, 0.22}}},
}

// Polylines gives the outline, measured from the top left of Rect.
func (p Path) Polylines() (lines [][]Point) {
	w, h, margin := float64(p.Rect.Dx()), float64(p.Rect.Dy()), float64(p.Stroke)
	switch p.Figure {
	case Falling:
		return [][]Point{{{margin, margin}, {w - margin, h - margin}}}
	case Rising:
		return [][]Point{{{margin, h - margin}, {w - margin, margin}}}
	}
	sin, cos := math.Sincos(float64(p.Turn) / 90 * math.Pi / 2)
	origin := Point{-w/2*cos + w/2*sin + w/2, -w/2*sin - w/2*cos + w/2} // where the turn takes the top left corner
	for _, outline := range outlines[p.Figure] {
		line := make([]Point, len(outline))
		for i, unit := range outline {
			x, y := unit.X*w, unit.Y*w
			line[i] = Point{cos*x - sin*y + origin.X, sin*x + cos*y + origin.Y}
		}
		lines = append(lines, line)
	}
	return lines
}
