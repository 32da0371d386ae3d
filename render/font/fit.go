package font

import (
	"math"
	"strings"
	"unicode"
)

// Width measures one line.
func (f Font) Width(s string) int {
	width := 0.0
	for _, r := range s {
		width += f.Advance(r)
	}
	return int(math.Ceil(width))
}

// Fit shrinks the font until s is no wider than width.
func (f Font) Fit(s string, width int) Font {
	for f.Size > 6 && f.Width(s) > width {
		f.Size--
	}
	return f
}

// Clip shortens s with an ellipsis until it is no wider than width.
func (f Font) Clip(s string, width int) string {
	if f.Width(s) <= width {
		return s
	}
	runes := []rune(s)
	runes = runes[:min(len(runes), max(0, width))] // no character is narrower than a pixel
	for len(runes) > 0 && f.Width(string(runes)+"…") > width {
		runes = runes[:len(runes)-1]
	}
	return string(runes) + "…"
}

// Wrap breaks s into lines at spaces and between Chinese characters, but not inside "(1, 2)".
func (f Font) Wrap(s string, width int) []string {
	var lines []string
	start, lastBreak, used, bracketed, previous := 0, 0, 0.0, false, ' '
	for i, r := range s {
		between := previous == ' ' || unicode.Is(unicode.Han, r) || previous > unicode.MaxLatin1 && r == '('
		if between && !bracketed {
			lastBreak = i
		}
		if used += f.Advance(r); used > float64(width) && r != ' ' && lastBreak > start {
			lines = append(lines, strings.TrimRight(s[start:lastBreak], " "))
			start, used = lastBreak, float64(f.Width(s[lastBreak:i]))+f.Advance(r)
		}
		bracketed, previous = r == '(' || bracketed && r != ')', r
	}
	return append(lines, s[start:])
}
