//go:build unix

package main

import (
	"bytes"
	"crypto/sha256"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// snapshot sums every file under dir, and lists its folders.
func snapshot(t *testing.T, dir string) map[string][sha256.Size]byte {
	t.Helper()
	sums := map[string][sha256.Size]byte{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		content, _ := os.ReadFile(filepath.Join(dir, name)) // a folder has none
		sums[name] = sha256.Sum256(content)
		return err
	}))
	return sums
}

type course struct {
	t    *testing.T
	dir  string
	cold map[string][sha256.Size]byte
}

func newCourse(t *testing.T, lesson string) course {
	c := course{t: t, dir: t.TempDir()}
	must(t, os.Mkdir(filepath.Join(c.dir, "en"), 0o777))
	must(t, os.WriteFile(filepath.Join(c.dir, "en", "m.txt"), []byte("0 0\n0 0\n"), 0o666))
	must(t, os.WriteFile(filepath.Join(c.dir, "en", "a.md"), []byte("# A\n"+lesson), 0o666))
	out := t.TempDir()
	must(t, c.build(out).Run())
	c.cold = snapshot(t, out)
	return c
}

func (c course) build(out string) *exec.Cmd {
	return exec.Command("mazebook", "build", "--lessons", c.dir, "--out", out)
}

// expectNothingHalfWritten allows anything under a hidden name.
func (c course) expectNothingHalfWritten(out string) {
	c.t.Helper()
	for name, sum := range snapshot(c.t, out) {
		if path.Base(name)[0] != '.' && name[0] != '.' && sum != c.cold[name] {
			c.t.Errorf("%s is not as a finished build has it", name)
		}
	}
}

func (c course) expectRecovery(out string) {
	c.t.Helper()
	if output, err := c.build(out).CombinedOutput(); err != nil || !maps.Equal(snapshot(c.t, out), c.cold) {
		c.t.Errorf("the next build differs from a cold one: %v %s", err, output)
	}
}

// interrupt signals the build once its journal has begun so many files. It reports whether the signal ended it.
func interrupt(t *testing.T, build *exec.Cmd, out string, files int, signal syscall.Signal) bool {
	must(t, build.Start())
	done := make(chan error, 1)
	go func() { done <- build.Wait() }()
	for {
		select {
		case err := <-done:
			return err != nil
		case <-time.After(200 * time.Microsecond):
			if journal, _ := os.ReadFile(filepath.Join(out, ".mazebook", "journal")); bytes.Count(journal, []byte("\n")) > files {
				_ = build.Process.Signal(signal) // it may just have finished
			}
		}
	}
}

func TestAKilledBuildSpoilsNothing(t *testing.T) {
	c, other := newCourse(t, "{{run m/bfs}}"), newCourse(t, "{{run m/path-dfs}}")
	killed := 0
	for i, files := range []int{1, 3, 9, 17, 26, 33, 40} {
		out, signal := t.TempDir(), []syscall.Signal{syscall.SIGKILL, syscall.SIGINT}[i%2]
		if interrupt(t, c.build(out), out, files, signal) {
			killed++
		}
		c.expectNothingHalfWritten(out)
		if i%3 == 0 {
			other.expectRecovery(out) // the lessons may change before the next build
		} else {
			c.expectRecovery(out)
		}
	}
	if killed == 0 {
		t.Error("every build finished before it was killed")
	}
}

// A limit on the size of files makes a write fail half way, as a full disk does.
func TestAFailedWriteSpoilsNothing(t *testing.T) {
	c, out := newCourse(t, "{{run m/path-dfs}}"), t.TempDir()
	limited := exec.Command("sh", append([]string{"-c", `ulimit -f 40 && exec "$@"`, "sh"}, c.build(out).Args...)...)
	if output, err := limited.CombinedOutput(); err == nil || !strings.Contains(string(output), "can't write "+out) {
		t.Errorf("got %v: %s", err, output)
	}
	c.expectNothingHalfWritten(out)
	c.expectRecovery(out)
}

func TestTwoBuildsShareAFolder(t *testing.T) {
	c, other, out := newCourse(t, "{{run m/bfs}}"), newCourse(t, "{{run m/stack-dfs}}"), t.TempDir()
	first := c.build(out)
	must(t, first.Start())
	must(t, other.build(out).Run())
	must(t, first.Wait())
	if got := snapshot(t, out); !maps.Equal(got, c.cold) && !maps.Equal(got, other.cold) {
		t.Error("the folder is a mixture of the two")
	}
}
