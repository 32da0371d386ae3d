package code

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"mazebook/solver"
)

// Listing is a stretch of a program, as readers see it.
type Listing struct {
	Name     string
	Language Language
	Lines    []Line
}

// Line is a line of a listing, without the comment that names its anchors.
type Line struct {
	Tokens  []Token
	Anchors []solver.Anchor `json:",omitempty"`
}

// Text is the line without its colours.
func (l Line) Text() string {
	var text strings.Builder
	for _, token := range l.Tokens {
		text.WriteString(token.Text)
	}
	return text.String()
}

// Tokens lists the tokens line by line.
func (l *Listing) Tokens() [][]Token {
	lines := make([][]Token, len(l.Lines))
	for i, line := range l.Lines {
		lines[i] = line.Tokens
	}
	return lines
}

// Rows lists the lines that carry the anchor.
func (l *Listing) Rows(anchor solver.Anchor) (rows []int) {
	for row, line := range l.Lines {
		if slices.Contains(line.Anchors, anchor) {
			rows = append(rows, row)
		}
	}
	return rows
}

// shelf holds one language's listings by name. Each is made when it is first asked for.
type shelf map[string]func() *Listing

// Find returns a listing in the given language. One that is about C's arrays is in C++ whatever is asked for.
func Find(name string, language Language) (*Listing, error) {
	if err := Check(name); err != nil {
		return nil, err
	} else if listing, ok := shelves[language]()[name]; ok {
		return listing(), nil
	}
	return shelves[CPP]()[name](), nil
}

// Check reports whether Find knows the name, and colours nothing.
func Check(name string) error {
	if shelves[CPP]()[name] == nil {
		return fmt.Errorf("no listing is called %q; there are %s", name, strings.Join(Names(), ", "))
	}
	return nil
}

// Names lists what Find knows.
func Names() []string { return slices.Sorted(maps.Keys(shelves[CPP]())) }
