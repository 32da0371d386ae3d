package page

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/klauspost/compress/gzip"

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
	var key story.Key
	for _, language := range s.Languages {
		key = key.With(language.Code).And(language.Key)
	}
	for _, run := range s.Runs {
		key = key.And(run.Key())
	}
	s.addParcel("engine/"+live.SiteName, key, func() ([]byte, error) { return json.Marshal(live.Describe(s.Languages, s.Runs)) })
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

// EngineID is empty if the site has no engine.
func (*view) EngineID() string { return bundle.ID() }
