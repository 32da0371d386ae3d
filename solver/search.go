package solver

import "slices"

// Search hands a program its maze, container and tables, and records what it does to them.
type Search struct {
	recorder
	job       Job
	holdsPath bool
	unwatched bool // no step needs a look, so a queue spares itself the calls
	current   Cell // where the search stands, once it has made a visit

	grid      Grid
	container container
	parents   *Parents
	came      *Table[Dir]
	trail     *Trail

	distances, estimates []int32 // of each cell, or unreached; nil where nobody will look
	layer                int     // the distance of the cell last visited
	replaced             int     // the distance that the last Set of a cost improved on

	path, longest Path
	kept          []Path
	marked        int

	tracer
	noticer
}

const unreached = -1

func newSearch(job Job) *Search {
	s := &Search{job: job.Normal(), holdsPath: job.Algorithm.Container.HoldsPath(), current: job.Maze.Start}
	s.grid = newGrid(s.job)
	return s
}

// recordDistances keeps the numbers that a picture shows, where the program has no table of its own for them.
func (s *Search) recordDistances() {
	if s.job.Algorithm.Labels == DistanceLabels {
		s.distances = s.unreachedTable()
	}
}

func (s *Search) unreachedTable() []int32 {
	return slices.Repeat([]int32{unreached}, len(s.job.Maze.Walls))
}

// Problem returns the maze, the start and the goal. A search that is to go on until its
// container is empty gets a goal that it never meets, so that its test for the goal might as well be left out.
func (s *Search) Problem() (maze *Grid, start, goal Cell) {
	if start, goal = s.Ends(); s.job.Exhaust {
		goal = Cell{-1, -1}
	}
	return &s.grid, start, goal
}

// Size returns the maze's rows and columns.
func (s *Search) Size() (rows, cols int) { return s.job.Maze.Rows, s.job.Maze.Cols }

// Ends returns the start and the goal.
func (s *Search) Ends() (start, goal Cell) { return s.job.Maze.Start, s.job.Maze.Goal }

// Stack returns an empty stack.
func (s *Search) Stack() *Stack {
	stack := &Stack{s: s}
	s.container = stack
	return stack
}

// Queue returns an empty queue.
func (s *Search) Queue() *Queue {
	queue := &Queue{s: s}
	s.container = queue
	return queue
}

// Trail returns an empty trail.
func (s *Search) Trail() *Trail { s.trail = &Trail{s: s}; return s.trail }

// Found returns the collection of paths found.
func (s *Search) Found() Found { return Found{s} }

// Marks returns a table with no cell marked.
func (s *Search) Marks() *Marks { return (*Marks)(&s.grid) }

// Parents returns a table in which no cell has a parent.
func (s *Search) Parents() *Parents {
	s.parents = (*Parents)(&s.grid)
	return s.parents
}

// Directions returns a table for the move into each cell.
func (s *Search) Directions() *Table[Dir] { s.came = newTable[Dir](s.job.Maze); return s.came }

// Numbers returns a table with a 0 for each cell.
func (s *Search) Numbers() *Table[int32] { return newTable[int32](s.job.Maze) }

func (s *Search) tallyPush(size int) { s.Pushes, s.Peak = s.Pushes+1, max(s.Peak, size) }

func (s *Search) visit(cell Cell) { s.Visits, s.current = s.Visits+1, cell }

func (s *Search) pushed(kind Kind, cell Cell, size int) {
	from := s.current
	if s.noticing {
		s.noticePush(kind, cell, size)
	}
	if s.tallyPush(size); s.holdsPath {
		s.visit(cell)
	}
	if s.count(kind) {
		s.record(cell, from)
	}
}

// taken is the pop of a waiting cell, which is its visit.
func (s *Search) taken(cell Cell) {
	from := s.current
	if s.noticing {
		s.noticeTake(cell)
	}
	if s.distances != nil {
		s.layer = int(s.distances[s.job.Maze.Index(cell)])
	}
	if s.visit(cell); s.count(Pop) {
		s.record(cell, from)
	}
}

// backedOut is the pop of a path's last cell.
func (s *Search) backedOut(cell Cell, path []Spot) {
	if s.noticing {
		s.noticeUndo(cell)
	}
	if len(path) > 0 {
		s.current = path[len(path)-1].Cell()
	}
	if s.count(Pop) {
		s.record(cell, cell)
	}
}

func (s *Search) hopped(cell Cell) {
	from := s.current
	s.current = cell
	s.notice(walkBack)
	if s.count(Hop) {
		s.record(cell, from)
	}
}

func (s *Search) foundPath(spots []Spot) {
	s.Paths++
	s.notice(pathFound)
	if s.job.Algorithm.Wrong() && Revisits(spots) {
		s.notice(falsePath)
	}
	if s.path == nil || len(spots) < len(s.path) {
		s.path = Unpack(spots)
		s.noticeAgain(shortest)
	}
	if len(spots) > len(s.longest) {
		s.longest = Unpack(spots)
		s.noticeAgain(longest)
	}
	if len(s.kept) < KeptPaths {
		s.kept = append(s.kept, Unpack(spots))
	}
	if s.job.OnPath != nil && !s.job.OnPath(Unpack(spots)) {
		panic(abandoned)
	}
	if s.count(PathFound) {
		s.record(s.current, s.current)
	}
}

func (s *Search) end() {
	if s.path != nil {
		s.Paths = max(s.Paths, 1)
	}
	if s.noticing {
		s.noticeEnd()
	}
	if s.count(End) {
		s.record(s.current, s.current)
	}
}
