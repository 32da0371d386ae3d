package judge

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"mazebook/solver"
)

// acting makes a program out of a function, so that a whole check takes milliseconds.
func acting(act func(*solver.Maze) Run) Program {
	return func(_ context.Context, input []byte, _ time.Duration) (Run, error) {
		return act(fromPicture(strings.Join(strings.Fields(string(input))[2:], "/"))), nil
	}
}

func printing(path solver.Path) Run {
	if path == nil {
		return Run{Output: "no path"}
	}
	return Run{Output: fmt.Sprint(path)}
}

func eachCell(change func(solver.Cell) solver.Cell) func(*solver.Maze) Run {
	return func(m *solver.Maze) Run {
		path := bestPath(m)
		for i := range path {
			path[i] = change(path[i])
		}
		return printing(path)
	}
}

func failingIf(fault Fault, fails func(*solver.Maze) bool) func(*solver.Maze) Run {
	return func(m *solver.Maze) Run {
		if fails(m) {
			return Run{Fault: fault}
		}
		return printing(bestPath(m))
	}
}

func TestCasesAreSeededAndFair(t *testing.T) {
	for _, task := range Tasks {
		inputs := func(seed uint64) (all []string) {
			for _, c := range task.Cases(seed) {
				m := c.Maze
				if !m.Open(m.Start) || !m.Open(m.Goal) || m.Start == m.Goal || max(m.Rows, m.Cols) > LargestSide ||
					c.Purpose == NoPath && bestPath(m) != nil || !isRight(task.Judge(m, string(task.Answer(m)))) {
					t.Errorf("%s, seed %d:\n%s", task, seed, task.Input(m))
				}
				all = append(all, string(task.Input(m)))
			}
			return all
		}
		if first := inputs(1); !slices.Equal(first, inputs(1)) || slices.Equal(first, inputs(2)) || len(first) < randomCases {
			t.Errorf("%s: the cases do not follow from the seed", task)
		}
	}
}

func TestAnyOrderPasses(t *testing.T) {
	for i, order := range solver.Orders()[:4] {
		program := acting(func(m *solver.Maze) Run {
			return printing(solver.Job{Algorithm: depthFirst[i%2], Maze: m, Order: order}.Solve().Path)
		})
		if failure, err := (Check{Task: Path, Cases: Path.Cases(uint64(i)), Program: program}).Run(t.Context()); failure != nil || err != nil {
			t.Errorf("%s: %+v, %v", order, failure, err)
		}
	}
}

func TestFailuresAreMinimalAndNamedOnlyWhenKnown(t *testing.T) {
	for name, c := range map[string]struct {
		task    Task
		act     func(*solver.Maze) Run
		mistake Mistake
	}{
		"swapped":  {Path, eachCell(func(c solver.Cell) solver.Cell { return solver.Cell{Row: c.Col, Col: c.Row} }), Swapped},
		"from one": {Path, eachCell(func(c solver.Cell) solver.Cell { return solver.Cell{Row: c.Row + 1, Col: c.Col + 1} }), FromOne},
		"wrapped": {Path, failingIf(Crashed, func(m *solver.Maze) bool {
			for row := range m.Rows {
				if m.Open(solver.Cell{Row: row}) && m.Open(solver.Cell{Row: row, Col: m.Cols - 1}) {
					return true
				}
			}
			return false
		}), Wrapped},
		"never the top row": {Path, failingIf(Crashed, func(m *solver.Maze) bool { return slices.Contains(m.Walls[:m.Cols], false) }), 0},
		"squares":           {Path, failingIf(Crashed, func(m *solver.Maze) bool { return m.Rows != m.Cols }), Swapped},
		"stack": {Shortest, func(m *solver.Maze) Run {
			return printing(solver.Job{Algorithm: depthFirst[0], Maze: m, Order: solver.Orders()[13]}.Solve().Path)
		}, StackForQueue},
		"late":        {Shortest, failingIf(TooSlow, func(m *solver.Maze) bool { return shortestRoutes(m)[m.Goal] > 1e6 }), LateMarking},
		"start":       {Count, func(m *solver.Maze) Run { return Run{Output: fmt.Sprint(countWithStartUnmarked(m))} }, StartUnmarked},
		"no unmarks":  {Count, func(m *solver.Maze) Run { return Run{Output: fmt.Sprint(waysIntoGoal(m))} }, NoUnmarking},
		"always one":  {Count, func(*solver.Maze) Run { return Run{Output: "1"} }, 0},
		"ends only":   {Path, func(m *solver.Maze) Run { return printing(solver.Path{m.Start, m.Goal}) }, 0},
		"small array": {Path, failingIf(Crashed, func(m *solver.Maze) bool { return m.Rows > 20 }), 0},
		"recursion":   {Path, failingIf(Crashed, func(m *solver.Maze) bool { return len(bestPath(m)) > 30 }), 0},
		"one row":     {Path, failingIf(Crashed, func(m *solver.Maze) bool { return m.Rows == 1 }), 0},
		"a detour round the top left": {Shortest, func(m *solver.Maze) Run {
			if around := without(m, span{}, span{}); m.Start != m.CellAt(1) && m.Goal != m.CellAt(1) {
				if around.Walls[1] = true; bestPath(around) != nil {
					m = around
				}
			}
			return printing(bestPath(m))
		}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			program := acting(c.act)
			f, err := Check{Task: c.task, Cases: c.task.Cases(1), Program: program}.Run(t.Context())
			if err != nil || f == nil || f.Fault == Right || !f.Minimal || f.Mistake != c.mistake {
				t.Fatalf("%+v, %v", f, err)
			}
			for _, picture := range oneLess(strings.Fields(string(c.task.Input(f.Maze)))[2:]) {
				if m, run := fromPicture(picture), c.act(fromPicture(picture)); run.Fault != Right || !isRight(c.task.Judge(m, run.Output)) {
					t.Errorf("it also fails on %s, which is less than\n%s", picture, c.task.Input(f.Maze))
				}
			}
		})
	}
}

// oneLess works on text, so that it shares nothing with the shrinker.
func oneLess(rows []string) (pictures []string) {
	whole := strings.Join(rows, "/")
	for i := range rows {
		pictures = append(pictures, strings.Join(slices.Delete(slices.Clone(rows), i, i+1), "/"))
	}
	for col := range len(rows[0]) {
		var narrower []string
		for _, row := range rows {
			narrower = append(narrower, row[:col]+row[col+1:])
		}
		pictures = append(pictures, strings.Join(narrower, "/"))
	}
	for i := range whole {
		if whole[i] == '#' {
			pictures = append(pictures, whole[:i]+"."+whole[i+1:])
		}
	}
	return slices.DeleteFunc(pictures, func(p string) bool { return !strings.Contains(p, "S") || !strings.Contains(p, "G") })
}

func TestShrinkingGivesUpHonestly(t *testing.T) {
	cases := []Case{{Maze: solver.OpenMaze(9, 9)}}
	program := func(ctx context.Context, input []byte, _ time.Duration) (Run, error) {
		if !strings.HasPrefix(string(input), "9 9") {
			<-ctx.Done()
		}
		return Run{Fault: TooSlow}, ctx.Err()
	}
	f, err := Check{Task: Path, Cases: cases, Program: program, Limit: time.Millisecond}.Run(t.Context())
	if err != nil || f.Minimal || f.Maze != cases[0].Maze {
		t.Errorf("%+v, %v", f, err)
	}
}
