package code

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/chroma/v2"
	stock "github.com/alecthomas/chroma/v2/lexers"
)

func TestColourKeepsTheText(t *testing.T) {
	const source = "for x := f(1) { // why\n\n  s = \"unclosed\n/* a\nb */ } # 注释 \\\n\t'"
	for _, syntax := range []string{"go", "C++", "py", "java", "", "cobol"} {
		var lines []string
		for _, tokens := range Colour(source, syntax) {
			lines = append(lines, Line{Tokens: tokens}.Text())
		}
		if got := strings.Join(lines, "\n"); got != source {
			t.Errorf("%s: got %q", syntax, got)
		}
	}
	if line := Colour("if f(1):  # x", "python")[0]; line[0].Class != Keyword || line[2].Class != Call || line[4].Class != Literal || line[6].Class != Comment {
		t.Errorf("got %v", line)
	}
}

func TestColoursAgreeWithChromasOwnLexers(t *testing.T) {
	for _, language := range Languages {
		for _, id := range Programs(language) {
			text := must(Source(id, language))
			var ours []Class // of each byte
			for _, line := range Colour(text, language.String()) {
				for _, token := range line {
					for range len(token.Text) {
						ours = append(ours, token.Class)
					}
				}
				ours = append(ours, Unclassed)
			}
			at := 0
			for _, token := range must(chroma.Tokenise(stock.Get(language.String()), nil, text)) {
				got, want := ours[min(at, len(ours)-1)], classOf(token.Type)
				// Chroma finds calls in some languages only. It takes #include for a comment, and Java's "to" for a keyword.
				judged := want != Unclassed && want != Call && !token.Type.InSubCategory(chroma.CommentPreproc) && !slices.Contains([]string{"", "to"}, strings.TrimSpace(token.Value))
				if judged && got != want || want == Unclassed && got == Comment {
					t.Errorf("%s: %q is %q; chroma says %s", language.File(id), token.Value, got, token.Type)
					break
				}
				at += len(token.Value)
			}
		}
	}
}

func TestTheHighlighterStaysOutOfStartUpAndOfTheEngine(t *testing.T) {
	for _, c := range []struct{ system, command, banned string }{
		{"GOOS=", "mazebook/cmd/mazebook", "chroma/v2/lexers"},
		{"GOOS=js GOARCH=wasm", "mazebook/cmd/engine", "chroma"},
	} {
		list := exec.Command("go", "list", "-deps", c.command)
		list.Env = append(list.Environ(), strings.Fields(c.system)...)
		if packages, err := list.CombinedOutput(); err != nil || strings.Contains(string(packages), c.banned) {
			t.Errorf("%s imports %s, or: %v", c.command, c.banned, err)
		}
	}
}
