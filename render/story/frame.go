package story

import (
	"cmp"
	"fmt"
	"slices"

	"mazebook/render/code"
	"mazebook/render/scene"
	"mazebook/solver"
)

// FramePath is where a frame lies in the output folder.
func (r *Run) FramePath(view string, step int) string {
	return fmt.Sprintf("frames/%s/%s/%04d.png", r.ID(), view, step)
}

// Title is the name that the run was given, or else says what it runs.
func (r *Run) Title(l *Language) string { return cmp.Or(r.Named, r.algorithms(l)) }

// algorithms names the run's algorithm, or says that it has several.
func (r *Run) algorithms(l *Language) string {
	switch wrong := slices.IndexFunc(r.Tracks, func(t Track) bool { return t.Wrong }); {
	case r.Alone():
		return l.Tell(r.Tracks[0].Title)
	case wrong >= 0 && !slices.ContainsFunc(r.Tracks[wrong+1:], func(t Track) bool { return t.Wrong }):
		return l.Say("slide.mistake", Args{"title": l.Tell(r.Tracks[wrong].Title)})
	}
	return l.Word("title.compare")
}

// Subject says what the run is on or, under a name of its own, what it runs.
func (r *Run) Subject(l *Language) string {
	subject := r.Maze.Name
	if r.Named != "" {
		subject = r.algorithms(l)
	}
	if len(r.Searches) == 0 {
		return l.Word("slide.excerpt")
	}
	order, key := r.Searches[0].Order, "slide.subject"
	if slices.ContainsFunc(r.Searches, func(s Search) bool { return s.Order != order }) {
		return subject
	} else if r.Maze.Diagonal {
		key = "slide.subject-diagonal"
	}
	return l.Say(key, Args{"maze": subject, "order": order.String()})
}

// FullTitle is the title and the subject.
func (r *Run) FullTitle(l *Language) string { return r.Title(l) + " · " + r.Subject(l) }

// Counter says which step of how many.
func (r *Run) Counter(l *Language, step int) string {
	return l.Say("slide.counter", Args{"step": Thousands(step), "steps": Thousands(r.Steps)})
}

// Heading names one frame.
func (r *Run) Heading(l *Language, step int) string {
	return r.FullTitle(l) + " · " + r.Counter(l, step)
}

// LicenceURL is the address of the pictures' licence.
const LicenceURL = "https://creativecommons.org/licenses/by/4.0/"

// Credit is the licence line that a file carries.
func (l *Language) Credit() string { return l.Word("slide.credit") + " " + LicenceURL }

// Metadata is the text that a frame's file carries.
func (r *Run) Metadata(l *Language, t Tick) scene.Metadata {
	return scene.Metadata{Title: r.Heading(l, t.Step), Description: r.Caption(l, t), Copyright: l.Credit()}
}

// Frame is a step in words, for the pages and the manifest.
type Frame struct {
	Step         int
	Key          bool
	Caption, Alt string
	Listing      string // empty side by side
	Anchor       solver.Anchor
	Counts       []string // side by side only
}

// Frame words one tick.
func (r *Run) Frame(t Tick, l *Language) Frame {
	frame := Frame{Step: t.Step, Key: slices.Contains(r.Keys, t.Step), Caption: r.Caption(l, t), Alt: r.Alt(l, t)}
	if r.Alone() {
		frame.Listing, frame.Anchor = r.Listing(t, code.Go).Name, t.Boards[0].Anchor
		return frame
	}
	for _, b := range t.Boards {
		frame.Counts = append(frame.Counts, l.Tell(b.Counts))
	}
	return frame
}

// Frames words the shown steps.
func (r *Run) Frames(l *Language) []Frame {
	frames, missing := make([]Frame, len(r.Shown)), []int(nil)
	for i, step := range r.Shown {
		if frame, ok := r.remembered.Load(memory{step, l}); ok {
			frames[i] = frame.(Frame)
		} else {
			missing = append(missing, step)
		}
	}
	for t := range r.Ticks(missing) {
		i, _ := slices.BinarySearch(r.Shown, t.Step)
		frames[i] = r.Frame(t, l)
	}
	return frames
}

// Remember words a tick that is at hand anyway, if the run is too dear to search again for Frames.
// Other runs keep nothing, so memory does not grow with the number of lessons.
func (r *Run) Remember(t Tick, languages []*Language) {
	work := r.Steps
	if grid := t.Boards[0].Grid; grid != nil {
		work += len(grid.Roles) * len(r.Shown)
	}
	if work < 1_000_000 {
		return
	}
	for _, l := range languages {
		r.remembered.Store(memory{t.Step, l}, r.Frame(t, l))
	}
}

type memory struct {
	step     int
	language *Language
}
