package mazefile_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"mazebook/solver"
	"mazebook/solver/mazefile"
)

var titles = []string{
	"Maze", "Maze 10", "Maze 2 easy", "maze_01.txt", "# Maze", "## Level 2", "### Level 1 ###", "*** Maze ***", "=== Maze ===",
	"------ Example 1 ------", "Test", "Stage 1", "Case #1:", "MAZE", "<maze>", "Q1", "rows=5", "Maze A\n======",
	"迷宫", "图1", "# 迷宫", "第1关", "Лабиринт", "0 = open, 1 = wall", "# = wall, . = open", "S is the start", "Good luck!",
	"0=路 1=墙", "0 通 1 墙 2 出口", "5行5列", "图 3-1", "Fig. 1", "Lab1",
}

// everyGrid calls a function with mazes of several sizes, in each usual alphabet and with each separator.
func everyGrid(each func(maze *solver.Maze, rows []string)) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, s := range []symbols{{"1", "0", "", ""}, {"1", "0", "S", "E"}, {"#", ".", "S", "G"}, {"X", "O", "A", "B"}, {"x", "-", "s", "F"}} {
		for _, separator := range []string{"", " ", ",", "\t", " | "} {
			for _, cols := range []int{4, 5, 6, 8, 13} {
				maze := solver.OpenMaze(5, cols)
				for i := 1; i < len(maze.Walls)-1; i++ {
					maze.Walls[i] = i%cols == 2 || random.IntN(4) == 0
				}
				each(maze, rowsOf(maze, s, separator))
			}
		}
	}
}

func TestTitlesAreDropped(t *testing.T) {
	everyGrid(func(want *solver.Maze, rows []string) {
		grid := strings.Join(rows, "\n")
		for _, title := range titles {
			for _, text := range []string{title + "\n" + grid, grid + "\n\n" + title} {
				if got, _, err := read(text, mazefile.Options{}); err != nil {
					t.Errorf("%q: %v", text, err)
				} else if sketch(got) != sketch(want) {
					t.Errorf("%q: read %s", text, sketch(got))
				}
			}
		}
	})
}

func TestRowWithWordsIsNeverDropped(t *testing.T) {
	everyGrid(func(_ *solver.Maze, rows []string) {
		grid, first := strings.Join(rows, "\n"), rows[0]
		for _, text := range []string{
			"maze: " + grid, "maze = " + grid, grid + " end", grid + "  <- exit", grid + " 出口",
			grid + " (the way out of the maze is on this row, to the far right of it)",

			first[:len(first)-1] + "口" + grid[len(first):], first[:len(first)-1] + "ll" + grid[len(first):],
		} {
			if got, _, err := read(text, mazefile.Options{}); err == nil {
				t.Errorf("%q: read %s", text, sketch(got))
			}
		}
	})
}
