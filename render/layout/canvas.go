// Package layout places boards in scenes. It knows no language and no algorithm: it is handed strings.
package layout

import (
	"image"
	"math"

	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
	"mazebook/solver"
)

// The size of a slide. A figure is as high.
const (
	SlideWidth = 1920
	Height     = 1080
)

// The names of a scene's groups.
const (
	TitleGroup     = "title"   // one Text
	SubjectGroup   = "subject" // one Text
	CounterGroup   = "counter" // one Text
	CaptionGroup   = "caption" // one Text
	ListingGroup   = "listing" // its panel, the marks of its lit lines, and one Text
	LegendGroup    = "legend"
	HeadingGroup   = "heading" // of one search beside others
	MazeGroup      = "maze"    // its Area is where the cells lie
	ContainerGroup = "container"
	OrderGroup     = "order"
	VariableGroup  = "variable"
	FoundGroup     = "found"
	PictureGroup   = "picture" // all of a still, or of the puzzle's sum
)

type (
	point = image.Point
	rect  = image.Rectangle
)

// canvas is a scene being laid out.
type canvas struct {
	*scene.Scene
	scale       float64 // of u
	largestCell int
}

func newCanvas(width, height int, scale float64) *canvas {
	s := &canvas{Scene: &scene.Scene{Width: width, Height: height, Groups: []scene.Group{{Name: PictureGroup}}}, scale: scale}
	s.largestCell = s.u(150)
	return s
}

// group begins a group, to which the next items go.
func (s *canvas) group(name string) {
	if len(s.current().Items) > 0 {
		s.Groups = append(s.Groups, scene.Group{})
	}
	s.current().Name = name
}

func (s *canvas) current() *scene.Group { return &s.Groups[len(s.Groups)-1] }

func (s *canvas) add(item scene.Item) {
	if !item.Bounds().Empty() {
		s.current().Items = append(s.current().Items, item)
	}
}

// u turns a length on a slide into pixels of this scene.
func (s *canvas) u(length int) int { return int(math.Round(float64(length) * s.scale)) }

func (s *canvas) font(family font.Family, size int) font.Font { return sized(family, s.u(size)) }

func sized(family font.Family, pixels int) font.Font { return font.Font{Family: family, Size: pixels} }

func pt(x, y int) point        { return image.Pt(x, y) }
func xywh(x, y, w, h int) rect { return rect{Min: pt(x, y), Max: pt(x+w, y+h)} }
func centre(r rect) point      { return r.Min.Add(r.Max).Div(2) }
func square(at point, side int) rect {
	return xywh(at.X-side/2, at.Y-side/2, side, side)
}

func (s *canvas) box(r rect, radius int, colour ink.Ink) {
	s.add(scene.Box{Rect: r, Radius: radius, Ink: colour})
}

func (s *canvas) outline(r rect, radius, border int, colour ink.Ink) {
	s.add(scene.Box{Rect: r, Radius: radius, Border: border, Ink: colour})
}

func (s *canvas) dashed(r rect, radius, border int, colour ink.Ink) {
	s.add(scene.Box{Rect: r, Radius: radius, Border: border, Dashed: true, Ink: colour})
}

func (s *canvas) disc(at point, side int, colour ink.Ink) { s.box(square(at, side), side/2, colour) }

var turns = [...]int{
	solver.Right: 0, solver.DownRight: 45, solver.Down: 90, solver.DownLeft: 135,
	solver.Left: 180, solver.UpLeft: 225, solver.Up: 270, solver.UpRight: 315,
}

// symbol draws an arrow, pointer, cross or tick.
func (s *canvas) symbol(figure scene.Figure, dir solver.Dir, at point, side int, colour ink.Ink) {
	s.add(scene.Path{Rect: square(at, side), Figure: figure, Turn: turns[dir], Stroke: max(2, side/5), Ink: colour})
}

// badge is a symbol on a disc, set off from what lies beneath by a rim of paper.
func (s *canvas) badge(figure scene.Figure, dir solver.Dir, at point, side int, colour ink.Ink) {
	s.disc(at, side+2*max(1, side/14), ink.Paper)
	s.disc(at, side, colour)
	inner := side * 27 / 50
	if figure == scene.Arrow {
		inner = side * 2 / 3
	}
	s.symbol(figure, dir, at, inner&^1, ink.Paper)
}

func (s *canvas) line(a, b point, stroke int, colour ink.Ink) {
	bounds := image.Rect(a.X, a.Y, b.X, b.Y)
	if a.X == b.X || a.Y == b.Y {
		s.box(xywh(bounds.Min.X-stroke/2, bounds.Min.Y-stroke/2, bounds.Dx()+stroke, bounds.Dy()+stroke), 0, colour)
		return
	}
	slope := scene.Falling
	if (a.X < b.X) != (a.Y < b.Y) {
		slope = scene.Rising
	}
	s.add(scene.Path{Rect: bounds.Inset(-stroke), Figure: slope, Stroke: stroke, Ink: colour})
}
