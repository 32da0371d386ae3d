package scene

import (
	"image"
	"math"
	"slices"
)

// Shrunk returns a smaller copy. It shrinks the shapes, not their pixels, so text stays sharp.
func (s *Scene) Shrunk(scale float64) *Scene { return s.Moved(scale, image.Point{}) }

// Moved returns a scaled copy with its top left corner at the given place, to be part of another scene.
func (s *Scene) Moved(scale float64, to image.Point) *Scene {
	by := transform{scale, to}
	moved := &Scene{Width: by.length(s.Width), Height: by.length(s.Height)}
	for _, group := range s.Groups {
		items := make([]Item, len(group.Items))
		for i, item := range group.Items {
			items[i] = item.moved(by)
		}
		moved.Groups = append(moved.Groups, Group{group.Name, by.rect(group.Area), items})
	}
	return moved
}

type transform struct {
	scale float64
	to    image.Point
}

// length keeps what was visible at a pixel or more.
func (t transform) length(n int) int { return max(min(n, 1), int(math.Round(float64(n)*t.scale))) }

// rect scales the size apart from the place, so that shapes that were alike stay alike.
func (t transform) rect(r image.Rectangle) image.Rectangle {
	corner := image.Pt(t.length(r.Min.X), t.length(r.Min.Y)).Add(t.to)
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(t.length(r.Dx()), t.length(r.Dy())))}
}

func (b Box) moved(by transform) Item {
	b.Rect, b.Border = by.rect(b.Rect), by.length(b.Border)
	b.Radius = min(by.length(b.Radius), b.Rect.Dx()/2, b.Rect.Dy()/2)
	return b
}

func (p Path) moved(by transform) Item {
	p.Rect, p.Stroke = by.rect(p.Rect), by.length(p.Stroke)
	return p
}

func (b Bitmap) moved(by transform) Item {
	b.Rect = by.rect(b.Rect)
	return b
}

func (t Text) moved(by transform) Item {
	t.Rect, t.Paragraphs = by.rect(t.Rect), slices.Clone(t.Paragraphs)
	for i := range t.Paragraphs {
		p := &t.Paragraphs[i]
		p.Font.Size, p.Leading = max(1, int(float64(p.Font.Size)*by.scale)), p.Leading*by.scale // rounded down, so it still fits
	}
	return t
}
