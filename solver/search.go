package solver

// Search hands a program its maze, container and tables, and counts what it does to them.
type Search struct {
	job       Job
	container Container
	result    Result

	grid    Grid
	stack   *Stack
	queue   *Queue
	marks   *Marks
	parents *Parents
	came    *table[Dir]
	moves   *table[int32]
	trail   *Trail

	current            Cell // where the search stands, once it has made a visit
	last               Kind // of the latest step
	layer, leftInLayer int
	tracer
	noticer
}

func newSearch(job Job) *Search {
	s := &Search{job: job.Normal(), container: job.Algorithm.Container, current: job.Maze.Start, layer: -1}
	s.grid.maze = *job.Maze
	for i, dir := range s.job.Order {
		s.grid.offsets[i] = offsets[dir]
	}
	return s
}

// Problem returns the maze, the start and the goal.
func (s *Search) Problem() (maze *Grid, start, goal Cell) {
	return &s.grid, s.job.Maze.Start, s.job.Maze.Goal
}

// Exhaust reports whether the search should go on past the goal.
func (s *Search) Exhaust() bool { return s.job.Exhaust }

// Stack returns an empty stack.
func (s *Search) Stack() *Stack { s.stack = &Stack{s: s}; return s.stack }

// Queue returns an empty queue.
func (s *Search) Queue() *Queue { s.queue = &Queue{s: s}; return s.queue }

// Trail returns an empty trail.
func (s *Search) Trail() *Trail { s.trail = &Trail{s: s}; return s.trail }

// Found returns the collection of paths found.
func (s *Search) Found() Found { return Found{s} }

// Marks returns a table with no cell marked.
func (s *Search) Marks() *Marks {
	s.marks = &Marks{s, s.job.Maze.Cols, make([]bool, len(s.job.Maze.Walls))}
	if s.yield == nil && !s.noticing {
		// Nobody will ask why a neighbour was turned down, so a mark may as well be a wall.
		// One table then answers both tests, with one hard-to-predict branch in place of two.
		copy(s.marks.marked, s.job.Maze.Walls)
		s.grid.maze.Walls = s.marks.marked
	}
	return s.marks
}

// Parents returns a table in which no cell has a parent.
func (s *Search) Parents() *Parents {
	s.parents = &Parents{s, s.job.Maze.Cols, make([]offset, len(s.job.Maze.Walls))}
	return s.parents
}

func (s *Search) directions() *table[Dir]  { s.came = newTable[Dir](s); return s.came }
func (s *Search) distances() *table[int32] { s.moves = newTable[int32](s); return s.moves }

func (s *Search) allowPush(depth int) {
	if s.container != CallStack {
		return
	}
	if s.result.Visits == s.job.Budget {
		panic(OverBudget)
	}
	if depth == MaxDepth {
		panic(TooDeep)
	}
}

func (s *Search) pushed(cell Cell, size int) {
	from := s.current
	s.result.Pushes++
	if s.noticing {
		s.noticePush(cell, size)
	}
	s.result.Peak = max(s.result.Peak, size)
	if s.container.HoldsPath() {
		s.result.Visits++
		s.current = cell
	}
	s.step(Push, cell, from)
}

func (s *Search) popped(cell Cell, size int) {
	from := s.current
	if s.noticing {
		s.noticePop(cell)
	}
	switch {
	case !s.container.HoldsPath():
		s.countLayer(size)
		s.result.Visits++
		s.current = cell
	case size > 0:
		s.current = s.stack.Top()
	}
	s.step(Pop, cell, from)
}

// countLayer follows the distance of the cells that leave a queue: when one layer is
// used up, the cell just taken and those that still wait are the next.
func (s *Search) countLayer(waiting int) {
	if s.leftInLayer--; s.leftInLayer < 0 {
		s.layer, s.leftInLayer = s.layer+1, waiting
	}
}

func (s *Search) hopped(cell Cell) {
	from := s.current
	s.current = cell
	s.notice(walkBack)
	s.step(Hop, cell, from)
}

func (s *Search) foundPath(spots []Spot) {
	r := &s.result
	r.Paths++
	s.notice(pathFound)
	if r.Path == nil || len(spots) < len(r.Path) {
		r.Path = Unpack(spots)
		s.noticeAgain(shortest)
	}
	if len(spots) > len(r.Longest) {
		r.Longest = Unpack(spots)
		s.noticeAgain(longest)
	}
	if len(r.Kept) < KeptPaths {
		r.Kept = append(r.Kept, Unpack(spots))
	}
	if s.job.OnPath != nil && !s.job.OnPath(Unpack(spots)) {
		panic(abandoned)
	}
	s.step(PathFound, s.current, s.current)
}

func (s *Search) end() {
	if !s.job.Algorithm.AllPaths && s.result.Path != nil {
		s.result.Paths = 1
	}
	if s.noticing {
		s.noticeEnd()
	}
	s.step(End, s.current, s.current)
}

func (s *Search) step(kind Kind, cell, from Cell) {
	s.result.Steps++
	s.last = kind
	if s.result.Steps >= s.wake {
		s.record(kind, cell, from)
	}
}
