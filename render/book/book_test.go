package book

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"image/gif"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"mazebook/render/story"
	"mazebook/solver"
)

var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "mazebook-test"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func quiet(out string) Target { return Target{Out: out, Log: &Log{To: io.Discard}} }

var buildWholeBook = sync.OnceValue(func() error { return Build(story.BuiltIn, quiet(filepath.Join(scratch, "the book"))) })

// wholeBook builds the real lessons, once for all tests.
func wholeBook(t testing.TB) (dir string) {
	t.Helper()
	if testing.Short() {
		t.Skip("builds the whole book")
	}
	must(t, buildWholeBook())
	return filepath.Join(scratch, "the book")
}

func readManifest(t *testing.T, dir string) (manifest struct{ Runs []manifestRun }) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(dir, manifestPath))
	must(t, err)
	must(t, json.Unmarshal(text, &manifest))
	return manifest
}

// sizes lists the files under dir.
func sizes(t *testing.T, dir string) map[string]int64 {
	t.Helper()
	found := map[string]int64{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		found[name] = info.Size()
		return err
	}))
	return found
}

// Decks link to these paths. Changing a number here breaks them.
func TestSampleFramesKeepTheirPaths(t *testing.T) {
	dir := wholeBook(t)
	want := map[string]int{"digits/backtrack": 1_973_156}
	for maze, steps := range map[string][6]int{
		"poj-3984": {49, 14, 56, 45, 45, 56},
		"ring":     {29, 14, 61, 47, 47, 61},
		"rescue":   {28, 11, 119, 41, 41, 119},
		"detour":   {45, 12, 72, 46, 46, 72},
	} {
		for i, run := range []string{"stack-dfs", "path-dfs", "backtrack", "bfs", "bfs-dirs", "compare"} {
			want[maze+"/"+run] = steps[i]
		}
	}
	files := sizes(t, dir)
	for _, run := range readManifest(t, dir).Runs {
		id, keys := run.Maze+"/"+run.Run, 0
		if steps, pinned := want[id]; pinned && (run.Steps != steps || run.Maze != "digits" && len(run.Frames) != steps) {
			t.Errorf("%s has %d steps and %d frames, want %d", id, run.Steps, len(run.Frames), steps)
		}
		delete(want, id)
		for _, frame := range run.Frames {
			for _, view := range []string{"figure", "slide-en", "slide-zh"} {
				if file := fmt.Sprintf("frames/%s/%s/%04d.png", id, view, frame.Step); frame.Files[view] != file || files[file] == 0 {
					t.Fatalf("no %s", file)
				}
			}
			if frame.Key {
				keys++
			}
		}
		if last := run.Frames[len(run.Frames)-1]; keys < solver.FewestKeySteps || keys > solver.MostKeySteps || !run.Frames[0].Key || !last.Key || last.Step != run.Steps {
			t.Errorf("%s has %d key frames, or lacks its first or last", id, keys)
		}
	}
	if len(want) > 0 {
		t.Errorf("not built: %v", want)
	}
}

func TestTheBookIsSmallEnough(t *testing.T) {
	dir, total := wholeBook(t), int64(0)
	for name, size := range sizes(t, dir) {
		if total += size; path.Ext(name) == ".gif" && size > 500_000 {
			t.Errorf("%s has %d bytes", name, size)
		}
	}
	if total > 300e6 { // the rest of 320 MB is for the engine and the file system's blocks
		t.Errorf("the book has %d bytes", total)
	}
}

func TestEveryLinkLeadsToAFile(t *testing.T) {
	checkLinks(t, wholeBook(t), func(string) bool { return false })
}

func checkLinks(t *testing.T, dir string, mayLack func(name string) bool) {
	files, links := sizes(t, dir), regexp.MustCompile(` (?:href|src)="([^"#?]+)`)
	for name := range files {
		if path.Ext(name) != ".html" {
			continue
		}
		text, err := os.ReadFile(filepath.Join(dir, name))
		must(t, err)
		for _, match := range links.FindAllSubmatch(text, -1) {
			target, err := url.PathUnescape(html.UnescapeString(string(match[1])))
			if file := path.Join(path.Dir(name), target); err != nil || files[file] == 0 && !strings.HasPrefix(target, "https://") && !mayLack(file) {
				t.Errorf("%s links to %s", name, match[1])
				break
			}
		}
		if bytes.Contains(text, []byte(scratch)) || strings.Contains(string(text), "ZgotmplZ") {
			t.Errorf("%s holds a local path, or a value that the template refused", name)
		}
	}
}

func TestAGIFHoldsEveryFrameOfTheLongestSample(t *testing.T) {
	log, file := &Log{To: io.Discard}, filepath.Join(t.TempDir(), "run.gif")
	request, err := Choices{Maze: "rescue", Algorithms: []string{"backtrack"}}.Request(nil, log)
	must(t, err)
	must(t, Export{Format: "gif", View: story.Slide, Out: file, Steps: "all", Language: "zh"}.Write(request, log))
	data, err := os.ReadFile(file)
	must(t, err)
	film, err := gif.DecodeAll(bytes.NewReader(data))
	must(t, err)
	if len(film.Image) != 119 || len(data) > 500_000 || film.LoopCount != 0 || film.Delay[118] <= film.Delay[0] {
		t.Errorf("%d frames in %d bytes, with delays %v", len(film.Image), len(data), film.Delay)
	}
}
