package live

import (
	"bytes"
	"fmt"
	"path"
	"strconv"
	"strings"

	"mazebook/render/code"
	"mazebook/render/film"
	"mazebook/render/ink"
	"mazebook/render/story"
)

// SiteName is what the engine calls the Site when it asks the page for it.
const SiteName = "site"

// Site is what the engine must be told of a book, since one engine serves any course.
type Site struct {
	Language string                       // the first, whose words are in the figures' metadata
	Words    map[string]map[string]string // by language
	Listings []*code.Listing
	Runs     map[string]string // setups, by ID
	Films    map[string]Film   // by path
}

// Film is how one of the site's GIFs is made.
type Film struct {
	Run, View string
	Steps     []int
}

// NewSite describes a site that has nothing to draw yet.
func NewSite(languages []*story.Language, listings []*code.Listing) *Site {
	s := &Site{
		Language: languages[0].Code, Words: map[string]map[string]string{}, Listings: listings,
		Runs: map[string]string{}, Films: map[string]Film{},
	}
	for _, language := range languages {
		s.Words[language.Code] = language.Words()
	}
	return s
}

// AddRun lets a page name the run by its ID.
func (s *Site) AddRun(run *story.Run) {
	if !run.Maze.IsPuzzle() {
		s.Runs[run.ID()] = run.Setup().String()
	}
}

// AddFilm lets a page ask for the GIF of a run's shown steps by its path.
func (s *Site) AddFilm(file string, run *story.Run, view story.View) {
	s.AddRun(run)
	s.Films[file] = Film{run.ID(), view.Name(), run.Shown}
}

// file makes one of the site's files, given its path.
func (e *Engine) file(q question) (Reply, error) {
	if recipe, ok := e.site.Films[q.Name]; ok {
		return e.film(recipe)
	}
	folder := path.Dir(q.Name)
	id := strings.TrimPrefix(path.Dir(folder), "frames/")
	view, known := e.viewNamed(path.Base(folder))
	step, _ := strconv.Atoi(strings.TrimSuffix(path.Base(q.Name), ".png")) // 0 is no step
	if s, err := e.searched(id); err == nil && known && 1 <= step && step <= s.run.Steps {
		return e.drawFrame(s, step, view, PNG)
	}
	return Reply{}, fmt.Errorf("this book has no %s", q.Name)
}

func (e *Engine) film(recipe Film) (Reply, error) {
	s, err := e.searched(recipe.Run)
	if err != nil {
		return Reply{}, err
	}
	view, _ := e.viewNamed(recipe.View) // AddFilm named it
	var file bytes.Buffer
	err = film.GIF(&file, s.run, recipe.Steps, view)
	return Reply{File: file.Bytes(), Type: "image/gif"}, err
}

// viewNamed undoes View.Name.
func (e *Engine) viewNamed(name string) (story.View, bool) {
	for _, theme := range []ink.Theme{ink.Light, ink.Dark} {
		views := []story.View{{Language: e.languages[e.site.Language], Theme: theme}}
		for _, language := range e.languages {
			views = append(views, story.View{Kind: story.Slide, Language: language, Theme: theme})
		}
		for _, view := range views {
			if view.Name() == name {
				return view, true
			}
		}
	}
	return story.View{}, false
}
