package solver_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	. "mazebook/solver"
	"mazebook/solver/mazetest"
	"mazebook/solver/mistakes"
	"mazebook/solver/search"
)

// forRandomJobs calls check for each algorithm, on mazes of every kind, shape, ends and order.
func forRandomJobs(t *testing.T, count, side int, algorithms []*Algorithm, check func(job Job)) {
	t.Helper()
	for seed := range uint64(count) {
		random := rand.New(rand.NewPCG(seed, 1))
		m, order := mazetest.Random(random, side), Orders()[random.IntN(24)]
		for _, a := range algorithms {
			if check(Job{Algorithm: a, Maze: m, Order: order, Budget: 3000}); t.Failed() {
				t.Fatalf("seed %d, %s, order %v: %+v", seed, a.ID, order, m)
			}
		}
	}
}

// relax gives the least cost from the start to the goal, or -1, by improving every cell until none can be.
func relax(m *Maze, cost func(Cell) int) int {
	least := slices.Repeat([]int{math.MaxInt32}, len(m.Walls))
	least[m.Index(m.Start)] = 0
	for changed := true; changed; {
		changed = false
		for i := range least {
			for _, next := range mazetest.Around(m, m.CellAt(i), Clockwise) {
				if mazetest.Bar(m, m.CellAt(i), next) == 0 && least[i]+cost(next) < least[m.Index(next)] {
					least[m.Index(next)], changed = least[i]+cost(next), true
				}
			}
		}
	}
	if least[m.Index(m.Goal)] == math.MaxInt32 {
		return -1
	}
	return least[m.Index(m.Goal)]
}

func legal(m *Maze, path Path) bool {
	for i, cell := range path[1:] {
		if !slices.Contains(mazetest.Around(m, path[i], Clockwise), cell) || mazetest.Bar(m, path[i], cell) != 0 || slices.Index(path, cell) != i+1 {
			return false
		}
	}
	return path[0] == m.Start && path[len(path)-1] == m.Goal
}

func TestEachAlgorithmKeepsItsPromise(t *testing.T) {
	forRandomJobs(t, 1200, 7, append(slices.Clone(search.All), search.BFSRecursiveListing), func(job Job) {
		m, result := job.Maze, job.Solve()
		fewest, least := relax(m, func(Cell) int { return 1 }), relax(m, m.Cost)
		switch promise, path := job.Algorithm.Promise, result.Path; {
		case !result.Complete():
		case (path == nil) != (fewest < 0) || path != nil && !legal(m, path):
			t.Errorf("got %v, where the fewest moves are %d", path, fewest)
		case (promise == FewestMoves || promise == EveryPath) && path.Moves() != fewest:
			t.Errorf("%d moves, want %d", path.Moves(), fewest)
		case promise == LeastCost && m.PathCost(path) != least:
			t.Errorf("cost %d, want %d", m.PathCost(path), least)
		}
	})
}

func TestTwinsVisitAlike(t *testing.T) {
	forRandomJobs(t, 400, 7, []*Algorithm{search.PathDFS, search.BFS}, func(job Job) {
		twin := job
		if twin.Algorithm = search.RecursiveDFS; job.Algorithm == search.BFS {
			flat := *job.Maze
			flat.Costs = nil
			twin.Algorithm, twin.Maze = search.Dijkstra, &flat
		}
		if got, want := twin.Visited(), job.Visited(); !slices.Equal(got, want) || len(want) != job.Solve().Visits {
			t.Errorf("%s visits %v, want %v", twin.Algorithm.ID, got, want)
		}
	})
}

// A search that revisits cells, as the wrong programs do, is where a short cut for speed would show.
func TestAnswersAreAlikeWithAndWithoutRecording(t *testing.T) {
	forRandomJobs(t, 500, 5, slices.Concat(search.All, mistakes.All), func(job Job) {
		fast, noticed := job.Solve(), job.Run()
		last := slices.Collect(job.Trace(slices.Values([]int{fast.Steps})))[0]
		if !slices.Equal(fast.Path, noticed.Path) || !slices.Equal(fast.Path, Unpack(last.Trail)) ||
			fast.Counts != noticed.Counts || fast.Counts != last.Counts || fast.Ending != last.Ending || last.Kind != End {
			t.Errorf("Solve gives %+v, Run %+v, Trace %+v", fast, noticed, last)
		}
	})
}

