package code

import "slices"

// DiffLine is a line of one listing, or of both.
type DiffLine struct {
	Tokens       []Token
	Right, Wrong bool // which of the two alone has it
}

// Diff sets a wrong listing against the right one, line by line.
func Diff(right, wrong *Listing) (lines []DiffLine) {
	r, w := right.Lines, wrong.Lines
	likeRight := func(line Line) bool { return line.Text() == r[0].Text() }
	for len(r)+len(w) > 0 {
		switch {
		case len(r) > 0 && len(w) > 0 && likeRight(w[0]):
			lines, r, w = append(lines, DiffLine{Tokens: r[0].Tokens}), r[1:], w[1:]
		case len(r) > 0 && !slices.ContainsFunc(w, likeRight):
			lines, r = append(lines, DiffLine{Tokens: r[0].Tokens, Right: true}), r[1:]
		default:
			lines, w = append(lines, DiffLine{Tokens: w[0].Tokens, Wrong: true}), w[1:]
		}
	}
	return lines
}
