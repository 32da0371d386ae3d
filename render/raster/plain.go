package raster

import (
	"math"

	"github.com/fogleman/gg"
	xfont "golang.org/x/image/font"

	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
)

// Plain draws scenes the ordinary way: whole, in full colour, keeping nothing but its open fonts.
// It is the yardstick for a Painter's looks and speed.
type Plain struct{ faces map[letter]openFace }

type letter struct {
	font font.Font
	r    rune
}

type openFace struct {
	face  xfont.Face
	drawn rune
}

// Draw returns a gg context that holds the scene.
func (p *Plain) Draw(s *scene.Scene, theme ink.Theme) *gg.Context {
	dc := gg.NewContext(s.Width, s.Height)
	dc.SetColor(theme.Background())
	dc.Clear()
	for _, piece := range flatten(s) {
		switch shape := piece.shape.(type) {
		case scene.Box:
			dc.SetColor(theme.Colour(shape.Ink))
			drawBox(dc, shape)
		case scene.Path:
			dc.SetColor(theme.Colour(shape.Ink))
			drawPath(dc, shape)
		}
		if piece.run != nil {
			dc.SetColor(theme.Colour(piece.run.Ink))
			p.write(dc, piece.run)
		}
		if piece.pixels != nil {
			row := make([]uint8, piece.w)
			stretch(row, piece.pixels)
			for x := range row {
				dc.SetColor(palettes[theme][row[x]])
				for y := range piece.h {
					dc.SetPixel(piece.x+x, piece.y+y)
				}
			}
		}
	}
	return dc
}

func (p *Plain) write(dc *gg.Context, run *scene.Run) {
	if p.faces == nil {
		p.faces = map[letter]openFace{}
	}
	x := float64(run.X)
	for _, r := range run.Text {
		open, known := p.faces[letter{run.Font, r}]
		if !known {
			open.face, open.drawn = run.Font.Face(r)
			p.faces[letter{run.Font, r}] = open
		}
		dc.SetFontFace(open.face)
		dc.DrawString(string(open.drawn), math.Round(x), float64(run.Baseline))
		x += run.Font.Advance(r)
	}
}
