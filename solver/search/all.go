// Package search holds the algorithms, one to a file, as the plain Go that a student reads.
// A trailing comment such as "@push" names the steps that light its line.
package search

import (
	"embed"
	"slices"

	"mazebook/solver"
)

// Source is the text of the algorithms, as compiled.
//
//go:embed *.go
var Source embed.FS

// The listings read best without a package name.
type (
	Cell = solver.Cell
	Path = solver.Path
)

// Basic are the searches that are drawn and compared on every maze.
var Basic = []*solver.Algorithm{StackDFS, PathDFS, Backtrack, BFS, BFSDirs}

// Weighing are the searches that heed costs.
var Weighing = []*solver.Algorithm{Dijkstra, AStar}

// All are the searches that users can ask for.
var All = slices.Concat(Basic, []*solver.Algorithm{RecursiveDFS}, Weighing)

// For lists the searches worth comparing on a maze.
func For(maze *solver.Maze) []*solver.Algorithm {
	if maze.Costs == nil {
		return Basic
	}
	return slices.Concat(Basic, Weighing)
}
