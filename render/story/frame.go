package story

import (
	"fmt"
	"slices"

	"mazebook/render/ink"
	"mazebook/render/layout"
	"mazebook/render/scene"
)

// View is one way of drawing a tick.
type View struct {
	Slide    bool
	Brief    bool      // the caption is a few words, for a frame that passes quickly
	Language *Language // a figure has no words, but its metadata has
	Theme    ink.Theme
}

// Name is the view's folder.
func (v View) Name() string {
	name := "figure"
	if v.Slide {
		name = "slide-" + v.Language.Code
	}
	if v.Theme == ink.Dark {
		name += "-dark"
	}
	return name
}

// FramePath is where a frame lies in the output folder.
func (r *Run) FramePath(view string, step int) string {
	return fmt.Sprintf("frames/%s/%s/%04d.png", r.ID(), view, step)
}

// Title names the run's algorithm, or says that it has several.
func (r *Run) Title(l *Language) string {
	switch {
	case r.Alone():
		return l.Title(r.Searches[0].Job)
	case r.Faulty():
		return l.Say("slide.mistake", Args{"title": l.Title(r.Searches[len(r.Searches)-1].Job)})
	}
	return l.Word("title.compare")
}

// Subject says what the run is on.
func (r *Run) Subject(l *Language) string {
	if r.Maze.IsPuzzle() {
		return l.Word("slide.excerpt")
	}
	order := r.Searches[0].Order
	if slices.ContainsFunc(r.Searches, func(s Search) bool { return s.Order != order }) {
		return r.Maze.Name
	}
	return l.Say("slide.subject", Args{"maze": r.Maze.Name, "order": order.String()})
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

// Metadata is the text that a frame's PNG carries.
func (r *Run) Metadata(l *Language, t Tick) scene.Metadata {
	return scene.Metadata{Title: r.Heading(l, t.Step), Description: l.Caption(t), Copyright: l.Word("slide.credit")}
}

// Scene lays a tick out in a view.
func (r *Run) Scene(t Tick, v View) *scene.Scene {
	if !v.Slide {
		return layout.Figure(t.Panels)
	}
	l := v.Language
	slide := layout.Slide{
		Title: r.Title(l), Subject: r.Subject(l), Counter: r.Counter(l, t.Step),
		Legend: l.Legend(r), Panels: slices.Clone(t.Panels),
	}
	slide.Caption, slide.Aside = l.captionParts(t)
	if v.Brief && r.Alone() && t.Step < r.Steps {
		slide.Caption, slide.Aside = l.Action(t.Panels[0]), ""
	} else if v.Brief && t.Step < r.Steps {
		slide.Caption = "" // the counts say enough
	}
	for i, p := range t.Panels {
		slide.Panels[i].Labels = layout.Labels{
			Name: l.Title(p.Job), Counts: l.Counts(p), Container: l.Container(p.Job.Algorithm),
			Top: l.Word("label.top"), Front: l.Word("label.front"), Back: l.Word("label.back"),
			Order: l.Word("label.order"), Found: l.Word(l.about(p.Job.Algorithm, "label", "found")),
		}
	}
	if r.Alone() {
		listing, rows := ran(t.Panels[0])
		slide.Code = layout.Code{Lines: listing.Tokens, Lit: rows}
	}
	return slide.Scene()
}

// Frame is a shown step in words, for the pages and the manifest.
type Frame struct {
	Step         int
	Key          bool
	Caption, Alt string
	Listing      *Listing // nil side by side
	Rows         []int
	Counts       []string // side by side only
}

// Told returns the shown steps in a language.
func (r *Run) Told(l *Language) []Frame {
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
		frames[i] = r.tell(t, l)
	}
	return frames
}

func (r *Run) tell(t Tick, l *Language) Frame {
	frame := Frame{Step: t.Step, Key: slices.Contains(r.Keys, t.Step), Caption: l.Caption(t), Alt: l.Alt(r, t)}
	if r.Alone() {
		frame.Listing, frame.Rows = ran(t.Panels[0])
		return frame
	}
	for _, p := range t.Panels {
		frame.Counts = append(frame.Counts, l.Counts(p))
	}
	return frame
}

// Remember words a tick that is at hand anyway, if the run is too dear to search again for Told.
// Other runs keep nothing, so memory does not grow with the number of lessons.
func (r *Run) Remember(t Tick, languages []*Language) {
	if r.Steps+len(r.Maze.Walls)*len(r.Shown) < 1_000_000 {
		return
	}
	for _, l := range languages {
		r.remembered.Store(memory{t.Step, l}, r.tell(t, l))
	}
}

type memory struct {
	step     int
	language *Language
}
