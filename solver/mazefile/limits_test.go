package mazefile_test

import (
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"mazebook/solver"
	"mazebook/solver/mazefile"
)

const mib = 1 << 20

type endless struct{}

func (endless) Read(buffer []byte) (int, error) {
	for i := range buffer {
		buffer[i] = '0'
	}
	return len(buffer), nil
}

func readCountingBytes(r io.Reader) (allocated int, err error) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, _, err = mazefile.Load(r, "m.txt", mazefile.Options{})
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc), err
}

// racing reports whether the race detector is on. It empties regexp's pools at random, which inflates the count.
func racing() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

func TestEndlessInputIsRefused(t *testing.T) {
	allocated, err := readCountingBytes(endless{})
	if err == nil || !strings.Contains(err.Error(), "64 MiB") || allocated > 70*mib {
		t.Errorf("got %v after allocating %d MiB", err, allocated/mib)
	}
}

func TestFailedReadIsReported(t *testing.T) {
	broken := io.MultiReader(strings.NewReader("00\n00\n"), iotest.ErrReader(io.ErrClosedPipe))
	if _, _, err := mazefile.Load(broken, "m.txt", mazefile.Options{}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func TestLargestMaze(t *testing.T) {
	maze, _, err := read(strings.Repeat(strings.Repeat("0", solver.MaxSide)+"\n", solver.MaxSide), mazefile.Options{})
	if err != nil || maze.Rows != solver.MaxSide || maze.Cols != solver.MaxSide {
		t.Errorf("got %v", err)
	}
}

func TestMemoryFollowsTheInput(t *testing.T) {
	many := func(text string) string { return strings.Repeat(text, 2*mib/len(text)) }
	for name, test := range map[string]struct{ text, want string }{
		"one row too many":    {strings.Repeat("0\n", solver.MaxSide+1), "more than 4096 rows"},
		"one column too many": {strings.Repeat("0", solver.MaxSide+1), "more than 4096 columns"},
		"many rows":           {many("0\n"), "more than 4096 rows"},
		"giant line":          {many("0 "), "more than 4096 columns"},
		"giant last line":     {"0\n0\n0\n" + many("0"), "more than 4096 columns"},
		"giant header":        {"999999999 999999999\nS#\n G", "header"},
		"many open rows":      {"S#" + many("\n") + "#G", "more than 4096 rows"},
		"many lists":          {many("[0],"), "more than 4096 rows"},
		"many strings":        {"[" + many(`"..",`) + "]", "more than 4096 rows"},
		"nesting":             {many("["), "nested"},
		"many blank lines":    {"0" + many("\n") + "0", ""},
		"many comments":       {many("// no\n") + "[[0],[0]]", ""},
		"many rows of posts":  {"+-+\n" + many("| |\n+-+\n"), "more than 4096 rows"},
		"many posts":          {many("+-") + "+\n| |\n+-+", "more than 4096 columns"},
		"far cell in a table": {"cell,E,W,N,S\n(4096,4096),0,0,0,0", "lists 1 cell"},
		"giant title":         {many("maze ") + "\n00", ""},
	} {
		t.Run(name, func(t *testing.T) {
			allocated, err := readCountingBytes(strings.NewReader(test.text))
			if (err == nil) != (test.want == "") || err != nil && !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want %q", err, test.want)
			}
			if allocated > 16*mib && !racing() {
				t.Errorf("allocated %d MiB", allocated/mib)
			}
		})
	}
}

func BenchmarkRead2000(b *testing.B) {
	const side = 2000
	random := rand.New(rand.NewPCG(1, 2))
	maze := solver.OpenMaze(side, side)
	for index := 1; index < side*side-1; index++ {
		maze.Walls[index] = random.IntN(3) == 0
	}
	text := "2000 2000\n" + strings.Join(rowsOf(maze, symbols{wall: "1", open: "0"}, " "), "\n")
	name := filepath.Join(b.TempDir(), "m.txt")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		b.Fatal(err)
	}
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		file, err := os.Open(name)
		if err == nil {
			_, _, err = mazefile.Load(file, name, mazefile.Options{})
		}
		if err = errors.Join(err, file.Close()); err != nil {
			b.Fatal(err)
		}
	}
}
