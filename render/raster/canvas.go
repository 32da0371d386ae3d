package raster

import (
	"image"
	"math"

	"mazebook/render/ink"
	"mazebook/render/scene"
)

// canvas is some whole rows of a picture, as palette indexes.
type canvas struct {
	pixels      []uint8
	stride      int
	width       int
	top, bottom int
}

func (c canvas) row(y int) []uint8 { return c.pixels[(y-c.top)*c.stride:][:c.width] }

// paint draws the pieces that reach the canvas. It must be blank, which is paper.
func (c canvas) paint(pieces []piece) {
	for i := range pieces {
		p := &pieces[i]
		from, to := max(p.y, c.top), min(p.y+p.h, c.bottom)
		switch {
		case from >= to:
		case p.run != nil:
			f, pen := p.run.Font, float64(p.x)
			for _, r := range p.run.Text {
				if r != ' ' {
					c.stamp(glyphMask(f, r), int(math.Round(pen))-glyphMargin(f.Size), p.y, from, to, p.run.Ink)
				}
				pen += f.Advance(r)
			}
		case p.pixels != nil:
			first := c.row(from)[p.x:][:p.w]
			stretch(first, p.pixels)
			for row := from + 1; row < to; row++ {
				copy(c.row(row)[p.x:], first)
			}
		default:
			c.paintShape(p, from, to)
		}
	}
}

func (c canvas) paintShape(p *piece, from, to int) {
	switch shape := p.shape.(type) {
	case scene.Path:
		c.stamp(pathMask(shape), p.x, p.y, from, to, shape.Ink)
	case scene.Box:
		if shape.Radius > 0 || shape.Border > 0 {
			c.stamp(boxMask(shape), p.x, p.y, from, to, shape.Ink)
			return
		}
		for row := from; row < to; row++ {
			fill(c.row(row), p.x, p.w, shape.Ink)
		}
	}
}

func (c canvas) stamp(m *mask, x, y, from, to int, colour ink.Ink) {
	blend := blends[colour]()
	for rowY := from; rowY < to; rowY++ {
		row := c.row(rowY)
		for _, sp := range m.spans[m.rows[rowY-y]:m.rows[rowY-y+1]] {
			start := x + int(sp.x)
			if sp.level == opaque {
				fill(row, start, int(sp.length), colour)
				continue
			}
			for i := max(start, 0); i < min(start+int(sp.length), len(row)); i++ {
				row[i] = blend[sp.level][row[i]]
			}
		}
	}
}

// solid holds a run of each ink, so that a fill is a copy.
var solid = func() (runs [ink.Count][256]uint8) {
	for colour := range runs {
		for i := range runs[colour] {
			runs[colour][i] = uint8(colour)
		}
	}
	return runs
}()

func fill(row []uint8, x, length int, colour ink.Ink) {
	for at, end := max(x, 0), min(x+length, len(row)); at < end; {
		at += copy(row[at:end], solid[colour][:])
	}
}

// stretch spreads the cells' inks evenly over the pixels.
func stretch(pixels []uint8, cells []byte) {
	step := uint64(len(cells))<<32/uint64(len(pixels)) + 1
	for i := range pixels {
		pixels[i] = cells[uint64(i)*step>>32]
	}
}

// Paint draws the whole scene. It reuses the pixels of spare, if that has the right size.
func Paint(s *scene.Scene, theme ink.Theme, spare *image.Paletted) *image.Paletted {
	bounds := image.Rect(0, 0, s.Width, s.Height)
	if spare == nil || spare.Rect != bounds {
		spare = image.NewPaletted(bounds, nil)
	}
	clear(spare.Pix)
	spare.Palette = palettes[theme]
	canvas{spare.Pix, spare.Stride, s.Width, 0, s.Height}.paint(flatten(s))
	return spare
}
