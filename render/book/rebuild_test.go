package book

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"mazebook/render/story"
)

type smallCourse fstest.MapFS

func newSmallCourse() smallCourse {
	c := smallCourse{}
	c.set("mazes/a.txt", "0 0\n")
	c.set("mazes/b.txt", "0\n0\n")
	c.set("programs/p.cpp", "int main() {}\n")
	c.set("en/1-one.md", "# One\n\nText.\n\n{{run a/path-dfs}}\n\n{{table b}}\n\n{{program p.cpp}}\n")
	c.set("en/2-two.md", "# Two\n\nIt takes {{= a/bfs.moves}}.\n\n{{run b/path-dfs}}\n\n{{tree b/bfs}}\n\n{{worksheet a/bfs}}\n")
	return c
}

func (c smallCourse) set(name, text string) {
	c[name] = &fstest.MapFile{Data: []byte(text), ModTime: time.Now()}
}

func (c smallCourse) course() story.Course { return story.Course{FS: fstest.MapFS(c), Dir: "course"} }

// rewritten builds, and returns the files that were written, but for the folder's own records.
func (c smallCourse) rewritten(t *testing.T, dir string) (names []string) {
	t.Helper()
	before := map[string]os.FileInfo{}
	for name := range sizes(t, dir) {
		before[name], _ = os.Stat(filepath.Join(dir, name))
	}
	must(t, Build(c.course(), quiet(dir)))
	for name := range sizes(t, dir) {
		now, err := os.Stat(filepath.Join(dir, name))
		must(t, err)
		if old := before[name]; name[0] != '.' && (old == nil || !os.SameFile(old, now) || !old.ModTime().Equal(now.ModTime())) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func TestARebuildWritesOnlyWhatChanged(t *testing.T) {
	c, dir := newSmallCourse(), t.TempDir()
	c.rewritten(t, dir)
	if got := c.rewritten(t, dir); len(got) > 0 {
		t.Errorf("with nothing changed: %v", got)
	}
	c.set("en/2-two.md", string(c["en/2-two.md"].Data)+"\nMore.\n")
	isItsLecture := func(name string) bool { return strings.HasPrefix(name, "decks/en/two") && path.Ext(name) == ".pptx" }
	if got := slices.DeleteFunc(c.rewritten(t, dir), isItsLecture); !slices.Equal(got, []string{"en/print.html", "en/two.html"}) {
		t.Errorf("after a prose edit: %v", got)
	}
	c.set("mazes/b.txt", "0\n0\n0\n")
	pictures := slices.DeleteFunc(c.rewritten(t, dir), func(name string) bool { return path.Ext(name) != ".png" })
	if len(pictures) == 0 || slices.ContainsFunc(pictures, func(name string) bool { return !strings.Contains(name, "/b/") }) {
		t.Errorf("after editing maze b: %v", pictures)
	}
}

func TestANewProgramRedrawsEverything(t *testing.T) {
	c, dir := newSmallCourse(), t.TempDir()
	c.rewritten(t, dir)
	defer func(real func() (story.Key, error)) { programKey = real }(programKey)
	programKey = func() (story.Key, error) { return 1, nil }
	to := quiet(dir)
	must(t, Build(c.course(), to))
	if files := len(sizes(t, dir)) - 2; to.Log.done != files {
		t.Errorf("made %d of %d files", to.Log.done, files)
	}
}

func sameFolders(t *testing.T, got, want string) {
	t.Helper()
	if a, b := sizes(t, got), sizes(t, want); !maps.Equal(a, b) {
		t.Fatalf("the folder holds\n%v, want\n%v", a, b)
	}
	for name := range sizes(t, want) {
		a, _ := os.ReadFile(filepath.Join(got, name))
		b, _ := os.ReadFile(filepath.Join(want, name))
		if !bytes.Equal(a, b) {
			t.Fatalf("%s differs from a cold build's", name)
		}
	}
}

func TestAnySequenceOfEditsEndsAsAColdBuild(t *testing.T) {
	random, c, dir := rand.New(rand.NewPCG(6, 6)), newSmallCourse(), t.TempDir()
	toggle := func(name, text string) {
		if c[name] == nil {
			c.set(name, text)
		} else {
			delete(c, name)
		}
	}
	anyOutput := func() string {
		files := sizes(t, dir)
		names := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return name[0] == '.' })
		return filepath.Join(dir, names[random.IntN(len(names))])
	}
	edits := []func(){
		func() { c.set("mazes/a.txt", []string{"0 0\n", "0 0 0\n", "0 1 0\n"}[random.IntN(3)]) },
		func() { c.set("mazes/b.txt", []string{"0\n0\n", "G\nS\n"}[random.IntN(2)]) },
		func() { c.set("programs/p.cpp", fmt.Sprintln("int x =", random.IntN(9))) },
		func() { c.set("en/words.yaml", fmt.Sprintf("step.path.push: Go %d.", random.IntN(9))) },
		func() { c.set("en/words.yaml", fmt.Sprintf("page.next: On %d", random.IntN(9))) },
		func() { c.set("en/0-zero.md", fmt.Sprintf("# Zero %d\n\nOpening %d.", random.IntN(2), random.IntN(9))) },
		func() { toggle("en/3-three.md", "# Three\n\n{{frame a/bfs last}}\n") },
		func() { toggle("zh/3-three.md", "# 三\n\n{{frame a/bfs last}}\n") },
		func() { must(t, os.Remove(anyOutput())) },
		func() { must(t, os.Truncate(anyOutput(), 0)) },
	}
	c.rewritten(t, dir)
	rounds := 24
	if testing.Short() {
		rounds = 3
	}
	for round := range rounds {
		edits[round%len(edits)]()
		edits[random.IntN(len(edits))]()
		cold := t.TempDir()
		must(t, Build(c.course(), quiet(dir)))
		must(t, Build(c.course(), quiet(cold)))
		sameFolders(t, dir, cold)
	}
}

func TestALessonWithAnErrorLeavesTheSiteAlone(t *testing.T) {
	c, dir, good := newSmallCourse(), t.TempDir(), t.TempDir()
	c.rewritten(t, dir)
	c.rewritten(t, good)
	c.set("mazes/a.txt", "0 0 0\n")
	c.set("en/3-bad.md", "# Bad\n{{run a/nope}}")
	if err := Build(c.course(), quiet(dir)); err == nil {
		t.Error("the build passed")
	}
	sameFolders(t, dir, good)
}

func TestAnEditReadsCostlyNumbersBackOnlyWhileTheyAreOurs(t *testing.T) {
	c, dir, cold := newSmallCourse(), t.TempDir(), t.TempDir()
	c.set("en/3-three.md", "# Three\n\n{{chart 3}}\n")
	c.rewritten(t, dir)
	for _, spoilt := range []bool{false, true} {
		if c.set("en/3-three.md", fmt.Sprintln("# Three\n\n{{chart 3}}\n\nMore", spoilt)); spoilt {
			must(t, os.WriteFile(filepath.Join(dir, ".mazebook/cache/pictures/growth-3.json"), []byte("[]"), 0o666))
		}
		c.rewritten(t, dir)
		must(t, os.RemoveAll(cold))
		must(t, Build(c.course(), quiet(cold)))
		sameFolders(t, dir, cold)
	}
}
