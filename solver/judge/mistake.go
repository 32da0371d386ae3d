package judge

import (
	"slices"

	"mazebook/solver"
)

// Mistake is a known cause of wrong answers.
type Mistake uint8

// The mistakes. The zero value is none that we know.
const (
	StackForQueue Mistake = iota + 1
	StartUnmarked
	NoUnmarking
	LateMarking
	Swapped // rows and columns
	FromOne
	Reversed
	Wrapped // an index that wraps round the edge of the grid
)

// roomy is the least side of a maze that says much: a thinner one fails for many reasons.
const roomy = 3

// A theory is one form of a mistake. It reports whether that would explain all of a program's verdicts,
// the right ones too: a single wrong answer on a tiny maze fits almost anything.
type theory struct {
	mistake  Mistake
	explains func(evidence []Verdict) bool
}

func theories() []theory {
	return []theory{
		{StackForQueue, searchesDepthFirst},
		{StartUnmarked, counts(countWithStartUnmarked)},
		{StartUnmarked, each(returnsToStart)},
		{NoUnmarking, counts(func(m *solver.Maze) int { return min(1, waysIntoGoal(m)) })},
		{NoUnmarking, counts(waysIntoGoal)}, // the goal is tested before it is marked
		{LateMarking, drownsInCopies},
		{Swapped, rightOnceMended(func(c solver.Cell) solver.Cell { return solver.Cell{Row: c.Col, Col: c.Row} })},
		{Swapped, needsSquares},
		{FromOne, rightOnceMended(func(c solver.Cell) solver.Cell { return solver.Cell{Row: c.Row - 1, Col: c.Col - 1} })},
		{Reversed, each(rightBackwards)},
		{Wrapped, wrapsRound},
		{Wrapped, curedByEitherEdge},
	}
}

// diagnose names the mistake that explains the evidence, unless none does or several do.
func diagnose(evidence []Verdict) (found Mistake) {
	if each(isRight)(evidence) {
		return 0
	}
	for _, t := range theories() {
		if t.mistake != found && t.explains(evidence) {
			if found != 0 {
				return 0
			}
			found = t.mistake
		}
	}
	return found
}

func each(holds func(Verdict) bool) func([]Verdict) bool {
	return func(evidence []Verdict) bool {
		return !slices.ContainsFunc(evidence, func(v Verdict) bool { return !holds(v) })
	}
}

func isRight(v Verdict) bool { return v.Fault == Right }

// accepts reports whether the path would have been right in place of the one given.
func (v Verdict) accepts(path solver.Path) bool {
	if v.Path == nil {
		return isRight(v)
	}
	_, fault := v.follow(path)
	return fault == Right
}

func rightOnceMended(mend func(solver.Cell) solver.Cell) func([]Verdict) bool {
	return each(func(v Verdict) bool {
		mended := make(solver.Path, len(v.Path))
		for i, cell := range v.Path {
			mended[i] = mend(cell)
		}
		return v.accepts(mended)
	})
}

func rightBackwards(v Verdict) bool {
	path := slices.Clone(v.Path)
	slices.Reverse(path)
	return v.accepts(path)
}

func returnsToStart(v Verdict) bool {
	if v.Fault != Repeat {
		return isRight(v)
	}
	// Once it has stepped back onto the start it marks that too, so the rest is sound.
	return v.Legal > 1 && v.accepts(v.Path[v.Legal:])
}

// searchesDepthFirst looks for one search and one order that give exactly the program's paths.
func searchesDepthFirst(evidence []Verdict) bool {
	if !each(func(v Verdict) bool { return isRight(v) || v.Fault == NotBest && v.Maze.Costs == nil })(evidence) {
		return false
	}
	for _, algorithm := range depthFirst {
		for _, order := range solver.Orders() {
			if each(func(v Verdict) bool {
				return slices.Equal(v.Path, solver.Job{Algorithm: algorithm, Maze: v.Maze, Order: order}.Solve().Path)
			})(evidence) {
				return true
			}
		}
	}
	return false
}

func counts(predict func(*solver.Maze) int) func([]Verdict) bool {
	return each(func(v Verdict) bool {
		return v.Task == Count && (isRight(v) || v.Fault == WrongCount) && v.Counted == predict(v.Maze)
	})
}

// waysIntoGoal counts the goal's neighbours that can be reached without crossing it.
func waysIntoGoal(m *solver.Maze) (ways int) {
	if m.Start == m.Goal {
		return 1
	}
	around := *m
	around.Walls = slices.Clone(m.Walls)
	around.Walls[m.Index(m.Goal)] = true
	for _, dir := range m.Moves(solver.Clockwise) {
		if around.Goal = m.Goal.Move(dir); m.Allows(m.Goal, around.Goal) && bestPath(&around) != nil {
			ways++
		}
	}
	return ways
}

