package story

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"mazebook/render/code"
	"mazebook/render/layout"
	"mazebook/solver"
	"mazebook/solver/mistakes"
)

// Listing is a stretch of the source that ran, split into tokens.
type Listing struct {
	*solver.Listing
	Tokens [][]code.Token
}

var listings = sync.OnceValue(func() (all []*Listing) {
	for _, cut := range append(solver.CutListings(solver.Source), solver.CutListings(mistakes.Source)...) {
		all = append(all, &Listing{cut, code.Highlight(strings.Join(cut.Text, "\n"))})
	}
	return all
})

// FindListing returns the listing of that name.
func FindListing(name string) (*Listing, error) {
	var names []string
	for _, listing := range listings() {
		if listing.Name == name {
			return listing, nil
		}
		names = append(names, listing.Name)
	}
	return nil, fmt.Errorf("no listing is called %q; there are %s", name, strings.Join(names, ", "))
}

// ran returns the listing that made the step, and its rows that ran.
func ran(p layout.Panel) (*Listing, []int) {
	lines := p.State.Lines
	for _, listing := range listings() {
		var rows []int
		for _, line := range lines {
			if row, ok := listing.Row(line); ok {
				rows = append(rows, row)
			}
		}
		if rows != nil {
			return listing, rows
		}
	}
	own, err := FindListing(p.Job.Algorithm.ID)
	if err != nil {
		own, _ = FindListing(solver.BFS.ID) // the variant with no listing of its own
	}
	return own, nil
}

// DiffLine is a line of one listing, or of both.
type DiffLine struct {
	Tokens       []code.Token
	Right, Wrong bool // which of the two alone has it
}

// Diff sets a wrong listing against the right one, line by line.
func Diff(right, wrong *Listing) []DiffLine {
	var lines []DiffLine
	for r, w := 0, 0; r < len(right.Text) || w < len(wrong.Text); {
		switch {
		case r < len(right.Text) && w < len(wrong.Text) && right.Text[r] == wrong.Text[w]:
			lines = append(lines, DiffLine{Tokens: right.Tokens[r]})
			r, w = r+1, w+1
		case r < len(right.Text) && !slices.Contains(wrong.Text[w:], right.Text[r]):
			lines = append(lines, DiffLine{Tokens: right.Tokens[r], Right: true})
			r++
		default:
			lines = append(lines, DiffLine{Tokens: wrong.Tokens[w], Wrong: true})
			w++
		}
	}
	return lines
}
