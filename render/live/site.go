package live

import (
	"fmt"
	"path"
	"strconv"
	"strings"

	"mazebook/render/ink"
	"mazebook/render/story"
)

// SiteName is what the engine calls the Site when it asks the page for it.
const SiteName = "site"

// Site is what the engine must be told of a book, since one engine serves any course.
type Site struct {
	Language string                       // the first, whose words are in the figures' metadata
	Words    map[string]map[string]string // by language
	Runs     map[string]string            // setups, by ID
}

// Describe gathers what the engine needs to draw a site's files again.
func Describe(languages []*story.Language, runs []*story.Run) Site {
	s := Site{Language: languages[0].Code, Words: map[string]map[string]string{}, Runs: map[string]string{}}
	for _, language := range languages {
		s.Words[language.Code] = language.Words()
	}
	for _, run := range runs {
		if !run.Maze.IsPuzzle() {
			s.Runs[run.ID()] = run.Setup().String()
		}
	}
	return s
}

// file draws one of the site's frames, given its path.
func (e *Engine) file(q question) (Reply, error) {
	folder, name := path.Split(q.Name)
	step, _ := strconv.Atoi(strings.TrimSuffix(name, ".png")) // the paths are compared below
	s, err := e.searched(strings.TrimPrefix(path.Dir(path.Clean(folder)), "frames/"))
	if err != nil {
		return Reply{}, err
	}
	for _, view := range e.views() {
		if path.Base(folder) == view.Name() && step >= 1 && step <= s.run.Steps {
			return e.drawFrame(s, step, view, PNG)
		}
	}
	return Reply{}, fmt.Errorf("this book has no %s", q.Name)
}

func (e *Engine) views() (views []story.View) {
	for _, theme := range []ink.Theme{ink.Light, ink.Dark} {
		views = append(views, story.View{Language: e.languages[e.site.Language], Theme: theme})
		for _, language := range e.languages {
			views = append(views, story.View{Slide: true, Language: language, Theme: theme})
		}
	}
	return views
}
