package raster

import (
	"image"
	"sync"

	"github.com/fogleman/gg"

	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
)

// mask is a shape's coverage, as runs of equal pixels.
type mask struct {
	rows  []int32 // row y is spans[rows[y]:rows[y+1]]
	spans []span
}

type span struct {
	x, length uint16
	level     uint8
}

// masks remembers what gg drew. It is safe for concurrent use.
type masks[K comparable] struct {
	mu    sync.RWMutex
	drawn map[K]*mask
}

func (m *masks[K]) get(key K, size image.Point, draw func(*gg.Context)) *mask {
	m.mu.RLock()
	found := m.drawn[key]
	m.mu.RUnlock()
	if found != nil {
		return found
	}
	found = rasterise(size, draw)
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.drawn == nil {
		m.drawn = map[K]*mask{}
	}
	m.drawn[key] = found
	return found
}

var (
	boxes  masks[scene.Box]
	paths  masks[scene.Path]
	glyphs masks[int64]
)

// Shapes that differ only in place and colour share a mask.

func boxMask(b scene.Box) *mask {
	b.Rect, b.Ink = b.Rect.Sub(b.Rect.Min), ink.Paper
	return boxes.get(b, b.Rect.Max, func(dc *gg.Context) { drawBox(dc, b) })
}

func pathMask(p scene.Path) *mask {
	p.Rect, p.Ink = p.Rect.Sub(p.Rect.Min), ink.Paper
	return paths.get(p, p.Rect.Max, func(dc *gg.Context) { drawPath(dc, p) })
}

func glyphMask(f font.Font, r rune) *mask {
	return glyphs.get(int64(r)<<16|int64(f.Size)<<2|int64(f.Family), image.Pt(f.Size*3/2, f.Size*3/2), func(dc *gg.Context) {
		face, drawn := f.Face(r)
		dc.SetFontFace(face)
		dc.DrawString(string(drawn), float64(glyphMargin(f.Size)), float64(baseline(f.Size)))
	})
}

func drawBox(dc *gg.Context, b scene.Box) {
	x, y, w, h := float64(b.Rect.Min.X), float64(b.Rect.Min.Y), float64(b.Rect.Dx()), float64(b.Rect.Dy())
	radius, border := float64(b.Radius), float64(b.Border)
	dc.Push()
	defer dc.Pop()
	if b.Dashed {
		dc.SetLineWidth(border)
		dc.SetLineCapButt()
		dc.SetDash(3*border, 2*border)
		dc.DrawRoundedRectangle(x+border/2, y+border/2, w-border, h-border, radius)
		dc.Stroke()
		return
	}
	dc.DrawRoundedRectangle(x, y, w, h, radius)
	if border > 0 { // a second fill, since gg's thick strokes are ragged on small radii
		dc.SetFillRuleEvenOdd()
		dc.DrawRoundedRectangle(x+border, y+border, w-2*border, h-2*border, max(radius-border, 0))
	}
	dc.Fill()
}

func drawPath(dc *gg.Context, p scene.Path) {
	for _, line := range p.Polylines() {
		dc.NewSubPath()
		for _, point := range line {
			dc.LineTo(float64(p.Rect.Min.X)+point.X, float64(p.Rect.Min.Y)+point.Y)
		}
	}
	if p.Filled() {
		dc.Fill()
		return
	}
	dc.SetLineWidth(float64(p.Stroke))
	dc.Stroke()
}

func rasterise(size image.Point, draw func(*gg.Context)) *mask {
	canvas := image.NewRGBA(image.Rectangle{Max: size})
	dc := gg.NewContextForRGBA(canvas)
	dc.SetRGB(1, 1, 1)
	draw(dc)
	m := &mask{rows: []int32{0}}
	for y := range size.Y {
		row, previous := canvas.Pix[y*canvas.Stride:], uint8(0)
		for x := range size.X {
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
