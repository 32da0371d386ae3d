package solver

// Kind is the sort of change that a step makes.
type Kind uint8

// On a call stack, Push is a call and Pop is a return with its undo.
const (
	Push Kind = iota + 1
	Pop
	Cheaper // a cheaper way to a waiting cell replaces the old one
	PathFound
	Hop // one cell of the walk back from the goal
	End
)

// Reason is why a neighbour was turned down.
type Reason uint8

// The reasons.
const (
	Wall Reason = iota + 1 // a block, or a thin wall
	OffGrid
	Marked
	NoCheaper
)

// Refusal is a neighbour that was looked at and turned down.
type Refusal struct {
	Cell   Cell
	Reason Reason
}

// Rank is a cell's numbers, in a search that has any.
type Rank struct {
	Distance int // from the start, by the way it was reached: in moves, or in cost if the search heeds that
	Estimate int // of the cost from there to the goal
}

// Event is one step of a search.
type Event struct {
	Number int // from 1
	Kind   Kind
	Anchor Anchor
	Cell   Cell // the cell pushed, popped or hopped to
	From   Cell // where the search stood before
	Visit  bool // the search came to stand on Cell, to explore it
	Rank        // of Cell
	Before int  // Cheaper: the distance that was beaten

	Examined Cell      // the cell whose neighbours are in Refused
	Refused  []Refusal // in the order looked at

	Ending Ending // at the End
	Stray  *Cell  // the cell off the grid that a program crashed on, if it did
}
