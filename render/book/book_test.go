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
	"strconv"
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

// Slides link to these paths. Each line of the list has a run, its number of steps and, of an excerpt, the steps drawn.
func TestReleasedFramesKeepTheirPaths(t *testing.T) {
	dir := wholeBook(t)
	files, steps := sizes(t, dir), map[string]int{}
	for _, run := range readManifest(t, dir).Runs {
		steps[run.Maze+"/"+run.Run] = run.Steps
	}
	for _, line := range lines(t, "testdata/released-runs.txt") {
		fields := strings.Fields(line)
		id, drawn := fields[0], fields[2:]
		if strconv.Itoa(steps[id]) != fields[1] {
			t.Errorf("%s has %d steps, want %s", id, steps[id], fields[1])
		}
		for step := 1; len(fields) == 2 && step <= steps[id]; step++ {
			drawn = append(drawn, strconv.Itoa(step))
		}
		for _, step := range drawn {
			for _, view := range []string{"figure", "slide-en", "slide-zh"} {
				if file := fmt.Sprintf("frames/%s/%s/%04s.png", id, view, step); files[file] == 0 {
					t.Fatalf("no %s", file)
				}
			}
		}
	}
}

func TestTheManifestListsFilesAndKeyFrames(t *testing.T) {
	dir := wholeBook(t)
	files := sizes(t, dir)
	for _, run := range readManifest(t, dir).Runs {
		id, keys := run.Maze+"/"+run.Run, 0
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
		if last := run.Frames[len(run.Frames)-1]; keys < min(run.Steps, solver.FewestKeySteps) || keys > solver.MostKeySteps || !run.Frames[0].Key || !last.Key || last.Step != run.Steps {
			t.Errorf("%s has %d key frames, or lacks its first or last", id, keys)
		}
	}
}

func TestTheBookIsSmallEnough(t *testing.T) {
	dir, total := wholeBook(t), int64(0)
	for name, size := range sizes(t, dir) {
		if total += size; path.Ext(name) == ".gif" && size > 500_000 {
			t.Errorf("%s has %d bytes", name, size)
		}
	}
	if total > 317e6 { // a build with the engine has 3 MB more, and may reach 320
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
