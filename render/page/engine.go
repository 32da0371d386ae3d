package page

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/klauspost/compress/gzip"

	"mazebook/render/code"
	"mazebook/render/font"
	"mazebook/render/live"
	"mazebook/render/live/bundle"
	"mazebook/render/story"
)

// addEngine adds the engine and what it may ask for, if this program has one.
func (s *Site) addEngine() {
	if !bundle.Present() {
		return
	}
	s.add(File{"assets/engine/program.js", story.Key(0).With(bundle.ID()), func() ([]byte, error) { return []byte(bundle.Script), nil }})
	for _, name := range slices.Sorted(maps.Keys(font.Chinese)) {
		s.addParcel("engine/"+name, 0, func() ([]byte, error) { return font.Chinese[name], nil })
	}
	key := story.Key(s.Theme)
	for _, language := range s.Languages {
		key = key.With(language.Code).And(language.Key)
	}
	for _, run := range s.Runs {
		key = key.And(run.ShownKey())
	}
	for _, picture := range s.Pictures {
		key = key.With(picture.File(s.Theme)).And(picture.Key)
	}
	for _, l := range s.lessonsWithFilms() {
		key = key.With(l.Film.Path, l.mainRun.ID())
	}
	if s.recipes = "engine/" + live.SiteName; s.drawn != nil { // a later report in the same folder must leave this one's pages working
		s.recipes += fmt.Sprintf("/%s/%x", s.drawn.Folder(), key)
	}
	s.addParcel(s.recipes, key, s.describe)
}

// describe tells the engine how to make the site's files again.
func (s *Site) describe() ([]byte, error) {
	site := live.NewSite(s.Languages, s.Theme, code.All())
	for _, run := range s.Runs {
		site.AddRun(run)
	}
	for _, picture := range s.Pictures {
		site.AddPicture(picture)
	}
	for _, l := range s.lessonsWithFilms() {
		site.AddFilm(l.Film.Path, l.mainRun, l.filmView())
	}
	return json.Marshal(site)
}

func (s *Site) lessonsWithFilms() (lessons []*lesson) {
	for _, v := range s.pages {
		if l, ok := v.Body.(*lesson); ok && l.Film != nil {
			lessons = append(lessons, l)
		}
	}
	return lessons
}

// addParcel adds data that assets/parcels.js can open by its name.
func (s *Site) addParcel(name string, key story.Key, data func() ([]byte, error)) {
	s.add(File{"assets/" + name + ".js", key, func() ([]byte, error) {
		content, err := data()
		if err != nil {
			return nil, err
		}
		return bundle.Wrap(name, content, gzip.DefaultCompression)
	}})
}

// Recipes names the parcel that tells the engine of this site.
func (v *view) Recipes() string { return v.site.recipes }

// EngineID is empty if the site has no engine.
func (*view) EngineID() string { return bundle.ID() }