// The model works each search out by its textbook rules, and shares no code with the recorder.
func TestTheRecordIsWhatAPlainSearchDoes(t *testing.T) {
	refusals := map[Reason]int{}
	forRandomJobs(t, 300, 5, search.All, func(job Job) {
		result := job.Run()
		if !result.Complete() || result.Steps > 400 {
			return
		}
		want := mazetest.Replay(job)
		if len(want) != result.Steps {
			t.Fatalf("%s takes %d steps, want %d: %+v", job.Algorithm.ID, result.Steps, len(want), job.Maze)
		}
		for state := range job.Trace(FirstSteps(result.Steps)) {
			step := want[state.Number-1]
			if state.Anchor != step.Anchor || state.Kind != End && (state.Cell != step.Cell || !slices.Equal(Unpack(state.Held), step.Held)) ||
				!slices.Equal(state.Refused, step.Refused) || !slices.Equal(state.Marks, step.Marks) {
				t.Errorf("step %d is %+v, want %+v", state.Number, state, step)
			}
			for _, refusal := range state.Refused {
				refusals[refusal.Reason]++
			}
		}
	})
	if len(refusals) != 4 {
		t.Errorf("not every reason was met: %v", refusals)
	}
}

func TestKeyStepsTraceAsTheyDoInAFullTrace(t *testing.T) {
	forRandomJobs(t, 100, 4, search.All, func(job Job) {
		result := job.Run()
		keys := slices.Sorted(slices.Values(result.KeySteps()))
		if keys[0] != 1 || keys[len(keys)-1] != result.Steps || len(keys) > MostKeySteps || len(keys) < min(FewestKeySteps, result.Steps) {
			t.Errorf("key steps %v of %d", keys, result.Steps)
		}
		all := slices.Collect(job.Trace(FirstSteps(result.Steps)))
		for i, state := range slices.Collect(job.Trace(slices.Values(keys))) {
			if !reflect.DeepEqual(state, all[keys[i]-1]) {
				t.Errorf("alone %+v, in the full trace %+v", state, all[keys[i]-1])
			}
		}
	})
}

// ideasOf names what a learner would see in a step, from the states alone.
func ideasOf(job Job, before, s, after *State) (ideas []string) {
	holdsPath, ranks := job.Algorithm.Container.HoldsPath(), s.Ranks
	for idea, seen := range map[string]bool{
		string(s.Anchor): true,
		"d and d+1":      job.Algorithm.Labels == DistanceLabels && s.Kind == Push && ranks[0] != ranks[len(ranks)-1],
		"goal waits":     !holdsPath && s.Kind == Push && s.Cell == job.Maze.Goal,
		"dead end": s.Anchor == AtPop && s.Cell != job.Maze.Goal &&
			(holdsPath && before.Kind == Push || !holdsPath && after.Kind != Push && after.Kind != Cheaper),
		"another way": holdsPath && s.Kind == Push && before.Kind == Pop,
	} {
		if seen {
			ideas = append(ideas, idea)
		}
	}
	return ideas
}

func TestKeyStepsShowEveryIdea(t *testing.T) {
	forRandomJobs(t, 150, 10, search.All, func(job Job) {
		job.Budget = 600
		result := job.Run()
		states, keys := slices.Collect(job.Trace(FirstSteps(result.Steps))), result.KeySteps()
		shown := map[string]int{}
		for i, state := range states {
			for _, idea := range ideasOf(job, states[max(0, i-1)], state, states[min(i+1, len(states)-1)]) {
				if shown[idea] += 0; slices.Contains(keys, state.Number) {
					shown[idea]++
				}
			}
		}
		for idea, times := range shown {
			if times == 0 || times > 7 {
				t.Errorf("%q is in %d of the key steps %v", idea, times, keys)
			}
		}
	})
}
