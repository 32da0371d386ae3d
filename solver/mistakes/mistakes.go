// Package mistakes holds searches that are wrong on purpose. Each really runs, so that a lesson can show what
// goes wrong. Its file is generated: its right twin in package search, with the swaps that swaps_test.go lists.
package mistakes

import (
	"embed"

	"mazebook/solver"
	"mazebook/solver/search"
)

//go:generate go test -run Twin -update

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
	variantOf(search.StackDFS, "extra-pop", extraPop, 0),
	variantOf(search.StackDFS, "no-marks", noMarks, 14),
	variantOf(search.BFS, "marks-first", marksFirst, 0),
	variantOf(search.BFS, "mark-late", markLate, 100_000),
	variantOf(search.BFS, "wrong-end", wrongEnd, 0),
	variantOf(search.AStar, "overestimate", overestimate, 0),
	variantOf(search.Backtrack, "start-unmarked", startUnmarked, 0),
	variantOf(search.Backtrack, "no-unmark", noUnmark, 0),
}

func variantOf(right *solver.Algorithm, id string, program func(*solver.Search) Path, stepLimit int) *solver.Algorithm {
	wrong := *right
	wrong.ID, wrong.Program, wrong.Right, wrong.StepLimit = id, program, right, stepLimit
	wrong.Listings = append([]string{id}, right.Listings[1:]...)
	return &wrong
}
