package solver_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	. "mazebook/solver"
	"mazebook/solver/mistakes"
	"mazebook/solver/search"
)

func maze(rows ...string) *Maze {
	m := OpenMaze(len(rows), len(rows[0]))
	for i, symbol := range strings.Join(rows, "") {
		m.Walls[i] = symbol == '1'
		if symbol == 'G' {
			m.Goal = m.CellAt(i)
		}
	}
	return m
}

var samples = map[string]*Maze{
	"poj-3984": maze("01000", "01010", "00000", "01110", "00010"),
	"ring":     maze("01000", "01010", "00000", "01110", "00000"),
	"rescue":   maze("0010", "0000", "0010", "01G0", "0001"),
	"detour":   maze("00000", "01010", "01100", "01101", "00000"),
}

func moves(path Path) string {
	var letters strings.Builder
	for i := 1; i < len(path); i++ {
		letters.WriteString(path[i-1].DirTo(path[i]).String())
	}
	return letters.String()
}

func TestSamples(t *testing.T) {
	// Moves, visits and paths found, for each of Algorithms in turn.
	want := map[string][]string{
		"poj-3984": {"DDRRUURRDDDD 17 1", "DDRRUURRDDDD 13 1", "DDRRRRDD 27 2", "DDRRRRDD 17 1", "DDRRRRDD 17 1"},
		"ring":     {"DDDDRRRR 9 1", "DDRRUURRDDDD 13 1", "DDRRRRDD 29 3", "DDRRRRDD 18 1", "DDRRRRDD 18 1"},
		"rescue":   {"DDDDRRU 8 1", "RDRRDDL 9 1", "RDRRDDL 56 7", "RDRRDDL 16 1", "RDRRDDL 16 1"},
		"detour":   {"DDDDRRRR 17 1", "RRRRDDLDDR 11 1", "DDDDRRRR 35 2", "DDDDRRRR 18 1", "DDDDRRRR 18 1"},
	}
	for name, answers := range want {
		for i, algorithm := range search.Basic {
			r := Job{Algorithm: algorithm, Maze: samples[name]}.Run()
			if got := fmt.Sprint(moves(r.Path), " ", r.Visits, " ", r.Paths); got != answers[i] {
				t.Errorf("%s on %s: got %s, want %s", algorithm.ID, name, got, answers[i])
			}
		}
	}
}

func TestOpenGrids(t *testing.T) {
	for i, want := range [][2]int{{1, 1}, {2, 5}, {12, 51}, {184, 1271}, {8512, 90111}} {
		r := Job{Algorithm: search.Backtrack, Maze: OpenMaze(i+1, i+1)}.Run()
		if got := [2]int{r.Paths, r.Visits}; got != want {
			t.Errorf("side %d: paths and calls are %v, want %v", i+1, got, want)
		}
	}
}

func TestDefaultBudgetFinishesSixBySix(t *testing.T) {
	if testing.Short() {
		t.Skip("18 million calls")
	}
	if r := (Job{Algorithm: search.Backtrack, Maze: OpenMaze(6, 6)}).Run(); r.Ending != Finished || r.Paths != 1_262_816 {
		t.Errorf("ending %d with %d paths", r.Ending, r.Paths)
	}
}

func TestDigits(t *testing.T) {
	r := search.Digits.Run()
	sums := r.Sums
	if r.Visits != 986_410 || len(sums) != 336 || sums[0] != [3]int{124, 659, 783} || sums[335] != [3]int{784, 152, 936} {
		t.Errorf("%d calls, %d sums from %v to %v", r.Visits, len(sums), sums[0], sums[len(sums)-1])
	}
}

func TestBudgetIsExact(t *testing.T) {
	for budget, want := range map[int]Ending{50: OverBudget, 51: Finished} {
		if r := (Job{Algorithm: search.Backtrack, Maze: OpenMaze(3, 3), Budget: budget}).Run(); r.Ending != want || r.Visits != budget {
			t.Errorf("budget %d: ending %d after %d calls", budget, r.Ending, r.Visits)
		}
	}
}

