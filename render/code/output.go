//go:build !js

package code

import (
	"fmt"
	"strconv"
	"strings"

	"mazebook/solver"
	"mazebook/solver/search"
)

// Commands returns the lines that build and run the program with that id. An interpreter needs no build.
func (l Language) Commands(id string) (build, run string) {
	file := l.File(id)
	return [...]string{Go: "go build " + file, CPP: "g++ -o " + stem(file) + " " + file, Python: "", Java: ""}[l],
		[...]string{Go: "./" + stem(file), CPP: "./" + stem(file), Python: "python3 " + file, Java: "java " + file}[l]
}

const noPath = "no path\n"

// Output runs a job, and words its answer as the job's programs print it.
func Output(job solver.Job) string {
	var text strings.Builder
	job.OnPath = func(path solver.Path) bool {
		text.WriteString(joinCells(path, "->"))
		return true
	}
	switch result := job.Solve(); {
	case job.Algorithm.Promise == solver.EveryPath:
		return text.String() + fmt.Sprintln(result.Paths)
	case result.Path == nil:
		return noPath
	default:
		return joinCells(result.Path, "\n")
	}
}

// PuzzleOutput is Output for the digits puzzle.
func PuzzleOutput(result *solver.PuzzleResult) string {
	var text strings.Builder
	for _, sum := range result.Sums {
		fmt.Fprintf(&text, "%d+%d=%d\n", sum[0], sum[1], sum[2])
	}
	return text.String() + fmt.Sprintln(result.Paths)
}

func joinCells(path solver.Path, between string) string {
	cells := make([]string, len(path))
	for i, cell := range path {
		cells[i] = cell.String()
	}
	return strings.Join(cells, between) + "\n"
}

// GraphInput is a maze of any kind as graph-bfs reads it. Its open cells are the nodes, numbered in reading order.
func GraphInput(maze *solver.Maze) string {
	nodes := nodesOf(maze)
	text := fmt.Appendln(nil, len(nodes), nodes[maze.Start], nodes[maze.Goal])
	for i, wall := range maze.Walls {
		var list []byte
		count, cell := 0, maze.CellAt(i)
		for _, dir := range maze.Moves(solver.Clockwise) {
			if to := cell.Move(dir); maze.Allows(cell, to) {
				list, count = fmt.Append(list, " ", nodes[to]), count+1
			}
		}
		if !wall {
			text = fmt.Appendf(text, "%d%s\n", count, list)
		}
	}
	return string(text)
}

// GraphOutput is what graph-bfs prints for GraphInput.
func GraphOutput(maze *solver.Maze) string {
	nodes, path := nodesOf(maze), solver.Job{Algorithm: search.BFS, Maze: maze}.Solve().Path
	if path == nil {
		return noPath
	}
	numbers := make([]string, len(path))
	for i, cell := range path {
		numbers[i] = strconv.Itoa(nodes[cell])
	}
	return strings.Join(numbers, " ") + "\n"
}

func nodesOf(maze *solver.Maze) map[solver.Cell]int {
	nodes := map[solver.Cell]int{}
	for i, wall := range maze.Walls {
		if !wall {
			nodes[maze.CellAt(i)] = len(nodes)
		}
	}
	return nodes
}
