package deck

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

// folder exports d and checks which files that gives.
func folder(t *testing.T, export func(putFunc, Deck) error, d Deck, want ...string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, export(func(name string, data []byte) error { files[name] = string(data); return nil }, d))
	if got := slices.Sorted(maps.Keys(files)); !slices.Equal(got, want) {
		t.Fatalf("got files %q, want %q", got, want)
	}
	return files
}

func wantText(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}

func TestBeamer(t *testing.T) {
	files := folder(t, Beamer, sampleDeck(t, 2), "frames/0001.png", "frames/0005.png", "handout.tex", "main.tex", "run.tex")
	wantText(t, files["main.tex"], `\title{Deck `+texText(awkward)+"}", `\usepackage{xeCJK}`, `\input{run}`)
	wantText(t, files["run.tex"],
		`\mazebookstep{frames/0005.png}{Caption `+texText(awkward)+`\endgraf second line}`, "{HTML}{102030}")
	if n := strings.Count(files["run.tex"], `\begin{frame}`); n != 1 {
		t.Errorf("run.tex has %d frames, want 1", n)
	}
}

func TestBeamerNeedsNoChineseFontsForEnglish(t *testing.T) {
	d := sampleDeck(t, 0)
	d.Frames = slices.Values([]Frame{{Step: 1, Caption: "Push the start."}})
	files := folder(t, Beamer, d, "frames/0001.png", "handout.tex", "main.tex", "run.tex")
	if strings.Contains(files["main.tex"], "xeCJK") {
		t.Error("main.tex loads xeCJK")
	}
}

func TestMarp(t *testing.T) {
	files := folder(t, Marp, sampleDeck(t, 2), "frames/0001.png", "frames/0005.png", "slides.md")
	sections := strings.Split(files["slides.md"], "\n---\n")
	if len(sections) != 3 {
		t.Fatalf("want front matter and 2 slides, got:\n%s", files["slides.md"])
	}
	wantText(t, sections[0], "marp: true", `lang: "zh"`, "#102030")
	wantText(t, sections[2],
		"\n# Step 5 "+markdownText(awkward)+"\n",
		`<img src="frames/0005.png" alt="Alt `+xmlText(awkward)+`">`,
		"<!--\nCaption "+marpNote(awkward)+"\nsecond line\n-->")
}
