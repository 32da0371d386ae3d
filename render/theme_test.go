package render

import (
	"math"
	"testing"
)

func luminance(i ink, theme Theme) (sum float64) {
	for c, weight := range []float64{0.2126, 0.7152, 0.0722} {
		sum += weight * math.Pow((float64(shades[i][3*int(theme)+c])/255+0.055)/1.055, 2.4)
	}
	return sum
}

func contrast(a, b ink, theme Theme) float64 {
	x, y := luminance(a, theme)+0.05, luminance(b, theme)+0.05
	return max(x/y, y/x)
}

func TestTextHasContrast(t *testing.T) {
	pairs := [][2]ink{{text, paper}, {muted, paper}, {danger, paper}, {answerLine, paper}, {waitingEdge, paper}, {current, paper}}
	for _, style := range styles {
		if style.fill != wall { // nothing is written on a wall
			pairs = append(pairs, [2]ink{style.label, style.fill})
		}
	}
	for _, colour := range classInks {
		pairs = append(pairs, [2]ink{colour, panel}, [2]ink{colour, highlight})
	}
	for _, theme := range []Theme{Light, Dark} {
		for _, pair := range pairs {
			if got := contrast(pair[0], pair[1], theme); got < 4.5 {
				t.Errorf("theme %d: ink %d on %d has contrast %.2f", theme, pair[0], pair[1], got)
			}
		}
	}
}

// States of like brightness are told apart by a dot, line or border, so those must show without hue.
func TestStatesSurviveGreyscale(t *testing.T) {
	for _, theme := range []Theme{Light, Dark} {
		for _, look := range []Look{LookDone, LookWaiting, LookAnswer, LookCurrent, LookUndone} {
			if got := contrast(styles[look].line, styles[look].fill, theme); got < 3 {
				t.Errorf("theme %d: the sign on a %v cell has contrast %.2f", theme, look, got)
			}
		}
		if got := contrast(wall, open, theme); got < 3 {
			t.Errorf("theme %d: walls have contrast %.2f", theme, got)
		}
	}
}

func TestPaletteLeavesRoomForGIFTransparency(t *testing.T) {
	if len(shades) > 255 {
		t.Errorf("%d colours", len(shades))
	}
}
