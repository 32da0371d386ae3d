package live

import (
	"bytes"
	"fmt"
	"path"
	"strconv"
	"strings"

	"mazebook/render/code"
	"mazebook/render/film"
	"mazebook/render/story"
)

// file makes one of the site's files from its path, with the bytes that the program gives it.
func (e *Engine) file(q question) (Reply, error) {
	if recipe, ok := e.site.Films[q.Name]; ok {
		return e.film(recipe)
	}
	if recipe, ok := e.site.Pictures[q.Name]; ok {
		return e.drawStill(recipe, e.languages[e.site.Language], e.site.Theme, PNG)
	}
	folder := path.Dir(q.Name)
	view, known := e.viewNamed(path.Base(folder))
	step, _ := strconv.Atoi(strings.TrimSuffix(path.Base(q.Name), ".png")) // 0 is no step
	if s, err := e.searched(strings.TrimPrefix(path.Dir(folder), "frames/")); err == nil && known && 1 <= step && step <= s.run.Steps {
		return e.drawFrame(s, step, view, PNG)
	}
	return Reply{}, errNoFile(q.Name)
}

func errNoFile(name string) error { return fmt.Errorf("this book has no %s", name) }

func (e *Engine) film(recipe FilmRecipe) (Reply, error) {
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
	views := []story.View{{Kind: story.Figure, Language: e.languages[e.site.Language]}}
	for _, language := range e.languages {
		views = append(views, story.View{Kind: story.Large, Language: language})
		for _, listing := range code.Languages {
			views = append(views, story.View{Kind: story.Slide, Language: language, Code: listing})
		}
	}
	for _, view := range views {
		if view.Theme = e.site.Theme; view.Name() == name {
			return view, true
		}
	}
	return story.View{}, false
}
