package render

import (
	"image"
	"math"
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
		x, y := int(p.x), int(p.y)
		from, to := max(y, c.top), min(y+int(p.h), c.bottom)
		switch {
		case from >= to:
		case p.kind == textShape:
			f, pen, spacing := p.font(), float64(x), 1.0
			if p.squeezed {
				spacing = float64(p.w) / float64(f.width(p.text))
			}
			for _, r := range p.text {
				c.stamp(f.glyph(r), int(math.Round(pen))-glyphMargin(f.size), y, from, to, p.ink)
				pen += f.advance(r) * spacing
			}
		case p.kind == stripShape:
			first := c.row(from)[x:][:p.w]
			stretch(first, p.text)
			for row := from + 1; row < to; row++ {
				copy(c.row(row)[x:], first)
			}
		case p.kind == boxShape && p.radius == 0:
			for row := from; row < to; row++ {
				fill(c.row(row), x, int(p.w), p.ink)
			}
		default:
			c.stamp(p.mask(), x, y, from, to, p.ink)
		}
	}
}

func (c canvas) stamp(m *mask, x, y, from, to int, colour ink) {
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
var solid = func() (runs [inks][256]uint8) {
	for colour := range runs {
		for i := range runs[colour] {
			runs[colour][i] = uint8(colour)
		}
	}
	return runs
}()

func fill(row []uint8, x, length int, colour ink) {
	for at, end := max(x, 0), min(x+length, len(row)); at < end; {
		at += copy(row[at:end], solid[colour][:])
	}
}

// stretch spreads the cells' inks evenly over the pixels.
func stretch(pixels []uint8, cells string) {
	step := uint64(len(cells))<<32/uint64(len(pixels)) + 1
	for i := range pixels {
		pixels[i] = cells[uint64(i)*step>>32]
	}
}

// Paint draws the whole scene. It reuses the pixels of spare, if that has the right size.
func (s *Scene) Paint(theme Theme, spare *image.Paletted) *image.Paletted {
	bounds := image.Rect(0, 0, s.Width, s.Height)
	if spare == nil || spare.Rect != bounds {
		spare = image.NewPaletted(bounds, nil)
	}
	clear(spare.Pix)
	spare.Palette = palettes[theme]
	canvas{spare.Pix, spare.Stride, s.Width, 0, s.Height}.paint(s.pieces)
	return spare
}
