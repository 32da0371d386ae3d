package code

import "slices"

// Side says which of two listings has a line.
type Side uint8

// The sides of a diff.
const (
	Both Side = iota
	RightOnly
	WrongOnly
)

// DiffLine is a line of one listing, or of both.
type DiffLine struct {
	Tokens []Token
	Side   Side
}

// Diff sets a wrong listing against the right one, line by line.
func Diff(right, wrong *Listing) (lines []DiffLine) {
	r, w := right.Lines, wrong.Lines
	likeRight := func(line Line) bool { return line.Text() == r[0].Text() }
	for len(r)+len(w) > 0 {
		switch {
		case len(r) > 0 && len(w) > 0 && likeRight(w[0]):
			lines, r, w = append(lines, DiffLine{r[0].Tokens, Both}), r[1:], w[1:]
		case len(r) > 0 && !slices.ContainsFunc(w, likeRight):
			lines, r = append(lines, DiffLine{r[0].Tokens, RightOnly}), r[1:]
		default:
			lines, w = append(lines, DiffLine{w[0].Tokens, WrongOnly}), w[1:]
		}
	}
	return lines
}
