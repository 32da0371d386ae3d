package story

import (
	"fmt"
	"slices"

	"mazebook/render/code"
	"mazebook/render/ink"
	"mazebook/render/layout"
	"mazebook/render/scene"
)

// ViewKind says how much a frame shows.
type ViewKind uint8

// The kinds.
const (
	Figure ViewKind = iota // the maze and its container, with no words
	Slide                  // a whole slide, with the listing
	Large                  // a whole slide with no listing, and the maze as big as it can be
)

var viewKinds = []string{Figure: "figure", Slide: "slide", Large: "large"}

func (k ViewKind) String() string { return viewKinds[k] }

// UnmarshalText reads a kind's name.
func (k *ViewKind) UnmarshalText(name []byte) error {
	i := slices.Index(viewKinds, string(name))
	if i < 0 {
		return fmt.Errorf("no view is called %q; there are slide, large, figure", name)
	}
	*k = ViewKind(i)
	return nil
}

// View is one way of drawing a tick.
type View struct {
	Kind     ViewKind
	Brief    bool      // the caption is a few words, for a frame that passes quickly
	Language *Language // a figure has no words, but its metadata has
	Code     code.Language
	Theme    ink.Theme
}

// Name is the view's folder.
func (v View) Name() string {
	name := v.Kind.String()
	if v.Kind != Figure {
		name += "-" + v.Language.Code
	}
	if v.Kind == Slide && v.Code != code.Go {
		name += "-" + v.Code.String()
	}
	if v.Theme == ink.Dark {
		name += "-dark"
	}
	return name
}

// Width is that of the run's frames in a view. All are layout.Height high.
func (r *Run) Width(kind ViewKind) int {
	if kind == Figure {
		return layout.FigureWidth(len(r.Tracks))
	}
	return layout.SlideWidth
}

// Scene lays a tick out in a view.
func (r *Run) Scene(t Tick, v View) *scene.Scene {
	if v.Kind == Figure {
		return layout.Figure(t.Boards)
	}
	l := v.Language
	slide := layout.Slide{Title: r.Title(l), Subject: r.Subject(l), Counter: r.Counter(l, t.Step), Legend: l.Legend(r)}
	switch {
	case !v.Brief || t.Step == r.Steps:
		slide.Caption, slide.Aside = r.captionParts(l, t)
	case r.Alone(): // side by side, the counts say enough
		slide.Caption = l.Tell(t.Boards[0].Action)
	}
	for i, b := range t.Boards {
		voice := r.Tracks[i].voice
		slide.Panels = append(slide.Panels, layout.Panel{Board: b, Words: layout.Words{
			Title: l.Tell(r.Tracks[i].Title), Counts: l.Tell(b.Counts), Container: l.Tell(b.Container.Label),
			Top: l.Word("label.top"), Front: l.Word(l.firstKey(append(voice.keys("label", "front"), "label.front")...)), Back: l.Word("label.back"),
			Order: l.Word("label.order"), Found: l.Tell(voice.phrase("label", "found")),
		}})
	}
	if v.Kind == Large {
		return slide.Large()
	}
	if r.Alone() {
		listing := r.Listing(t, v.Code)
		slide.Code = layout.Code{Lines: listing.Tokens(), Lit: listing.Rows(t.Boards[0].Anchor)}
	}
	return slide.Scene()
}

// Listing is the one that the tick's step runs, in a run of one search.
func (r *Run) Listing(t Tick, language code.Language) *code.Listing {
	var own *code.Listing
	for _, name := range r.Tracks[0].Listings {
		listing, err := code.Find(name, language)
		if err != nil {
			panic(err) // a test finds every algorithm's listings in every language
		}
		if listing.Rows(t.Boards[0].Anchor) != nil {
			return listing
		} else if own == nil {
			own = listing
		}
	}
	return own
}
