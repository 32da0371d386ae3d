// Package film writes steps of a run as an animated GIF.
package film

import (
	"image"
	"io"

	"mazebook/render/raster"
	"mazebook/render/story"
)

// GIF writes an animation that loops, and rests on its last step. It keeps no frame but the latest.
func GIF(w io.Writer, run *story.Run, steps []int, view story.View) error {
	view.Brief = true
	return encode(w, view.Language.Credit(), func(yield func(*image.Paletted) bool) {
		var canvas *image.Paletted
		for tick := range run.Ticks(steps) {
			if canvas = raster.Paint(run.Scene(tick, view).Shrunk(scale(len(steps))), view.Theme, canvas); !yield(canvas) {
				return
			}
		}
	})
}

// scale keeps the GIF of any sample run under 500 KB. A longer one can't be, so it stays legible.
func scale(frames int) float64 {
	switch {
	case frames <= 40:
		return 2.0 / 3
	case frames > 80 && frames <= 125:
		return 0.375
	}
	return 0.5
}
