package code

import (
	"strings"
	"testing"
)

func TestHighlightKeepsTheText(t *testing.T) {
	const source = "for x := f(1) { // why\n\n  s = \"unclosed\n/* a\nb */ }"
	var lines []string
	classes := map[string]Class{}
	for _, tokens := range Highlight(source) {
		line := ""
		for _, token := range tokens {
			line, classes[token.Text] = line+token.Text, token.Class
		}
		lines = append(lines, line)
	}
	if got := strings.Join(lines, "\n"); got != source {
		t.Errorf("got %q", got)
	}
	if classes["for"] != Keyword || classes["f"] != Call || classes["1"] != Literal || classes["b */"] != Comment {
		t.Errorf("got %v", classes)
	}
}
