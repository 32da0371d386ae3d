package generate

import (
	"fmt"
	"slices"
	"sync"

	"mazebook/solver"
	"mazebook/solver/search"
)

// The limits of homework, which is done by hand and on one page.
const (
	MostHomeworkSide = 15 // so a cell's index fits a byte
	MostHomework     = 500
	mostSteps        = 600
	mostPaths        = 5
)

const (
	spreadPercent = 15 // of the visits, from the easiest maze to the hardest
	draws, rounds = 4000, 8
)

// Homework chooses mazes of like difficulty that each show what the algorithm is about.
// No two have the same order of visits, so no answer can be copied.
func Homework(algorithm *solver.Algorithm, rows, cols, count int, seed uint64) ([]*solver.Maze, error) {
	if min(rows, cols) < 2 || max(rows, cols) > MostHomeworkSide {
		return nil, fmt.Errorf("a maze for a worksheet has 2 to %d rows and columns, not %d×%d", MostHomeworkSide, rows, cols)
	}
	if count < 1 || count > MostHomework {
		return nil, fmt.Errorf("the count must be 1 to %d", MostHomework)
	}
	var pool []*candidate
	var alike []*solver.Maze
	dice, seen := NewDice(seed), map[string]bool{}
	for range rounds {
		before := len(alike)
		for range draws {
			job := solver.Job{Algorithm: algorithm, Maze: draw(algorithm, rows, cols, dice), Budget: mostSteps}
			if layout := fingerprint(job.Maze); !seen[layout] {
				seen[layout] = true
				if result := job.Solve(); result.Ending == solver.Finished && result.Steps <= mostSteps && teaches(job, result) {
					pool = append(pool, &candidate{job.Maze, result.Visits, sync.OnceValue(func() string { return visitOrder(job, result.Steps) })})
				}
			}
		}
		if alike = mostAlike(pool, count); len(alike) == count {
			return alike, nil
		} else if len(alike) == before {
			break
		}
	}
	if len(alike) == 0 {
		return nil, fmt.Errorf("found no %d×%d maze that shows what %s is about and can be worked by hand; choose another size, such as 5x5", rows, cols, algorithm.ID)
	}
	return nil, fmt.Errorf("found only %d different %d×%d mazes of like difficulty for %s; ask for fewer, or choose another size", len(alike), rows, cols, algorithm.ID)
}

type candidate struct {
	maze   *solver.Maze
	visits int
	order  func() string // of its visits; costly, so it is put off
}

func fingerprint(m *solver.Maze) string {
	key := slices.Clone(m.Costs)
	for i, wall := range m.Walls {
		if wall {
			key = append(key, byte(i))
		}
	}
	return string(key)
}

func draw(algorithm *solver.Algorithm, rows, cols int, dice Dice) *solver.Maze {
	m := solver.OpenMaze(rows, cols)
	if dice.Below(3) == 0 {
		scatter(m, dice)
		fillPockets(m)
	} else {
		growTree(m, dice)
		doors := 1 + len(m.Walls)/12
		if algorithm.Promise == solver.EveryPath {
			doors = 2 // each may double the work
		}
		knockThrough(m, dice, 1+dice.Below(doors))
	}
	if algorithm.Promise == solver.LeastCost {
		AddCosts(m, dice.Seed())
	}
	return m
}

// fillPockets walls up the cells that can't be reached.
func fillPockets(m *solver.Maze) {
	open := *m
	m.Walls = slices.Repeat([]bool{true}, len(m.Walls))
	for todo := []solver.Cell{m.Start}; len(todo) > 0; todo = todo[1:] {
		if cell := todo[0]; open.Open(cell) && !m.Open(cell) {
			m.Walls[m.Index(cell)] = false
			for _, dir := range solver.Clockwise {
				todo = append(todo, cell.Move(dir))
			}
		}
	}
}

// teaches reports whether the run meets the situation that its algorithm was made for.
func teaches(job solver.Job, result *solver.Result) bool {
	m := job.Maze
	solve := func(algorithm *solver.Algorithm, order solver.Order) *solver.Result {
		return solver.Job{Algorithm: algorithm, Maze: m, Order: order}.Solve()
	}
	switch job.Algorithm.Promise {
	case solver.SomePath:
		_, deadEnd := job.Run().Moment("dead-end")
		return deadEnd && result.Visits > len(result.Path)
	case solver.FewestMoves:
		// A search that turns the other way at each fork finds a second route.
		return !slices.Equal(solve(search.PathDFS, solver.Clockwise).Path, solve(search.PathDFS, solver.Order{solver.Up, solver.Left, solver.Down, solver.Right}).Path)
	case solver.EveryPath:
		return result.Paths >= 2 && result.Paths <= mostPaths
	case solver.LeastCost:
		saves := job.Algorithm.Labels != solver.EstimateLabels || result.Visits < solve(search.Dijkstra, solver.Clockwise).Visits
		return saves && m.PathCost(solve(search.BFS, solver.Clockwise).Path) > m.PathCost(result.Path)
	}
	return false
}

func visitOrder(job solver.Job, steps int) string {
	var order []byte
	for state := range job.Trace(solver.FirstSteps(steps)) {
		if index := byte(job.Maze.Index(state.Cell)); state.Visit && !slices.Contains(order, index) {
			order = append(order, index)
		}
	}
	return string(order)
}

// mostAlike picks as many mazes as it can, up to count, from one band of visits. It prefers the most typical band.
func mostAlike(pool []*candidate, count int) (best []*solver.Maze) {
	bands := make([][]*candidate, mostSteps)
	for _, c := range pool {
		for least := c.visits; 100*c.visits <= (100+spreadPercent)*least; least-- {
			bands[least] = append(bands[least], c)
		}
	}
	slices.SortStableFunc(bands, func(a, b []*candidate) int { return len(b) - len(a) })
	for _, band := range bands {
		if len(band) <= len(best) {
			break
		}
		var mazes []*solver.Maze
		seen := map[string]bool{}
		for _, c := range band {
			if !seen[c.order()] {
				if seen[c.order()], mazes = true, append(mazes, c.maze); len(mazes) == count {
					return mazes
				}
			}
		}
		if len(mazes) > len(best) {
			best = mazes
		}
	}
	return best
}
