//go:build !js

package code

import (
	"io/fs"
	"strings"
	"sync"

	"mazebook/solver"
	"mazebook/solver/mistakes"
	"mazebook/solver/search"
)

// recorded are the Go files whose steps the book shows. Go's listings of those steps come from them.
var recorded = []fs.FS{solver.Source, search.Source, mistakes.Source}

var shelves = func() (all [len(facts)]func() shelf) {
	for _, language := range Languages {
		all[language] = sync.OnceValue(func() shelf { return fillShelf(language) })
	}
	return all
}()

func fillShelf(language Language) shelf {
	s := shelf{}
	for _, source := range listedSources(language) {
		for name, lines := range source.listings() {
			s.add(name, language, lines)
			if exhaustive := lines.withoutStop(); len(exhaustive) < len(lines) {
				s.add(name+exhaustEnding, language, exhaustive)
			}
		}
	}
	return s
}

func listedSources(language Language) (sources []source) {
	for _, id := range Programs(language) {
		sources = append(sources, must(program(id, language)))
	}
	if language != Go {
		return sources
	}
	for _, folder := range recorded {
		for _, file := range must(fs.Glob(folder, "*.go")) {
			sources = append(sources, parse(string(must(fs.ReadFile(folder, file)))))
		}
	}
	return sources
}

func (s shelf) add(name string, language Language, lines source) {
	s[name] = sync.OnceValue(func() *Listing {
		listing := &Listing{Name: name, Language: language}
		text := strings.ReplaceAll(strings.TrimSuffix(lines.String(), "\n"), "\t", "  ")
		for i, tokens := range Colour(text, language.String()) {
			listing.Lines = append(listing.Lines, Line{tokens, lines[i].anchors})
		}
		return listing
	})
}

// All makes every listing in every language, for the page's engine.
func All() (listings []*Listing) {
	for _, language := range Languages {
		for _, name := range Names() {
			if listing, ok := shelves[language]()[name]; ok {
				listings = append(listings, listing())
			}
		}
	}
	return listings
}

// must is for what is embedded, and so tested before it can be run.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
