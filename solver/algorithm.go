package solver

// Container says what an algorithm keeps its cells in, and so what its steps mean.
type Container uint8

// The first two hold cells that wait for their turn; the last two hold the path so far.
const (
	WaitingStack Container = iota
	WaitingQueue
	PathStack
	CallStack
)

// HoldsPath reports whether the container's cells form a path from the start.
func (c Container) HoldsPath() bool { return c >= PathStack }

// Algorithm is a search program and the facts about it that a picture needs.
type Algorithm struct {
	ID        string
	Program   func(*Search) Path
	Order     Order // its default
	Container Container

	AllPaths   bool // goes on past the goal, unmarking as it returns
	Layered    bool // takes cells in order of distance
	Directions bool // stores the move into each cell in place of its parent
	CanExhaust bool

	// Corrected is the id of the right algorithm, if this one is wrong on purpose.
	Corrected string
	StepLimit int // for a wrong program that would never end
}

// The algorithms. RecursiveDFS and BFSRecursiveListing serve the lessons only.
var (
	StackDFS            = &Algorithm{ID: "stack-dfs", Program: stackDFS, Order: Clockwise, Container: WaitingStack, CanExhaust: true}
	PathDFS             = &Algorithm{ID: "path-dfs", Program: pathDFS, Order: Order{Up, Right, Down, Left}, Container: PathStack}
	Backtrack           = &Algorithm{ID: "backtrack", Program: backtrack, Order: Clockwise, Container: CallStack, AllPaths: true}
	BFS                 = &Algorithm{ID: "bfs", Program: bfs, Order: Clockwise, Container: WaitingQueue, Layered: true}
	BFSDirs             = &Algorithm{ID: "bfs-dirs", Program: bfsDirs, Order: Order{Right, Left, Down, Up}, Container: WaitingQueue, Layered: true, Directions: true}
	RecursiveDFS        = &Algorithm{ID: "recursive-dfs", Program: recursiveDFS, Order: Clockwise, Container: CallStack}
	BFSRecursiveListing = &Algorithm{ID: "bfs-recursive-listing", Program: bfsRecursiveListing, Order: Clockwise, Container: WaitingQueue, Layered: true}
	Digits              = &Algorithm{ID: "digits", Program: digits, Order: Clockwise, Container: CallStack, AllPaths: true}
)

// Algorithms are the maze searches that users can ask for.
var Algorithms = []*Algorithm{StackDFS, PathDFS, Backtrack, BFS, BFSDirs}
