// Package mistakes holds searches that are wrong on purpose. Each differs from a right
// one in a line or two, and really runs, so that a lesson can show what goes wrong.
package mistakes

import (
	"embed"

	"mazebook/solver"
)

// Source is the text of the wrong programs, as compiled.
//
//go:embed wrong_*.go
var Source embed.FS

// The listings read best without a package name.
type (
	Cell = solver.Cell
	Path = solver.Path
)

// All lists the wrong programs.
var All = []*solver.Algorithm{
	spoil(solver.StackDFS, "extra-pop", extraPop, 0),
	spoil(solver.StackDFS, "no-marks", noMarks, 14),
	spoil(solver.BFS, "marks-first", marksFirst, 0),
	spoil(solver.BFS, "mark-late", markLate, 100_000),
	spoil(solver.Backtrack, "start-unmarked", startUnmarked, 0),
	spoil(solver.Backtrack, "no-unmark", noUnmark, 0),
}

func spoil(right *solver.Algorithm, id string, program func(*solver.Search) Path, stepLimit int) *solver.Algorithm {
	wrong := *right
	wrong.ID, wrong.Program, wrong.Corrected, wrong.StepLimit = id, program, right.ID, stepLimit
	return &wrong
}
