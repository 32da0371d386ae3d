package board

import "mazebook/solver"

// Shape is how entries join a container and leave it.
type Shape uint8

// The shapes.
const (
	Stack  Shape = iota
	Queue        // in at the back, out at the front
	Sorted       // in at its rank, out at the front
)

// Container is a stack or a queue. Of a large one it holds only the entries that a picture could show.
type Container struct {
	Shape   Shape
	Name    string // in the listing
	Label   Phrase
	Size    int
	Entries []Entry // by Place: those within Near of either end, or of the Focus
	Focus   []int   // the places that must stay in view
	Leaving *Entry  // just popped, and still shown above the top
	Resumes bool    // each entry is a call that has a Next move
}

// Near is how many entries a picture may want beside any one place.
const Near = 16

// Entry is one thing in a container.
type Entry struct {
	Place       int // from the bottom or the front
	Text, Short string
	Rank        string // what a queue is in order of
	Next        solver.Dir
	Role        Role
	Changed     bool
}

// Operation is one push or pop, and the container after it.
type Operation struct {
	Item  string
	Adds  bool
	After Container
}
