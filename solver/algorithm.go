package solver

import "embed"

// Source is the text of this package's listings, as compiled.
//
//go:embed maze.go ring.go
var Source embed.FS

// Container says what an algorithm keeps its cells in, and so what its steps mean.
type Container uint8

// The first three hold cells that wait for their turn; the last two hold the path so far.
const (
	WaitingStack Container = iota
	WaitingQueue
	CheapestFirst
	PathStack
	CallStack
)

// HoldsPath reports whether the container's cells form a path from the start.
func (c Container) HoldsPath() bool { return c >= PathStack }

// Promise is what an algorithm that finishes guarantees.
type Promise uint8

// The promises.
const (
	SomePath Promise = iota
	FewestMoves
	LeastCost
	EveryPath // it goes on past the goal, and gives the first of those with the fewest moves
)

// Labels says what a picture writes on a cell that the search has reached.
type Labels uint8

// The labels.
const (
	MarkLabels     Labels = iota
	DistanceLabels        // the moves from the start
	CostLabels            // the cost so far
	EstimateLabels        // the cost so far, and the estimate of the rest
)

// Links says how an algorithm remembers the way back.
type Links uint8

// The links.
const (
	NoLinks Links = iota
	ParentLinks
	MoveLinks // the move that entered each cell
)

// Algorithm is a search program, and how its state reads as a picture.
type Algorithm struct {
	ID         string
	Program    func(*Search) Path
	Listings   []string // that its steps run, its own first
	Order      Order    // its default among four moves
	Container  Container
	Promise    Promise
	Labels     Labels
	Links      Links
	CanExhaust bool

	Right     *Algorithm // the twin, if this one is wrong on purpose
	StepLimit int        // for a wrong program that would never end
}

// Wrong reports whether the program is wrong on purpose.
func (a *Algorithm) Wrong() bool { return a.Right != nil }

// DefaultOrder is the algorithm's own order, but eight moves always go clockwise from the right.
func (a *Algorithm) DefaultOrder(maze *Maze) Order {
	if maze.Diagonal {
		return Clockwise
	}
	return a.Order
}
