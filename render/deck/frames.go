package deck

import (
	"iter"

	"mazebook/render/story"
)

// Frames gives a slide for each of a run's steps, and lays it out only when it is asked for.
func Frames(run *story.Run, steps []int, view story.View) iter.Seq[Slide] {
	return func(yield func(Slide) bool) {
		for tick := range run.Ticks(steps) {
			if !yield(FrameSlide(run, tick, view)) {
				return
			}
		}
	}
}

// FrameSlide is the slide of one step.
func FrameSlide(run *story.Run, tick story.Tick, view story.View) Slide {
	meta := run.Metadata(view.Language, tick)
	frame := Frame{Picture{run.Scene(tick, view), run.Alt(view.Language, tick), meta}, tick.Step}
	return Slide{Title: meta.Title, Notes: meta.Description, Exhibit: frame}
}
