package render

import (
	"math"

	"github.com/fogleman/gg"
	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
)

// Plain draws scenes the ordinary way: whole, in full colour, keeping nothing but its open fonts.
// It is the yardstick for a Painter's looks and speed.
type Plain struct{ faces map[faceKey]xfont.Face }

type faceKey struct {
	source *sfnt.Font
	size   int
}

// Draw returns a gg context that holds the scene.
func (p *Plain) Draw(s *Scene, theme Theme) *gg.Context {
	dc := gg.NewContext(s.Width, s.Height)
	dc.SetColor(theme.Background())
	dc.Clear()
	for _, piece := range s.pieces {
		x, y := float64(piece.x), float64(piece.y)
		dc.SetColor(palettes[theme][piece.ink])
		switch piece.kind {
		case textShape:
			p.write(dc, piece.text, piece.font(), x, y)
		case stripShape:
			pixels := make([]uint8, piece.w)
			stretch(pixels, piece.text)
			for i := range pixels {
				dc.SetColor(palettes[theme][pixels[i]])
				for row := range int(piece.h) {
					dc.SetPixel(int(piece.x)+i, int(piece.y)+row)
				}
			}
		default:
			piece.draw(dc, x, y)
		}
	}
	return dc
}

func (p *Plain) write(dc *gg.Context, line string, f font, x, y float64) {
	if p.faces == nil {
		p.faces = map[faceKey]xfont.Face{}
	}
	for _, r := range line {
		source, drawn := f.family.find(r)
		key := faceKey{source, f.size}
		if p.faces[key] == nil {
			p.faces[key] = f.face(source)
		}
		dc.SetFontFace(p.faces[key])
		dc.DrawString(string(drawn), math.Round(x), y+float64(baseline(f.size)))
		x += f.advance(r)
	}
}
