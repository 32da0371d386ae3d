package code

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"mazebook/solver"
	"mazebook/solver/mistakes"
	"mazebook/solver/search"
)

func TestEveryLanguageHasGosListings(t *testing.T) {
	for name := range shelves[Go]() {
		for _, language := range Languages {
			if listing, err := Find(name, language); err != nil || listing.Language != language {
				t.Errorf("%s has no %s: %v", language.Name(), name, err)
			}
		}
	}
	if listing, err := Find("array-stack", Python); err != nil || listing.Language != CPP {
		t.Errorf("the array stack: %v, %v", listing, err)
	}
	if _, err := Find("bsf", Java); err == nil || !strings.Contains(err.Error(), "bfs, ") {
		t.Errorf("a wrong name gave %v", err)
	}
}

func TestProgramsThatShareAListingAgreeOnIt(t *testing.T) {
	for _, language := range Languages {
		seen := map[string]source{}
		for _, s := range listedSources(language) {
			for name, lines := range s.listings() {
				if seen[name] != nil && !reflect.DeepEqual(seen[name], lines) {
					t.Errorf("%s has two listings called %s:\n%s\n%s", language.Name(), name, seen[name], lines)
				}
				seen[name] = lines
			}
		}
	}
}

func TestListingsOfStepsFitASlide(t *testing.T) {
	const rows, columns = 19, 44
	for _, listing := range All() {
		lit := slices.ContainsFunc(listing.Lines, func(line Line) bool { return line.Anchors != nil })
		for _, line := range listing.Lines {
			if text := line.Text(); strings.Contains(text, "@") || lit && (len(listing.Lines) > rows || len(text) > columns) {
				t.Errorf("%s in %s, of %d lines: %q", listing.Name, listing.Language, len(listing.Lines), text)
			}
		}
	}
}

func TestEverySearchCanLightAHalt(t *testing.T) {
	for _, algorithm := range slices.Concat(search.All, mistakes.All) {
		for _, language := range Languages {
			if litLines(algorithm.Listings, language, solver.AtHalt) == nil {
				t.Errorf("%s in %s has no @halt", algorithm.ID, language)
			}
		}
	}
}

func TestListingsSurviveJSON(t *testing.T) {
	var back []*Listing
	if err := json.Unmarshal(must(json.Marshal(All())), &back); err != nil || !reflect.DeepEqual(back, All()) {
		t.Errorf("they changed: %v", err)
	}
}

func TestADiffHoldsBothListings(t *testing.T) {
	for wrongName, rightName := range RightListings() {
		for _, language := range Languages {
			right, wrong := must(Find(rightName, language)), must(Find(wrongName, language))
			var rights, wrongs [][]Token
			lines := Diff(right, wrong)
			for _, line := range lines {
				if !line.Wrong {
					rights = append(rights, line.Tokens)
				}
				if !line.Right {
					wrongs = append(wrongs, line.Tokens)
				}
			}
			changed := 2*len(lines) - len(rights) - len(wrongs)
			if !reflect.DeepEqual(rights, right.Tokens()) || !reflect.DeepEqual(wrongs, wrong.Tokens()) || changed == 0 || changed > 10 {
				t.Errorf("%s in %s, with %d lines changed: %v", wrongName, language, changed, lines)
			}
		}
	}
}

func BenchmarkFirstListing(b *testing.B) {
	for b.Loop() {
		fillShelf(CPP)["bfs"]()
	}
}

// BenchmarkReadingACourse is this package's share of a build in which nothing changed.
func BenchmarkReadingACourse(b *testing.B) {
	for b.Loop() {
		fillShelf(CPP)
		for _, language := range Languages {
			for _, algorithm := range search.All {
				must(Source(algorithm.ID, language))
			}
		}
	}
}
