package answer

import (
	"bytes"
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"mazebook/render/story"
	"mazebook/solver"
)

func randomMaze(random *rand.Rand, rows, cols int) (maze *solver.Maze, grid string) {
	maze = solver.OpenMaze(rows, cols)
	for i := range maze.Walls {
		maze.Walls[i] = i > 0 && i < len(maze.Walls)-1 && random.IntN(4) == 0
		grid += map[bool]string{false: "0 ", true: "1 "}[maze.Walls[i]]
	}
	return maze, grid
}

// The lessons' C++ programs must print what `mazebook solve` prints.
func TestProgramsToTakeAway(t *testing.T) {
	compiler, err := exec.LookPath(cmp.Or(os.Getenv("CXX"), "c++"))
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	} else if err != nil || testing.Short() {
		t.Skip("needs a C++ compiler")
	}
	for _, c := range []struct {
		file, standard, format string
		algorithm              *solver.Algorithm
	}{
		{"stack_dfs.cpp", "c++11", "poj", solver.StackDFS},
		{"backtrack.cpp", "c++11", "arrows", solver.Backtrack},
		{"poj3984.cpp", "c++98", "poj", solver.BFS},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			program := filepath.Join(t.TempDir(), "program.exe")
			if output, err := exec.Command(compiler, "-std="+c.standard, "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror",
				"-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-o", program, "../../lessons/programs/"+c.file).CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, output)
			}
			random := rand.New(rand.NewPCG(3984, 1))
			for range 60 {
				rows, cols, header := 5, 5, ""
				if c.algorithm != solver.BFS {
					rows, cols = 1+random.IntN(4), 1+random.IntN(6)
					header = fmt.Sprintln(rows, cols)
				}
				maze, grid := randomMaze(random, rows, cols)
				job := solver.Job{Algorithm: c.algorithm, Maze: maze}.Normal()
				var want bytes.Buffer
				if err := Write(&want, story.Search{Job: job, Result: job.Solve()}, c.format); err != nil {
					t.Fatal(err)
				}
				command := exec.Command(program)
				command.Stdin = strings.NewReader(header + grid)
				if got, err := command.CombinedOutput(); err != nil || !bytes.Equal(got, want.Bytes()) {
					t.Fatalf("on %s%s\ngot %v\n%s\nwant\n%s", header, grid, err, got, &want)
				}
			}
		})
	}
}