func TestLongCorridor(t *testing.T) {
	const side = 801
	m := OpenMaze(side, side)
	for row := 1; row < side; row += 2 {
		gap := (side - 1) * (1 - row/2%2)
		for col := range side {
			m.Walls[m.Index(Cell{Row: row, Col: col})] = col != gap
		}
	}
	for _, algorithm := range search.All {
		r := Job{Algorithm: algorithm, Maze: m}.Run()
		if algorithm.Container == CallStack {
			if r.Ending != TooDeep {
				t.Errorf("%s: ending %d, want TooDeep", algorithm.ID, r.Ending)
			}
		} else if len(r.Path) != m.OpenCells() {
			t.Errorf("%s: a path of %d cells, want %d", algorithm.ID, len(r.Path), m.OpenCells())
		}
	}
}

func TestMistakes(t *testing.T) {
	run := func(id string, m *Maze) *Result {
		i := slices.IndexFunc(mistakes.All, func(a *Algorithm) bool { return a.ID == id })
		return Job{Algorithm: mistakes.All[i], Maze: m, Exhaust: id == "extra-pop"}.Run()
	}
	for _, c := range []struct {
		what      string
		got, want int
	}{
		{"pops before the crash", run("extra-pop", samples["ring"]).Visits, 19},
		{"one pop too many", int(run("extra-pop", samples["ring"]).Ending), int(Crashed)},
		{"marks before bounds", int(run("marks-first", samples["ring"]).Ending), int(Crashed)},
		{"start unmarked, poj-3984", run("start-unmarked", samples["poj-3984"]).Paths, 2},
		{"start unmarked, rescue", run("start-unmarked", samples["rescue"]).Paths, 13},
		{"start unmarked, detour", run("start-unmarked", samples["detour"]).Paths, 4},
		{"start unmarked, open", run("start-unmarked", OpenMaze(5, 5)).Paths, 13_456},
		{"no unmarking", run("no-unmark", samples["rescue"]).Paths, 1},
		{"marking late", run("mark-late", OpenMaze(5, 5)).Pushes, 251},
		{"no marks", int(run("no-marks", samples["poj-3984"]).Ending), int(OverStepLimit)},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %d, want %d", c.what, c.got, c.want)
		}
	}
}

func TestMomentsNameTheRightSteps(t *testing.T) {
	for _, c := range []struct {
		job    Job
		moment string
		want   string
	}{
		{Job{Algorithm: search.BFS, Maze: samples["poj-3984"]}, "fork", "(2, 0) (3, 0)"},
		{Job{Algorithm: search.BFS, Maze: samples["poj-3984"]}, "layer-3", "(2, 0) (2, 1)"},
		{Job{Algorithm: search.StackDFS, Maze: samples["poj-3984"]}, "dead-end", "(4, 1) (4, 2)"},
		{Job{Algorithm: search.Backtrack, Maze: samples["poj-3984"]}, "undo", "(4, 4) (4, 4)"},
		{Job{Algorithm: search.Backtrack, Maze: OpenMaze(4, 4)}, "undo-2", "(3, 3) (3, 3)"},
		{Job{Algorithm: search.StackDFS, Maze: OpenMaze(3, 3), Exhaust: true}, "leap", "(0, 2) (1, 1)"},
	} {
		step, _ := c.job.Run().Moment(c.moment)
		got := "no such step"
		for state := range c.job.Trace(slices.Values([]int{step})) {
			got = fmt.Sprint(state.From, state.Cell)
		}
		if got != c.want {
			t.Errorf("%s of %s: got %s, want %s", c.moment, c.job.Algorithm.ID, got, c.want)
		}
	}
}

func BenchmarkBacktrackSixBySix(b *testing.B) {
	for b.Loop() {
		Job{Algorithm: search.Backtrack, Maze: OpenMaze(6, 6)}.Solve()
	}
}

func BenchmarkBFS(b *testing.B) {
	m := OpenMaze(2000, 2000)
	for b.Loop() {
		Job{Algorithm: search.BFS, Maze: m}.Solve()
	}
}

func BenchmarkDigits(b *testing.B) {
	for b.Loop() {
		search.Digits.Run()
	}
}

func BenchmarkBFSAmongWalls(b *testing.B) {
	m, random := OpenMaze(2000, 2000), rand.New(rand.NewPCG(1, 2))
	for i := 3 * m.Cols; i < len(m.Walls)-3*m.Cols; i++ {
		m.Walls[i] = random.IntN(4) == 0
	}
	for b.Loop() {
		Job{Algorithm: search.BFS, Maze: m}.Solve()
	}
}
