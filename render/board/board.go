// Package board says what a picture of one step shows, as plain data. It holds no places, no
// colours and no words, and does not tell which algorithm it came from.
package board

import "mazebook/solver"

// Board is one search at one step. It has a Grid or a Sum.
type Board struct {
	Name   string // heads the panel where there are no words
	Wrong  bool   // the program is wrong on purpose
	Solved bool   // a right program has ended with a path
	Over   bool   // this is the last step

	Grid      *Grid
	Sum       *Sum
	Container Container
	Tries     []Try     // the moves, in the order tried
	Variable  *Variable // the program's name for the cell that it has taken, if it has one
	Found     *Found    // of a search that goes on after an answer

	Anchor  solver.Anchor
	Caption Phrase // what happened, and why
	Aside   Phrase // what was turned down
	Action  Phrase // what happened, in a few words that are true of a wrong program too
	Fault   Phrase // what a wrong program has just got wrong
	Counts  Phrase
}

// Phrase is something to say in any language. The zero value says nothing.
type Phrase struct {
	Keys  []string // the most particular first; a language uses the first that it has
	Args  map[string]string
	Lists map[string][]Phrase // arguments that are phrases themselves
}

// Role is the state of a cell or a digit, or a sign that a legend explains.
type Role uint8

// Up to Undone they are states, in rising order of interest.
const (
	Open Role = iota
	Wall
	Done    // marked, and no longer in the container
	Waiting // in the container
	Answer
	Current
	Undone
	Refused
	Back
	Parent
	Direction
	Distance
	Estimate
	Price
)

var roleNames = [...]string{
	"open", "wall", "done", "waiting", "answer", "current", "undone", "refused", "back", "parent", "direction", "distance", "estimate", "price",
}

// String is the role's name in the languages' word lists and in the pages' style sheet.
func (r Role) String() string { return roleNames[r] }

// Try is a move, and what this step made of it.
type Try struct {
	Dir            solver.Dir
	Taken, Refused bool
}

// Variable holds a cell, or nothing.
type Variable struct {
	Name  string
	Entry *Entry
}

// Found is the answers so far.
type Found struct {
	Label Phrase
	Count int
	Paths []solver.Path // the first few, for a maze
	Sums  []solver.Sum  // likewise, for the puzzle
	IsNew bool          // this step found the last of Count
}

// Sum is the digits puzzle: its boxes, and the digits from 1 up.
type Sum struct{ Boxes, Digits []Slot }

// Slot is a box or a digit.
type Slot struct {
	Digit            int // 0 in an empty box
	Role             Role
	Changed, Refused bool
}
