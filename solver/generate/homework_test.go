package generate

import (
	"slices"
	"strings"
	"testing"

	"mazebook/solver"
	"mazebook/solver/search"
)

func TestHomeworkIsFairAndShowsItsPoint(t *testing.T) {
	for _, algorithm := range search.All {
		mazes, err := Homework(algorithm, 5, 6, 30, 1)
		if err != nil || len(mazes) != 30 {
			t.Fatalf("%s: %d mazes, %v", algorithm.ID, len(mazes), err)
		}
		var visits []int
		seen := map[string]bool{}
		for _, m := range mazes {
			by := func(a *solver.Algorithm) *solver.Result { return solver.Job{Algorithm: a, Maze: m}.Solve() }
			result := by(algorithm)
			var shows bool
			switch algorithm.Promise {
			case solver.SomePath:
				shows = result.Visits > len(result.Path)
			case solver.FewestMoves:
				shows = by(search.Backtrack).Paths > 1
			case solver.EveryPath:
				shows = result.Paths > 1 && result.Paths < 6
			case solver.LeastCost:
				shows = m.PathCost(result.Path) < m.PathCost(by(search.BFS).Path)
			}
			if !shows || result.Path == nil || seen[picture(m)] {
				t.Errorf("%s:%s", algorithm.ID, picture(m))
			}
			seen[picture(m)], visits = true, append(visits, result.Visits)
		}
		if float64(slices.Max(visits)) > 1.15*float64(slices.Min(visits)) {
			t.Errorf("%s: the visits are %v", algorithm.ID, visits)
		}
	}
}

func TestHomeworkThatCannotBeSet(t *testing.T) {
	for _, c := range []struct {
		rows, cols, count int
		says              string
	}{{3, 3, 100, "found only"}, {2, 2, 1, "found no"}, {1, 9, 1, "2 to 15"}, {16, 5, 1, "2 to 15"}, {5, 5, 0, "1 to 500"}, {5, 5, 501, "1 to 500"}} {
		if _, err := Homework(search.PathDFS, c.rows, c.cols, c.count, 1); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%v: %v", c, err)
		}
	}
}
