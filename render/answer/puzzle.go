package answer

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"mazebook/render/story"
	"mazebook/solver"
)

// WritePuzzle prints the solutions of the digits puzzle. If it was cut short, it prints those known and returns why.
func (f Format) WritePuzzle(to io.Writer, result *solver.PuzzleResult) error {
	out := bufio.NewWriter(to) // its first error sticks, and Flush reports it
	switch f {
	case JSON:
		_ = json.NewEncoder(out).Encode(puzzleJSON{story.PuzzleName, result.Complete(), result.Visits, result.Paths, append([]solver.Sum{}, result.Sums...)})
	case Text:
		for _, sum := range result.Sums {
			fmt.Fprintf(out, "%d+%d=%d\n", sum[0], sum[1], sum[2])
		}
		fmt.Fprintf(out, "%s in %s.\n", count(result.Paths, "solution"), count(result.Visits, "call"))
		if !result.Complete() {
			out.WriteString("The search was cut short, so there may be more.\n")
		}
	default:
		return errors.New("the digits puzzle has no grid; use --format text or json")
	}
	return errors.Join(out.Flush(), story.PuzzleCutShort(result))
}

type puzzleJSON struct {
	Algorithm string       `json:"algorithm"`
	Complete  bool         `json:"complete"`
	Visits    int          `json:"visits"`
	Paths     int          `json:"paths"`
	Sums      []solver.Sum `json:"sums"`
}
