package page

import (
	"slices"
	"strconv"
	"strings"

	"mazebook/render/story"
	"mazebook/solver/search"
)

// gallery lists every run, maze by maze.
type gallery struct{ *view }

func (gallery) templateName() string { return "gallery" }

func (s *Site) addGallery(language *story.Language) {
	v := s.newPage(language, language.Code+"/gallery.html")
	v.Title, v.Body = v.T("gallery"), gallery{v}
}

type shelf struct {
	Maze  string
	Cards []card
}

type card struct {
	URL, Name, Frames string
	Figure            figure
}

// Shelves groups the runs by maze.
func (g gallery) Shelves() (shelves []shelf) {
	for _, run := range g.site.Runs {
		i := slices.IndexFunc(shelves, func(s shelf) bool { return s.Maze == run.Maze.Name })
		if i < 0 {
			i, shelves = len(shelves), append(shelves, shelf{Maze: run.Maze.Name})
		}
		cover := g.frameFigure(run, story.Frame{Step: run.Steps})
		cover.Alt = cover.Heading
		shelves[i].Cards = append(shelves[i].Cards, card{
			g.URL(runPagePath(g.L, run)), run.Name, run.Title(g.L) + " · " + g.T("gallery.frames", "n", story.Thousands(len(run.Shown))), cover,
		})
	}
	return shelves
}

// runPage is a run's player above a thumbnail of each frame.
type runPage struct{ Player player }

func (runPage) templateName() string { return "run-page" }

func runPagePath(language *story.Language, run *story.Run) string {
	return language.Code + "/runs/" + run.ID() + ".html"
}

// playerLink leads from the output folder to the player on the run's own page.
func (v *view) playerLink(run *story.Run) string {
	return escapePath(runPagePath(v.L, run)) + "#" + escapePath(asID(run.ID()))
}

func (s *Site) addRunPage(run *story.Run, language *story.Language) {
	s.addPlayground(language) // where a changed maze is cited from
	v := s.newPage(language, runPagePath(language, run))
	p := v.newPlayer(run)
	v.Title, v.Body, v.key, v.standsAlone = p.Heading(), runPage{p}, run.ShownKey(), true
}

type thumbnail struct {
	Figure figure
	Key    bool
	Link   string // opens the step in the player
	URL    string // for a reader without scripts
}

// Thumbnails lists every frame that has a file.
func (r runPage) Thumbnails() (all []thumbnail) {
	for _, frame := range r.Player.frames(r.Player.Run) {
		f := r.Player.frameFigure(r.Player.Run, frame)
		f.Alt = frame.Caption
		t := thumbnail{f, frame.Key, "#" + escapePath(r.Player.ID) + "/" + strconv.Itoa(frame.Step), f.Root() + f.Slide}
		if r.Player.site.Packed {
			t.URL = f.Root() + f.Source
		}
		if f.Source != "" {
			all = append(all, t)
		}
	}
	return all
}

// resolveGallery draws each run, and all five algorithms on each maze, whether or not a lesson shows them.
func resolveGallery(l *lesson, args []string) (element, error) {
	for _, arg := range args {
		references := []string{arg}
		if !strings.Contains(arg, "/") {
			references = nil
			for _, algorithm := range search.Basic {
				references = append(references, arg+"/"+algorithm.ID)
			}
		}
		for _, reference := range references {
			run, err := l.galleryRun(reference)
			if err != nil {
				return nil, err
			}
			l.site.addRun(run)
		}
	}
	return nil, nil
}

// galleryRun finds RUN, or RUN@STEP and makes sure that the step has a frame.
func (l *lesson) galleryRun(reference string) (*story.Run, error) {
	reference, stepName := story.CutStep(reference)
	run, err := l.book.library.Run(reference)
	if err != nil || stepName == "" {
		return run, err
	}
	step, err := run.Step(stepName)
	if err == nil {
		run.Include(step)
	}
	return run, err
}
