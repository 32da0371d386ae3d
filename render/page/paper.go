package page

import (
	"slices"

	"mazebook/render/story"
)

// This file holds what stands in for the live parts of a lesson, on paper and without scripts.

// paperRun is a player as its key frames.
type paperRun struct{ Players []player }

func (paperRun) templateName() string { return "paper-run" }

// noteCitedSteps finds the steps of the lesson's players that its prose speaks of, and that no picture shows.
func (l *lesson) noteCitedSteps() {
	l.citedSteps = map[*story.Run][]int{}
	played, framed := map[string]*story.Run{}, map[*story.Run][]int{}
	for _, n := range descendants[*blockDirective](l.document) {
		switch e := n.element.(type) {
		case player:
			played[n.call.args[0]] = e.Run
		case lazy:
			framed[e.run] = append(framed[e.run], e.step)
		}
	}
	for _, n := range descendants[*inlineDirective](l.document) {
		reference, name := n.citedStep()
		if run := played[reference]; run != nil && name != "" {
			// The value itself has reported a step that does not exist.
			if step, err := run.Step(name); err == nil && !slices.Contains(slices.Concat(run.Keys, framed[run]), step) {
				l.site.addStep(run, step)
				l.citedSteps[run] = append(l.citedSteps[run], step)
			}
		}
	}
}

// cited reports whether the player's lesson speaks of a step, so that paper must show it.
func (p player) cited(step int) bool {
	l, inLesson := p.Body.(*lesson)
	return inLesson && slices.Contains(l.citedSteps[p.Run], step)
}

// onPaper is the form that an element takes in print.html. It is nil for one that has no use there.
func onPaper(e element) element {
	switch e := e.(type) {
	case player:
		return paperRun{[]player{e}}
	case choice:
		return paperRun{e.Players}
	case exercise, worksheetLinks, contents:
		return nil
	}
	return e
}

// paperAddition is what follows an element for the reader who can't use it. It is nil for most.
func (l *lesson) paperAddition(e element) element {
	switch e := e.(type) {
	case player:
		return playersListings{l, e}
	case exercise:
		return paperExercise{player{l.view, e.ID, e.Run}}
	}
	return nil
}

// paperExercise asks for the order of the visits.
type paperExercise struct{ player }

func (paperExercise) templateName() string { return "paper-exercise" }

// Task states the rules and the question.
func (e paperExercise) Task() string {
	return e.L.Sentences(e.L.Rules(e.Run.Searches[0]), e.T("paper.exercise"))
}

// Answer lists the cells.
func (e paperExercise) Answer() string {
	var cells []string
	for _, cell := range e.Run.Visited() {
		cells = append(cells, cell.String())
	}
	return e.L.List(cells)
}

// playersListings are the listings that the book shows nowhere but in a player.
type playersListings struct {
	lesson *lesson
	player player
}

func (playersListings) templateName() string { return "paper-listings" }

// Listings leaves out those that a lesson's text has, or that follow an earlier player on the page.
func (p playersListings) Listings() []listing {
	var shown []listing
	for _, other := range p.lesson.book.lessons {
		if other.L == p.lesson.L {
			shown = append(shown, other.listings...)
		}
	}
	for _, n := range descendants[*blockDirective](p.lesson.document) {
		if earlier, ok := n.element.(player); ok && earlier.ID == p.player.ID {
			break
		} else if ok {
			shown = append(shown, listingsOf(earlier)...)
		}
	}
	return slices.DeleteFunc(listingsOf(p.player), func(ran listing) bool { return slices.Contains(shown, ran) })
}

// noteListing records a listing that the text has. Any page's paper form may depend on it.
func (l *lesson) noteListing(e element) {
	if wrong, ok := e.(diff); ok {
		e = listing{wrong.Wrong}
	}
	if shown, ok := e.(listing); ok {
		l.listings, l.book.key = append(l.listings, shown), l.book.key.With(l.L.Code, shown.Name)
	}
}

// listingsOf is empty for searches side by side, whose player has no code.
func listingsOf(p player) []listing {
	if !p.Run.Alone() {
		return nil
	}
	return p.Listings()
}
