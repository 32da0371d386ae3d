package layout

import (
	"math"
	"testing"

	"mazebook/render/board"
	"mazebook/render/ink"
)

func luminance(i ink.Ink, theme ink.Theme) (sum float64) {
	rgb := theme.Colour(i)
	for c, weight := range []float64{0.2126, 0.7152, 0.0722} {
		sum += weight * math.Pow((float64([]uint8{rgb.R, rgb.G, rgb.B}[c])/255+0.055)/1.055, 2.4)
	}
	return sum
}

func contrast(a, b ink.Ink, theme ink.Theme) float64 {
	x, y := luminance(a, theme)+0.05, luminance(b, theme)+0.05
	return max(x/y, y/x)
}

func TestTextHasContrast(t *testing.T) {
	pairs := [][2]ink.Ink{{ink.Text, ink.Paper}, {ink.Muted, ink.Paper}, {ink.Danger, ink.Paper}, {ink.AnswerLine, ink.Paper}, {ink.WaitingEdge, ink.Paper}, {ink.Current, ink.Paper}}
	for _, style := range styles {
		if style.fill != ink.Wall { // nothing is written on a wall
			pairs = append(pairs, [2]ink.Ink{style.label, style.fill})
		}
	}
	for _, colour := range TokenInks {
		pairs = append(pairs, [2]ink.Ink{colour, ink.Panel}, [2]ink.Ink{colour, ink.Highlight})
	}
	for _, theme := range []ink.Theme{ink.Light, ink.Dark} {
		for _, pair := range pairs {
			if got := contrast(pair[0], pair[1], theme); got < 4.5 {
				t.Errorf("theme %d: ink %d on %d has contrast %.2f", theme, pair[0], pair[1], got)
			}
		}
	}
}

// States of like brightness are told apart by a dot, line or border, so those must show without hue.
func TestStatesSurviveGreyscale(t *testing.T) {
	for _, theme := range []ink.Theme{ink.Light, ink.Dark} {
		for _, look := range []board.Role{board.Done, board.Waiting, board.Answer, board.Current, board.Undone} {
			if got := contrast(styles[look].line, styles[look].fill, theme); got < 3 {
				t.Errorf("theme %d: the sign on a %v cell has contrast %.2f", theme, look, got)
			}
		}
		if got := contrast(ink.Wall, ink.Open, theme); got < 3 {
			t.Errorf("theme %d: walls have contrast %.2f", theme, got)
		}
	}
}
