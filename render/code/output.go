//go:build !js

package code

import (
	"fmt"
	"strings"

	"mazebook/solver"
)

// Commands returns the lines that build and run the program with that id. An interpreter needs no build.
func (l Language) Commands(id string) (build, run string) {
	file := l.File(id)
	return [...]string{Go: "go build " + file, CPP: "g++ -o " + stem(file) + " " + file, Python: "", Java: ""}[l],
		[...]string{Go: "./" + stem(file), CPP: "./" + stem(file), Python: "python3 " + file, Java: "java " + file}[l]
}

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
		return "no path\n"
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
