package page

import (
	"fmt"
	"slices"
	"strings"

	"mazebook/render/layout"
	"mazebook/render/story"
)

// player steps through a run.
type player struct {
	*view
	ID  string
	Run *story.Run
}

func (player) templateName() string { return "player" }

func (v *view) newPlayer(run *story.Run) player {
	v.site.addRun(run)
	p := player{v, v.newID(run.ID()), run}
	v.players[p.ID] = run
	return p
}

func resolveRun(l *lesson, args []string) (element, error) {
	run, err := l.book.library.Run(args[0])
	if err != nil {
		return nil, err
	}
	if len(args) > 1 && args[1] != "main" {
		return nil, fmt.Errorf("%q means nothing here; only main may follow the run", args[1])
	}
	return l.addPlayer(run, len(args) > 1), nil
}

// addPlayer makes the run the lesson's main one if it is marked so, or is the first.
func (l *lesson) addPlayer(run *story.Run, main bool) player {
	if main || l.mainRun == nil {
		l.mainRun = run
	}
	return l.newPlayer(run)
}

// choice is several players, of which the reader sees one at a time.
type choice struct {
	*view
	Players []player
}

func (choice) templateName() string { return "choice" }

func resolveCompare(l *lesson, mazes []string) (element, error) {
	c := choice{view: l.view}
	for _, maze := range mazes {
		run, err := l.book.library.Run(maze + "/compare")
		if err != nil {
			return nil, err
		}
		c.Players = append(c.Players, l.addPlayer(run, false))
	}
	return c, nil
}

func (v *view) frames(run *story.Run) []story.Frame {
	if v.told[run] == nil {
		v.told[run] = run.Told(v.L)
	}
	return v.told[run]
}

// Heading says what the run is.
func (p player) Heading() string { return p.Run.FullTitle(p.L) }

// Excerpt says that steps are left out, if any are.
func (p player) Excerpt() string {
	if len(p.Run.Shown) == p.Run.Steps {
		return ""
	}
	return p.T("player.excerpt", "n", story.Thousands(len(p.Run.Shown)), "steps", story.Thousands(p.Run.Steps))
}

// KeyFrames stand in for the player in print and without scripts.
func (p player) KeyFrames() (figures []figure) {
	for _, frame := range p.frames(p.Run) {
		if frame.Key {
			figures = append(figures, p.frameFigure(p.Run, frame))
		}
	}
	return figures
}

// Listings are those that some step runs.
func (p player) Listings() (listings []codeBlock) {
	for _, frame := range p.frames(p.Run) {
		if frame.Listing != nil && !slices.ContainsFunc(listings, func(c codeBlock) bool { return c.Name == frame.Listing.Name }) {
			listings = append(listings, codeBlock{Name: frame.Listing.Name, Lines: frame.Listing.Tokens})
		}
	}
	return listings
}

// Names head the live counts of searches side by side.
func (p player) Names() (names []string) {
	for _, search := range p.Run.Searches {
		names = append(names, p.L.Title(search.Job))
	}
	return names
}

// Legend explains the figure.
func (p player) Legend() []layout.LegendEntry { return p.L.Legend(p.Run) }

// PageURL leads to the run's own page, unless this is it.
func (p player) PageURL() string {
	if path := runPagePath(p.L, p.Run); path != p.path {
		return p.URL(path)
	}
	return ""
}

// playerData is the Run type of assets/player.js.
type playerData struct {
	Folder  string      `json:"folder"`
	Figures string      `json:"figures"`
	Slides  string      `json:"slides"`
	Name    string      `json:"name"`
	Heading string      `json:"heading"`
	Page    string      `json:"page"`
	Frames  []frameData `json:"frames"`
}

type frameData struct {
	Step    int      `json:"step"`
	Counter string   `json:"counter"`
	Caption string   `json:"caption"`
	Scene   string   `json:"scene"` // with the caption, the alt text
	Listing string   `json:"listing,omitempty"`
	Rows    []int    `json:"rows,omitempty"`
	Counts  []string `json:"counts,omitempty"`
}

// Data is what the script needs.
func (p player) Data() playerData {
	data := playerData{
		Folder: escapePath("frames/" + p.Run.ID()), Figures: p.figureView(), Slides: p.slideView(), Name: downloadName(p.Run.ID()),
		Heading: p.Heading(), Page: escapePath(p.path),
	}
	for _, frame := range p.frames(p.Run) {
		f := frameData{
			Step: frame.Step, Counter: p.Run.Counter(p.L, frame.Step), Caption: frame.Caption,
			Scene: strings.TrimSuffix(frame.Alt, frame.Caption), Rows: frame.Rows, Counts: frame.Counts,
		}
		if frame.Listing != nil {
			f.Listing = frame.Listing.Name
		}
		data.Frames = append(data.Frames, f)
	}
	return data
}
