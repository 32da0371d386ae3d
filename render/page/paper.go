package page

import (
	"slices"
)

// This file holds what stands in for the live parts of a lesson, on paper and without scripts.

// paperRun is a player as its key frames.
type paperRun struct{ Players []player }

func (paperRun) templateName() string { return "paper-run" }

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

// playersListings are the listings that a lesson shows nowhere but in a player.
type playersListings struct {
	lesson *lesson
	player player
}

func (playersListings) templateName() string { return "paper-listings" }

// Listings leaves out those that the text, or an earlier player, has shown.
func (p playersListings) Listings() []listing {
	shown, earlier := map[listing]bool{}, true
	for _, n := range descendants[*blockDirective](p.lesson.document) {
		switch e := n.element.(type) {
		case listing:
			shown[e] = true
		case diff:
			shown[listing{e.Wrong}] = true
		case player:
			if earlier = earlier && e.ID != p.player.ID; earlier {
				for _, ran := range listingsOf(e) {
					shown[ran] = true
				}
			}
		}
	}
	return slices.DeleteFunc(listingsOf(p.player), func(ran listing) bool { return shown[ran] })
}

// listingsOf is empty for searches side by side, whose player has no code.
func listingsOf(p player) []listing {
	if !p.Run.Alone() {
		return nil
	}
	return p.Listings()
}
