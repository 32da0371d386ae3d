package solver_test

import (
	"testing"

	. "mazebook/solver"
	"mazebook/solver/search"
)

func TestAStarNeverVisitsMoreThanDijkstra(t *testing.T) {
	fewer, cheaperWays := 0, 0
	forRandomJobs(t, 1000, 9, []*Algorithm{search.AStar}, func(job Job) {
		star := job.Run()
		job.Algorithm = search.Dijkstra
		plain := job.Solve()
		if star.Visits > plain.Visits || job.Maze.PathCost(star.Path) != job.Maze.PathCost(plain.Path) {
			t.Errorf("A* gives %+v, Dijkstra %+v", star, plain)
		}
		if star.Visits < plain.Visits {
			fewer++
		}
		if _, found := star.Moment("cheaper"); found {
			cheaperWays++
		}
	})
	if fewer < 100 || cheaperWays == 0 {
		t.Errorf("A* saved visits on %d mazes, and found a cheaper way on %d", fewer, cheaperWays)
	}
}
