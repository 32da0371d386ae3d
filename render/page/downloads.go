package page

import (
	"slices"
	"strings"

	"mazebook/render/story"
)

// downloads are what a lesson offers to a lecturer.
type downloads struct {
	DeckURL, GIFURL string
	slides          []DeckPart
}

// addSlides puts steps of a run into the lesson's deck.
func (l *lesson) addSlides(run *story.Run, steps []int) {
	i := slices.IndexFunc(l.slides, func(part DeckPart) bool { return part.Run == run })
	if i < 0 {
		i, l.slides = len(l.slides), append(l.slides, DeckPart{Run: run})
	}
	l.slides[i].Steps = slices.Compact(slices.Sorted(slices.Values(append(l.slides[i].Steps, steps...))))
}

// offerDecks adds the main run as a GIF, and its key frames and the lesson's single frames as PowerPoint.
func (l *lesson) offerDecks() {
	if l.mainRun == nil || l.path == "index.html" {
		return
	}
	l.addSlides(l.mainRun, l.mainRun.Keys)
	name := "decks/" + strings.TrimSuffix(l.path, ".html")
	l.site.Decks = append(l.site.Decks,
		Deck{name + ".pptx", l.Title, l.L, l.slides},
		Deck{name + ".gif", l.Title, l.L, []DeckPart{{l.mainRun, l.mainRun.Shown}}})
	l.DeckURL, l.GIFURL = l.URL(name+".pptx"), l.URL(name+".gif")
}
