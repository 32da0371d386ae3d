package solver_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	. "mazebook/solver"
	"mazebook/solver/search"
)

var everyAlgorithm = search.All

// forRandomMazes calls check on small mazes of any shape, ends and order.
func forRandomMazes(t *testing.T, count int, check func(t *testing.T, m *Maze, order Order)) {
	t.Helper()
	for seed := range uint64(count) {
		random := rand.New(rand.NewPCG(seed, 1))
		m := OpenMaze(1+random.IntN(4), 1+random.IntN(6))
		for i := range m.Walls {
			m.Walls[i] = random.IntN(10) < 3
		}
		m.Start, m.Goal = m.CellAt(random.IntN(len(m.Walls))), m.CellAt(random.IntN(len(m.Walls)))
		m.Walls[m.Index(m.Start)], m.Walls[m.Index(m.Goal)] = false, false
		if check(t, m, Orders()[random.IntN(24)]); t.Failed() {
			t.Fatalf("seed %d: %+v", seed, m)
		}
	}
}

func legal(m *Maze, path Path) bool {
	for i, cell := range path {
		if !m.Open(cell) || slices.Index(path, cell) != i || i > 0 && cell.DirTo(path[i-1]) == 0 {
			return false
		}
	}
	return path[0] == m.Start && path[len(path)-1] == m.Goal
}

func TestAlgorithmsAgree(t *testing.T) {
	forRandomMazes(t, 500, func(t *testing.T, m *Maze, order Order) {
		run := func(a *Algorithm) *Result { return Job{Algorithm: a, Maze: m, Order: order}.Run() }
		best := run(search.Backtrack).Path
		for _, a := range append(slices.Clone(everyAlgorithm), search.BFSRecursiveListing) {
			path, fast := run(a).Path, Job{Algorithm: a, Maze: m, Order: order}.Solve()
			if !slices.Equal(fast.Path, path) || fast.Counts != run(a).Counts {
				t.Errorf("%s: Solve gives %+v, Run %+v", a.ID, fast, run(a))
			}
			if (path == nil) != (best == nil) || path != nil && !legal(m, path) || a.Promise == FewestMoves && len(path) != len(best) {
				t.Errorf("%s gives %v; the shortest is %v", a.ID, path, best)
			}
		}
		if loop, calls := run(search.PathDFS), run(search.RecursiveDFS); loop.Counts != calls.Counts || !slices.Equal(loop.Path, calls.Path) {
			t.Errorf("path-dfs gives %v, recursive-dfs %v", loop.Path, calls.Path)
		}
	})
}

// The states are copies of the search's own tables, so a model that knows only the steps must match them.
func TestReplayingStepsGivesTheRealState(t *testing.T) {
	forRandomMazes(t, 150, func(t *testing.T, m *Maze, order Order) {
		for _, a := range everyAlgorithm {
			job := Job{Algorithm: a, Maze: m, Order: order}
			result, held, marks, seen := job.Run(), Path{}, make([]bool, len(m.Walls)), 0
			for state := range job.Trace(FirstSteps(result.Steps)) {
				seen++
				switch {
				case state.Kind == Push:
					held, marks[m.Index(state.Cell)] = append(held, state.Cell), true
					if state.Toward != nil && seen > 1 && state.Cell.Move(state.Toward[m.Index(state.Cell)]) != state.From {
						t.Errorf("%s step %d: the parent is not the cell that pushed", a.ID, seen)
					}
				case state.Kind == Pop && a.Container == WaitingQueue:
					held = held[1:]
				case state.Kind == Pop:
					held, marks[m.Index(state.Cell)] = held[:len(held)-1], a.Promise != EveryPath
				case state.Kind == End:
					held = Unpack(state.Held)
					if !slices.Equal(Unpack(state.Trail), result.Path) || state.Counts != result.Counts {
						t.Errorf("%s: the last step differs from the result", a.ID)
					}
				}
				if state.Number != seen || !slices.Equal(held, Unpack(state.Held)) || !slices.Equal(marks, state.Marks) {
					t.Errorf("%s step %d: replay holds %v, the search %v", a.ID, seen, held, Unpack(state.Held))
				}
				checkRefusals(t, m, state)
			}
			if seen != result.Steps {
				t.Errorf("%s: traced %d of %d steps", a.ID, seen, result.Steps)
			}
		}
	})
}

func checkRefusals(t *testing.T, m *Maze, state *State) {
	for _, refusal := range state.Refused {
		want := Marked
		if !m.Inside(refusal.Cell) {
			want = OffGrid
		} else if !m.Open(refusal.Cell) {
			want = Wall
		}
		if refusal.Reason != want || state.Examined.DirTo(refusal.Cell) == 0 {
			t.Errorf("step %d: %v turned down %+v", state.Number, state.Examined, refusal)
		}
	}
}

func TestKeyStepsTraceAsTheyDoInAFullTrace(t *testing.T) {
	forRandomMazes(t, 100, func(t *testing.T, m *Maze, order Order) {
		for _, a := range everyAlgorithm {
			job := Job{Algorithm: a, Maze: m, Order: order}
			result := job.Run()
			keys := result.KeySteps()
			if keys[0] != 1 || keys[len(keys)-1] != result.Steps || len(keys) > MostKeySteps || len(keys) < min(FewestKeySteps, result.Steps) {
				t.Errorf("%s: key steps %v of %d", a.ID, keys, result.Steps)
			}
			all := slices.Collect(job.Trace(FirstSteps(result.Steps)))
			for i, state := range slices.Collect(job.Trace(slices.Values(keys))) {
				full := all[keys[i]-1]
				if len(state.Refused)+len(full.Refused) == 0 {
					state.Refused = full.Refused
				}
				if !reflect.DeepEqual(state, full) {
					t.Errorf("%s: alone %+v, in the full trace %+v", a.ID, state, full)
				}
			}
		}
	})
}
