package answer

import (
	"io"

	"mazebook/render/story"
	"mazebook/solver"
)

// Write is Format.Write by name.
func Write(to io.Writer, search story.Search, name string) error {
	var f Format
	if err := f.UnmarshalText([]byte(name)); err != nil {
		return err
	}
	return f.Write(to, search)
}

// WritePuzzle is Format.WritePuzzle by name.
func WritePuzzle(to io.Writer, result *solver.PuzzleResult, name string) error {
	var f Format
	if err := f.UnmarshalText([]byte(name)); err != nil {
		return err
	}
	return f.WritePuzzle(to, result)
}
