package board

import "mazebook/solver"

// Grid is a maze with a search's state on it.
type Grid struct {
	Maze     *solver.Maze
	Roles    []Role  // of each cell, row by row
	Labels   []Label // likewise; nil if the maze is too large for them
	FewWalls bool    // its walls are thin lines, not a labyrinth

	Route     []solver.Spot
	RouteRole Role         // Answer, or Waiting for a path that is still being built
	Changed   *solver.Cell // what the step did something to
	Links     []Link
	Crosses   []Move // the moves turned down
	Back      *Move  // the way out of a cell that leaves the path
	Verdict   *Verdict
}

// NewGrid is the maze before any search.
func NewGrid(maze *solver.Maze) *Grid { return Marked(maze, nil) }

// Marked is the maze with the marked cells Done.
func Marked(maze *solver.Maze, marks []bool) *Grid {
	g, walls := &Grid{Maze: maze, Roles: make([]Role, len(maze.Walls))}, 0
	for i, wall := range maze.Walls {
		var isWall, isMarked Role // sums, since branches on a large maze are mispredicted
		if wall {
			isWall = 1
		}
		if marks != nil && marks[i] {
			isMarked = 1
		}
		g.Roles[i], walls = isWall*Wall+isMarked*Done, walls+int(isWall)
	}
	g.FewWalls = walls < len(maze.Walls)/6
	return g
}

// Role is the state of a cell.
func (g *Grid) Role(cell solver.Cell) Role { return g.Roles[g.Maze.Index(cell)] }

// Set gives cells a role.
func (g *Grid) Set(spots []solver.Spot, role Role) {
	for _, spot := range spots {
		g.Roles[g.Maze.Index(spot.Cell())] = role
	}
}

// Label is what stands in the middle of a cell.
type Label struct {
	Kind          LabelKind
	Number, Added int32
}

// LabelKind tells labels apart.
type LabelKind uint8

// The kinds.
const (
	Blank    LabelKind = iota
	Dot                // a mark
	Ring               // where a mark just was
	Number             // Number
	Addition           // Number + Added
)

// Move joins two cells that touch. To may be off the grid.
type Move struct{ From, To solver.Cell }

// Link leads from a cell to its parent.
type Link struct {
	Move
	Text              string // stands in place of the arrow
	OnAnswer, Changed bool
}

// Verdict pins a search's outcome to a cell.
type Verdict struct {
	Cell    solver.Cell
	Outcome Outcome
}

// Outcome is how a search ended.
type Outcome uint8

// The outcomes.
const (
	Reached Outcome = iota
	Unreachable
	Unknown
	Crashed
)

// Node is a cell as a search reached it. A tree lists its nodes in the order pushed, the root first.
type Node struct {
	Cell     solver.Cell
	Parent   int // index in the list
	Role     Role
	EndsPath bool
	DeadEnd  bool
}