// drownsInCopies rests on this: a BFS that marks late queues a cell once for each shortest route to it.
// The program must fail only where that is a lot, and never pass where it is hopeless.
func drownsInCopies(evidence []Verdict) bool {
	const lot, hopeless = 1e5, 1e11
	return each(func(v Verdict) bool {
		if !isRight(v) && v.Fault != TooSlow && v.Fault != TooMuchMemory && v.Fault != Crashed {
			return false
		}
		copies := 0.0
		for _, routes := range shortestRoutes(v.Maze) {
			copies += routes
		}
		return isRight(v) && copies < hopeless || !isRight(v) && copies > lot
	})(evidence) && passesLargerThanItFails(evidence)
}

// passesLargerThanItFails rules out a program that fails by size alone, as one with a small array does.
func passesLargerThanItFails(evidence []Verdict) bool {
	failed := evidence[slices.IndexFunc(evidence, func(v Verdict) bool { return !isRight(v) })].Maze
	return slices.ContainsFunc(evidence, func(v Verdict) bool {
		return isRight(v) && v.Maze.Rows >= failed.Rows && v.Maze.Cols >= failed.Cols && v.Maze.OpenCells() >= failed.OpenCells()
	})
}

// needsSquares fits a program that mixes up the two sizes: it passes every square maze, and fails most others.
func needsSquares(evidence []Verdict) bool {
	const enough = 5
	var squares, oblongs, failed int
	for _, v := range evidence {
		switch m := v.Maze; {
		case m.Rows == m.Cols && !isRight(v):
			return false
		case min(m.Rows, m.Cols) < roomy:
		case m.Rows == m.Cols:
			squares++
		default:
			if oblongs++; !isRight(v) {
				failed++
			}
		}
	}
	return squares >= enough && oblongs >= enough && 3*failed >= oblongs
}

// wrapsRound fits when a path crosses the edge, and every path is sound on a grid whose edges meet.
// Such a program also marks cells on the far side, so it may miss paths, go the long way, or crash.
func wrapsRound(evidence []Verdict) bool {
	crosses := func(v Verdict) bool { return v.Fault == OffGrid || v.Fault == Jump }
	return slices.ContainsFunc(evidence, crosses) && each(func(v Verdict) bool {
		if crosses(v) {
			return soundIfWrapped(v.Maze, v.Path)
		}
		return v.Path == nil || isRight(v) || v.Fault == NotBest
	})(evidence)
}

func soundIfWrapped(m *solver.Maze, path solver.Path) bool {
	wrap := func(c solver.Cell) solver.Cell {
		return solver.Cell{Row: (c.Row%m.Rows + m.Rows) % m.Rows, Col: (c.Col%m.Cols + m.Cols) % m.Cols}
	}
	for i, to := range path[1:] {
		from := path[i]
		across := slices.ContainsFunc(m.Moves(solver.Clockwise), func(dir solver.Dir) bool {
			next := from.Move(dir)
			return next == to || wrap(next) == to || m.Index(next) == m.Index(to) // the last: a grid kept in one flat array
		})
		if !across || !m.Open(wrap(to)) {
			return false
		}
	}
	return wrap(path[len(path)-1]) == m.Goal
}

// curedByEitherEdge finds a wrapped index that never shows in a path. A wall along either of two opposite
// edges stops it, where a bound that is merely wrong needs the wall on its own side.
func curedByEitherEdge(evidence []Verdict) bool {
	passed := map[string]bool{}
	for _, v := range evidence {
		passed[string(v.Task.Input(v.Maze))] = isRight(v)
	}
	cured := 0
	for _, v := range evidence {
		if isRight(v) || min(v.Maze.Rows, v.Maze.Cols) < roomy {
			continue
		}
		near, triedNear := passed[string(v.Task.Input(edged(v.Maze, 1)))]
		far, triedFar := passed[string(v.Task.Input(edged(v.Maze, 0)))]
		if triedNear && triedFar {
			if cured++; !near || !far {
				return false
			}
		}
	}
	return cured >= edgeProbes
}

// edged adds a wall along the top and left if shift is 1, or along the bottom and right if it is 0.
func edged(m *solver.Maze, shift int) *solver.Maze {
	more := solver.OpenMaze(m.Rows+1, m.Cols+1)
	more.Walls = slices.Repeat([]bool{true}, len(more.Walls))
	copyCells(more, m, func(c solver.Cell) (solver.Cell, bool) {
		return solver.Cell{Row: c.Row + shift, Col: c.Col + shift}, true
	})
	return more
}
