package deck

import (
	"iter"

	"mazebook/render/story"
)

// Frames gives a slide for each of a run's steps, and lays it out only when it is asked for.
func Frames(run *story.Run, steps []int, view story.View) iter.Seq[Slide] {
	return func(yield func(Slide) bool) {
		for tick := range run.Ticks(steps) {
			meta := run.Metadata(view.Language, tick)
			frame := Frame{Picture{run.Scene(tick, view), run.Alt(view.Language, tick), meta}, tick.Step}
			if !yield(Slide{Title: meta.Title, Notes: meta.Description, Exhibit: frame}) {
				return
			}
		}
	}
}
