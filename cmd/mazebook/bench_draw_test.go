//go:build linux

package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mazebook/solver"
)

// corridorMaze writes the largest maze, with one path through all of its open cells.
func corridorMaze(b *testing.B) (file string) {
	open, wall := strings.Repeat(".", solver.MaxSide)+"\n", strings.Repeat("#", solver.MaxSide-1)
	bend := open + wall + ".\n" + open + "." + wall + "\n"
	file = filepath.Join(b.TempDir(), "corridor.txt")
	must(b, os.WriteFile(file, []byte(strings.Repeat(bend, solver.MaxSide/4-1)+open+wall+".\n"+open+wall+".\n"), 0o666))
	return file
}

func megabytesIn(b *testing.B, dir string) (total float64) {
	must(b, filepath.WalkDir(dir, func(_ string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			total += float64(info.Size()) / 1e6
		}
		return err
	}))
	return total
}

// BenchmarkWritten weighs what the commands write. A 1000×1000 drawing should be under 60 MB,
// the corridor should need under 1,500 MB of memory, and the pack must be at most 20 MB.
func BenchmarkWritten(b *testing.B) {
	for _, c := range []struct {
		name, out string
		arguments []string
	}{
		{"draw-10x10", "", []string{"draw", randomMaze(b, 10, 10, 25)}},
		{"draw-1000x1000", "", []string{"draw", randomMaze(b, 1000, 1000, 25)}},
		{"draw-1000x1000-spread", "", []string{"draw", randomMaze(b, 1000, 1000, 25), "--max-frames", "500"}},
		{"draw-corridor", "", []string{"draw", corridorMaze(b)}},
		{"pack", "book.zip", []string{"pack"}},
	} {
		b.Run(c.name, func(b *testing.B) {
			dir := b.TempDir()
			spent := measure(b, 1, nothing, "", append(append([]string{program}, c.arguments...), "--out", filepath.Join(dir, c.out))...)
			report(b, map[string]float64{"ms": spent.ms, "MB": spent.megabytes, "MB-written": megabytesIn(b, dir)})
		})
	}
}
