package code

import (
	"slices"
	"strings"

	"mazebook/solver"
)

// Listing is the text between the comments "listing: NAME" and "end listing", indented by two spaces a level.
type Listing struct {
	Name  string
	Lines []Line
}

// Line is a line of a listing, without the comment that names its anchors.
type Line struct {
	Tokens  []Token
	Anchors []solver.Anchor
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

// Cut returns the listings in a Go file.
func Cut(source string) (listings []*Listing) {
	for _, part := range strings.Split(strings.ReplaceAll(source, "\r", ""), "// end listing") {
		before, rest, found := strings.Cut(part, "// listing: ")
		if !found {
			continue
		}
		name, body, _ := strings.Cut(rest, "\n")
		listing, margin := &Listing{Name: name}, before[strings.LastIndexByte(before, '\n')+1:]
		for text := range strings.SplitSeq(strings.Trim(strings.TrimRight(body, "\t"), "\n"), "\n") {
			text, tags, _ := strings.Cut(strings.TrimPrefix(text, margin), "// @")
			line := Line{Tokens: Highlight(strings.ReplaceAll(strings.TrimRight(text, " "), "\t", "  "))[0]}
			for tag := range strings.FieldsSeq(tags) {
				line.Anchors = append(line.Anchors, solver.Anchor(strings.TrimPrefix(tag, "@")))
			}
			listing.Lines = append(listing.Lines, line)
		}
		listings = append(listings, listing)
	}
	return listings
}
