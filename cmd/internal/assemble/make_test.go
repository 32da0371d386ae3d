package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

const checkout = "../../.."

func run(t *testing.T, program string, args ...string) string {
	t.Helper()
	output, err := exec.Command(program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, output)
	}
	return string(output)
}

// makeIn runs the Makefile, with dir in place of .bin.
func makeIn(t *testing.T, dir string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath("make"); err != nil && os.Getenv("CI") != "true" || runtime.GOOS == "windows" {
		t.Skip("needs make, and paths that it can take")
	}
	return run(t, "make", append([]string{"-C", checkout, "PROGRAM=" + dir + "/mazebook", "ENGINE=" + dir + "/overlay.json"}, args...)...)
}

func TestMakeRebuildsOnlyWhatAnEditReaches(t *testing.T) {
	dir := t.TempDir()
	for _, built := range []string{"overlay.json", "mazebook"} {
		must(t, os.WriteFile(filepath.Join(dir, built), nil, 0o666))
	}
	for file, want := range map[string]struct{ engine, program bool }{
		"lessons/en/index.md":          {false, false},
		"lessons/zh/words.yaml":        {false, false},
		"lessons/mazes/ring.txt":       {false, false},
		"lessons/programs/poj3984.cpp": {false, true},
		"solver/maze.go":               {true, true},
		"render/font/files/sans.otf":   {true, true},
		"go.mod":                       {true, true},
	} {
		plan := makeIn(t, dir, "--dry-run", "--what-if", file)
		if strings.Contains(plan, "assemble engine") != want.engine || strings.Contains(plan, "go build") != want.program {
			t.Errorf("after an edit to %s, make would run:\n%s", file, plan)
		}
	}
	if plan := makeIn(t, dir, "--dry-run", "CODE=cpp"); !strings.Contains(plan, `--code "cpp"`) {
		t.Errorf("with CODE=cpp, make would run:\n%s", plan)
	}
}

func TestTheProgramFromMakeHasTheEngineAndSeesEditedLessons(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the program")
	}
	top := t.TempDir()
	program, lessons, out := filepath.Join(top, ".bin", "mazebook"), filepath.Join(top, "lessons"), filepath.Join(top, "out")
	makeIn(t, filepath.Dir(program), program)
	if solved := run(t, program, "solve", "ring"); !strings.Contains(solved, "5×5") {
		t.Errorf("away from a checkout: %s", solved)
	}

	must(t, os.CopyFS(lessons, os.DirFS(checkout+"/lessons")))
	must(t, os.WriteFile(filepath.Join(lessons, "mazes", "ring.txt"), []byte("0 0 0\n"), 0o666))
	words, err := os.ReadFile(filepath.Join(lessons, "en", "words.yaml"))
	must(t, err)
	must(t, os.WriteFile(filepath.Join(lessons, "en", "words.yaml"), []byte(strings.ReplaceAll(string(words), "BFS", "Ripples")), 0o666))
	if said := run(t, program, "draw", "ring", "--algo", "bfs", "--out", out); !strings.Contains(said, "1×3") || strings.Contains(said, "make install") {
		t.Errorf("draw says: %s", said)
	}
	page, err := os.ReadFile(filepath.Join(out, "index.html"))
	must(t, err)
	if !strings.Contains(string(page), "Ripples") {
		t.Error("the report has the old words")
	}
	_, err = os.Stat(filepath.Join(out, "assets", "engine", "program.js"))
	must(t, err)
	run(t, program, "init", filepath.Join(top, "course"))
	if _, err := os.Stat(filepath.Join(top, "course", "lessons.go")); err == nil {
		t.Error("init copied the package's source")
	}
}
