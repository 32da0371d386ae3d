package generate

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"mazebook/solver"
)

func made(t testing.TB, kind Kind, rows, cols int, seed uint64) *solver.Maze {
	t.Helper()
	m, err := Maze(kind, rows, cols, seed)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func picture(m *solver.Maze) string {
	var text strings.Builder
	for i, wall := range m.Walls {
		if i%m.Cols == 0 {
			text.WriteByte('\n')
		}
		if wall {
			text.WriteByte('#')
		} else {
			text.WriteByte(" .23456789"[m.Cost(m.CellAt(i))])
		}
	}
	return text.String()
}

// Never update these values: seeds that people have handed out depend on them.
func TestSeedsKeepTheirMazes(t *testing.T) {
	pinned := map[Kind]struct{ first, digest string }{
		Tree: {`
..#....#....
.#####...##.
..##...####.
#..#.#.#.#..
##...#...#.#
...#.##.##..`, "c3a3a13b761e0af0"},
		Loops: {`
.......#....
.#####...##.
..##...####.
#..#.#.#.#..
##.......#.#
...#.##.##..`, "07d7d44d3fa34a32"},
		Scatter: {`
...#..###..#
......#..##.
##...#......
#.#.....#.#.
#..##...#..#
.....##.....`, "0772c641341d147f"},
	}
	for _, kind := range Kinds {
		if got := picture(made(t, kind, 6, 12, 1)); got != pinned[kind].first {
			t.Errorf("%s, seed 1:%s", kind, got)
		}
		digest := sha256.New()
		for seed := range 300 {
			m := made(t, kind, 1+seed%23, 2+seed%31, uint64(seed)<<(seed%50))
			AddCosts(m, uint64(seed))
			fmt.Fprint(digest, picture(m))
		}
		if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != pinned[kind].digest {
			t.Errorf("%s: the digest of 300 mazes is %s", kind, got)
		}
	}
}

// survey floods from the start, and counts the cells and the joins between them.
func survey(m *solver.Maze) (reached map[solver.Cell]bool, joins int) {
	reached = map[solver.Cell]bool{m.Start: true}
	for todo := []solver.Cell{m.Start}; len(todo) > 0; todo = todo[1:] {
		for _, dir := range solver.Clockwise {
			if next := todo[0].Move(dir); m.Open(next) {
				if joins++; !reached[next] {
					reached[next], todo = true, append(todo, next)
				}
			}
		}
	}
	return reached, joins / 2
}

func TestEachKindKeepsItsPromise(t *testing.T) {
	for _, kind := range Kinds {
		for seed := range 1500 {
			rows, cols := 1+seed%12, 1+seed/12%12
			if rows*cols == 1 {
				cols = 500
			}
			m := made(t, kind, rows, cols, uint64(seed))
			reached, joins := survey(m)
			loops := joins - len(reached) + 1
			if !m.Open(m.Start) || !reached[m.Goal] || kind != Scatter && len(reached) != m.OpenCells() ||
				kind == Tree && loops > 0 || kind == Loops && loops == 0 && min(rows, cols) > 1 {
				t.Fatalf("%s, seed %d, has %d loops:%s", kind, seed, loops, picture(m))
			}
		}
	}
}

func TestNarrowMazesHaveAPath(t *testing.T) {
	for _, kind := range Kinds {
		for side := 2; side <= 5; side++ {
			m := made(t, kind, side, solver.MaxSide, 1)
			if reached, _ := survey(m); !reached[m.Goal] {
				t.Errorf("%s with %d rows has no path", kind, side)
			}
		}
	}
}

func TestSizesThatCannotBeMade(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {0, 5}, {5, -1}, {2, solver.MaxSide + 1}} {
		if _, err := Maze(Tree, size[0], size[1], 1); err == nil {
			t.Errorf("%v was accepted", size)
		}
	}
}

func BenchmarkGenerate1000(b *testing.B) {
	for _, kind := range Kinds {
		b.Run(kind.String(), func(b *testing.B) {
			for b.Loop() {
				made(b, kind, 1000, 1000, 1)
			}
		})
	}
}
