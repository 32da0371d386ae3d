package book

import (
	"archive/zip"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"mazebook/render/ink"
)

// The data in testdata/released-* is as the first release wrote or read it. Never bring it up to date.

func lines(t *testing.T, file string) []string {
	t.Helper()
	text, err := os.ReadFile(file)
	must(t, err)
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
}

// The course has that release's words, and uses each of its directives, listings, values and moments.
func TestACourseFromTheFirstReleaseBuilds(t *testing.T) {
	dir := t.TempDir()
	must(t, Build(OpenCourse("testdata/released-course"), quiet(dir)))
	files := sizes(t, dir)
	for _, name := range lines(t, "testdata/released-paths.txt") {
		if files[name] == 0 && !strings.Contains(name, "mark-late") { // a wrong program's key frames may move
			t.Errorf("%s is no longer written", name)
		}
	}
	page, err := os.ReadFile(filepath.Join(dir, "en/all.html"))
	must(t, err)
	text := html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(string(page), ""))
	for _, value := range lines(t, "testdata/released-values.txt") {
		if !strings.Contains(text, html.UnescapeString(value)+"\n") {
			t.Errorf("the page no longer says %q", value)
		}
	}
}

// inReleasedOutput moves to a folder with a course/, and the out/ that build and draw made of it.
func inReleasedOutput(t *testing.T) {
	archive, err := zip.OpenReader("testdata/released-output.zip")
	must(t, err)
	defer archive.Close()
	t.Chdir(t.TempDir())
	must(t, os.CopyFS(".", archive))
}

func TestABookFromTheFirstReleaseIsBroughtUpToDate(t *testing.T) {
	inReleasedOutput(t)
	must(t, os.Rename("out/drawn", "drawn"))
	must(t, Build(OpenCourse("course"), quiet("out")))
	must(t, Build(OpenCourse("course"), quiet("cold")))
	sameFolders(t, "out", "cold")
}

func TestADrawingFromTheFirstReleaseIsDrawnAgainAndNeverLost(t *testing.T) {
	inReleasedOutput(t)
	draw := func(algorithm string) {
		to := quiet("")
		request, err := Choices{Maze: "course/en/a.txt", Algorithms: []string{algorithm}}.Request(nil, to.Log)
		must(t, err)
		must(t, Draw(request, KeyFramesIfLong, ink.Light, to))
	}
	expect := func(names ...string) {
		t.Helper()
		files := sizes(t, "out/drawn")
		for _, name := range names {
			if files[name] == 0 {
				t.Errorf("there is no %s", name)
			}
		}
	}
	// That release did not note which file a drawing came from, so this may be another's.
	must(t, os.WriteFile("course/en/a.txt", []byte("0 0 0\n"), 0o666))
	draw("bfs")
	expect("a/frames/a/path-dfs/figure/0001.png", "a-2/frames/a/bfs/figure/0001.png")

	must(t, os.WriteFile("course/en/a.txt", []byte("0 0\n"), 0o666))
	draw("path-dfs")
	draw("stack-dfs")
	expect("a/frames/a/path-dfs/slide-zh/0001.png", "a/frames/a/stack-dfs/figure/0001.png")
}
