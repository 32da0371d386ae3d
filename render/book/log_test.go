package book

import (
	"strings"
	"testing"
)

// screen is what a terminal that knows only carriage returns and new lines shows.
func screen(output string) (lines []string) {
	for line := range strings.SplitSeq(output, "\n") {
		shown := ""
		for part := range strings.SplitSeq(line, "\r") {
			shown = part + shown[min(len(part), len(shown)):]
		}
		lines = append(lines, strings.TrimRight(shown, " "))
	}
	return lines
}

func TestProgressNeedsNoEscapeCodes(t *testing.T) {
	for terminal, want := range map[bool]string{true: "done|50% of 2 files", false: "done|"} {
		var output strings.Builder
		log := &Log{To: &output, Terminal: terminal}
		log.Progress("a line that is longer than the next")
		log.Note("done")
		log.expect(2)
		log.advance()
		if got := strings.Join(screen(output.String()), "|"); got != want {
			t.Errorf("the screen shows %q, want %q", got, want)
		}
	}
}
