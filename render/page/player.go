package page

import (
	"fmt"
	"sync"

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

// account is what a page says of a run, which takes a search to work out.
type account struct {
	frames []story.Frame
	shape  shape
}

func (v *view) account(run *story.Run) account {
	once, _ := v.accounts.LoadOrStore(run, sync.OnceValue(func() account { return account{run.Frames(v.L), shapeOf(run)} }))
	return once.(func() account)()
}

func (v *view) frames(run *story.Run) []story.Frame { return v.account(run).frames }

// Heading says what the run is.
func (p player) Heading() string { return p.Run.FullTitle(p.L) }

// Chosen reports whether the run's frames are a few that tell it better than all its steps would.
func (p player) Chosen() bool {
	return len(p.Run.Shown) < p.Run.Steps && (p.Run.Maze.IsPuzzle() || p.Run.Faulty() && !p.Run.Alone())
}

// Excerpt says that steps are left out, if any are. The engine can draw those that only lack a file.
func (p player) Excerpt() string {
	shown := len(p.site.Stored(p.Run, p.site.Views()[0]))
	if p.EngineID() != "" {
		shown = len(p.Run.Shown)
	}
	if shown == p.Run.Steps || p.EngineID() != "" && !p.Chosen() {
		return ""
	}
	return p.T("player.excerpt", "n", story.Thousands(shown), "steps", story.Thousands(p.Run.Steps))
}

// Changeable reports whether the reader may draw on the run's maze.
func (p player) Changeable() bool {
	return !p.Run.Maze.IsPuzzle() && max(p.Run.Maze.Rows, p.Run.Maze.Cols) <= PlaygroundSide
}

// Opening is what the stage shows at first.
func (p player) Opening() panels { return p.panels(p.Run, p.frames(p.Run)[0]) }

// KeyFrames stand in for the player in print and without scripts.
func (p player) KeyFrames() (figures []figure) {
	for _, frame := range p.frames(p.Run) {
		if frame.Key || p.cited(frame.Step) {
			frame.Counts = nil // too small to read, and a lesson has many key frames
			figures = append(figures, p.panelledFigure(p.Run, frame))
		}
	}
	return figures
}

// Listings are those that a step may run, on this maze or a changed one. Searches side by side show none.
func (p player) Listings() (listings []listing) {
	if !p.Run.Alone() {
		return nil
	}
	for _, name := range p.Run.Tracks[0].Listings {
		listings = append(listings, listing{name})
	}
	return listings
}

// InLesson is true where the page itself gives readers without scripts the listings.
func (p player) InLesson() bool {
	_, is := p.Body.(*lesson)
	return is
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
