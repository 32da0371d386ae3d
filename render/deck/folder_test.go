package deck

import (
	"bytes"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"

	"mazebook/render/raster"
)

// folder exports d and checks which files that gives.
func folder(t *testing.T, list folderFormat, d Deck, want ...string) map[string]string {
	t.Helper()
	files := map[string]string{}
	for file := range list(d, "frames/", &raster.Painter{}) {
		data, err := file.Make()
		must(t, err)
		files[file.Name] = string(data)
	}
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
	files := folder(t, Beamer, sampleDeck(2), "frames/0001.png", "frames/0005.png", "handout.tex", "main.tex", "run.tex")
	wantText(t, files["main.tex"], `\title{Deck `+texText(awkward)+"}", `\usepackage{xeCJK}`, `\input{run}`)
	wantText(t, files["run.tex"],
		`\mazebookstep{frames/0005.png}{Caption `+texText(awkward)+`\endgraf second line}`, "{HTML}{14181F}")
	if n := strings.Count(files["run.tex"], `\begin{frame}`); n != 1 {
		t.Errorf("run.tex has %d frames, want 1", n)
	}
}

func TestBeamerNeedsNoChineseFontsForEnglish(t *testing.T) {
	d := sampleDeck(0)
	d.Slides = slices.Values([]Slide{{Notes: "Push the start.", Exhibit: Frame{samplePicture(), 1}}})
	files := folder(t, Beamer, d, "frames/0001.png", "handout.tex", "main.tex", "run.tex")
	if strings.Contains(files["main.tex"], "xeCJK") {
		t.Error("main.tex loads xeCJK")
	}
}

func TestMarp(t *testing.T) {
	files := folder(t, Marp, sampleDeck(2), "frames/0001.png", "frames/0005.png", "slides.md")
	sections := strings.Split(files["slides.md"], "\n---\n")
	if len(sections) != 3 {
		t.Fatalf("want front matter and 2 slides, got:\n%s", files["slides.md"])
	}
	wantText(t, sections[0], "marp: true", `lang: "zh"`, "#14181F")
	wantText(t, sections[2],
		"\n# Step 5 "+markdownSpans(Plain(awkward))+"\n",
		`<img src="frames/0005.png" alt="Alt `+xmlText(awkward)+`">`,
		"<!--\nCaption "+marpNote(awkward)+"\nsecond line\n-->")
}

// need skips a test without its program, except in CI.
func need(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "true" || testing.Short() {
		t.Skip("this needs", program, "and time")
	}
}

var lectureFiles = []string{"frames/0003.png", "frames/0006.png", "frames/0007.png"}

func TestBeamerLectureCompiles(t *testing.T) {
	need(t, "pdflatex")
	dir, d := t.TempDir(), sampleLecture()
	must(t, os.Mkdir(filepath.Join(dir, "frames"), 0o777))
	for name, text := range folder(t, Beamer, d, append(lectureFiles, "handout.tex", "main.tex")...) {
		text = strings.NewReplacer("% \\setbeameroption", "\\setbeameroption", "迷宫", "", "{CJKutf8}", "{iftex}", "\\begin{CJK}{UTF8}{gbsn}", "", "\\end{CJK}", "").Replace(text) // so few fonts are needed
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	compile := exec.CommandContext(t.Context(), "pdflatex", "-halt-on-error", "main.tex")
	compile.Dir = dir
	output, err := compile.CombinedOutput()
	if err != nil || !bytes.Contains(output, []byte("(13 pages")) { // 7 slides, and the notes of 6
		t.Errorf("%v\n%s", err, output)
	}
}

func TestMarpLectureIsTextThatStaysText(t *testing.T) {
	source := folder(t, Marp, sampleLecture(), append(lectureFiles, "slides.md")...)["slides.md"]
	_, body, _ := strings.Cut(source, "\n---\n")
	var page bytes.Buffer
	must(t, goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithRendererOptions(html.WithUnsafe())).Convert([]byte(body), &page))
	shown := string(util.EscapeHTML([]byte(awkward)))
	wantText(t, page.String(), "<h1>"+shown+"</h1>", "<p>"+shown+"</p>", "<strong>[bold] </strong><code>"+shown+"</code>",
		"<code class=\"language-diff\">+ ```"+shown, "<th>a|b</th>", "<td><mark>held</mark></td>")
	if slides := 1 + strings.Count(page.String(), "<hr>"); slides != 7 {
		t.Errorf("got %d slides", slides)
	}
}
