//go:build linux

package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"mazebook/render/ink"
	"mazebook/render/raster"
	"mazebook/render/story"
	"mazebook/solver"
	"mazebook/solver/mazefile"
	"mazebook/solver/search"
)

// program is what `make` builds. `make bench` runs each benchmark once; they repeat what needs it.
const program = "../../.bin/mazebook"

type cost struct{ ms, megabytes float64 }

// measure gives the median time and the peak memory of a command. prepare runs before each try.
// Memory comes from GNU time: a child's own figure starts at the size of this process.
func measure(b *testing.B, tries int, prepare func(), stdin string, command ...string) cost {
	b.Helper()
	var costs []cost
	report := filepath.Join(b.TempDir(), "kilobytes")
	for range tries {
		prepare()
		run := exec.Command("time", append([]string{"-f", "%M", "-o", report}, command...)...)
		input, err := os.Open(cmp.Or(stdin, os.DevNull))
		must(b, err)
		var notes bytes.Buffer
		run.Stdin, run.Stderr = input, &notes
		start := time.Now()
		if err := run.Run(); err != nil {
			b.Fatalf("%v: %v\n%s", command, err, &notes)
		}
		elapsed := time.Since(start)
		input.Close()
		text, _ := os.ReadFile(report)
		kilobytes, err := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
		must(b, err)
		costs = append(costs, cost{elapsed.Seconds() * 1000, kilobytes / 1000})
	}
	slices.SortFunc(costs, func(x, y cost) int { return cmp.Compare(x.ms, y.ms) })
	return costs[tries/2]
}

func nothing() {}

func report(b *testing.B, metrics map[string]float64) {
	b.ReportMetric(0, "ns/op")
	for unit, value := range metrics {
		b.ReportMetric(value, unit)
	}
}

// randomMaze writes a seeded maze, as a judge would give it, whose corners are clear.
func randomMaze(b *testing.B, rows, cols, wallPercent int) (file string) {
	random, text := rand.New(rand.NewPCG(uint64(rows), 2)), fmt.Appendln(nil, rows, cols)
	for i := range rows * cols {
		symbol, along := byte('0'), i/cols+i%cols
		if random.IntN(100) < wallPercent && along > 3 && along < rows+cols-5 {
			symbol = '1'
		}
		if text = append(text, symbol, ' '); i%cols == cols-1 {
			text[len(text)-1] = '\n'
		}
	}
	file = filepath.Join(b.TempDir(), "random.txt")
	must(b, os.WriteFile(file, text, 0o666))
	return file
}

func BenchmarkSlide(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	b.Run("samples", func(b *testing.B) {
		var mazes []*story.Maze
		for _, name := range []string{"poj-3984", "ring", "rescue", "detour"} {
			maze, err := story.NewLibrary(story.BuiltIn).Maze(name)
			must(b, err)
			mazes = append(mazes, maze)
		}
		compareWithPlain(b, mazes...)
	})
	for _, size := range [][2]int{{9, 9}, {21, 37}, {100, 100}, {512, 512}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			file, err := os.Open(randomMaze(b, size[0], size[1], 25))
			must(b, err)
			defer file.Close()
			maze, err := story.ReadMaze(file, "random", mazefile.Options{})
			must(b, err)
			maze.Budget = 50_000
			compareWithPlain(b, maze)
		})
	}
}

// compareWithPlain lays out, draws, encodes and writes the English slides of all five algorithms.
// Plain gg gets every 25th of them.
func compareWithPlain(b *testing.B, mazes ...*story.Maze) {
	languages, err := story.LoadLanguages(story.BuiltIn, []string{"en"})
	must(b, err)
	view, dir := story.View{Kind: story.Slide, Language: languages[0]}, b.TempDir()
	var painter raster.Painter
	var plain raster.Plain
	var ours, theirs time.Duration
	var frames, sampled, ourBytes, theirBytes float64
	for _, maze := range mazes {
		for _, algorithm := range search.Basic {
			run := story.NewRun(maze, solver.Job{Algorithm: algorithm})
			for tick := range run.Ticks(run.Shown) {
				file, start := filepath.Join(dir, fmt.Sprint(frames)), cpuTime()
				data := painter.PNG(run.Scene(tick, view), ink.Light, run.Metadata(view.Language, tick))
				must(b, os.WriteFile(file, data, 0o666))
				ours, frames = ours+cpuTime()-start, frames+1
				if int(frames)%25 != 0 {
					continue
				}
				start = cpuTime()
				must(b, plain.Draw(run.Scene(tick, view), ink.Light).SavePNG(file+"-plain"))
				theirs, sampled = theirs+cpuTime()-start, sampled+1
				info, err := os.Stat(file + "-plain")
				must(b, err)
				ourBytes, theirBytes = ourBytes+float64(len(data)), theirBytes+float64(info.Size())
			}
		}
	}
	ms, plainMs := ours.Seconds()*1000/frames, theirs.Seconds()*1000/sampled
	report(b, map[string]float64{
		"ms": ms, "ms-plain": plainMs, "times-faster": plainMs / ms,
		"KB": ourBytes / sampled / 1000, "KB-plain": theirBytes / sampled / 1000, "%-bytes": 100 * ourBytes / theirBytes,
	})
}

// cpuTime is what this process has used. Unlike the clock, it does not count what else the machine does.
func cpuTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &now) // Linux has this clock
	return time.Duration(now.Nano())
}

func BenchmarkMake(b *testing.B) {
	lessons, out := filepath.Join(b.TempDir(), "lessons"), filepath.Join(b.TempDir(), "out")
	must(b, os.CopyFS(lessons, story.BuiltIn))
	build := func(tries, cores int, prepare func()) cost {
		return measure(b, tries, prepare, "", "env", "GOMAXPROCS="+strconv.Itoa(cores), "make", "-C", "../..", "LESSONS="+lessons, "OUT="+out)
	}
	edit := func(file string, change func(string) string) func() {
		return func() {
			text, err := os.ReadFile(filepath.Join(lessons, file))
			must(b, err)
			must(b, os.WriteFile(filepath.Join(lessons, file), []byte(change(string(text))), 0o666))
		}
	}
	empty := func() { must(b, os.RemoveAll(out)) }
	one, cold, same := build(3, 1, empty), build(3, 2, empty), build(9, 2, nothing)
	slowest := 0.0
	files, _ := fs.Glob(story.BuiltIn, "en/*.md")
	for _, file := range files {
		slowest = max(slowest, build(3, 2, edit(file, func(text string) string { return text + "\nMore.\n" })).ms)
	}
	maze := build(1, 2, edit("mazes/practice.txt", func(text string) string { return text + "0 1 1 1\n" }))
	report(b, map[string]float64{
		"ms-cold": cold.ms, "MB-cold": cold.megabytes, "ms-one-core": one.ms, "times-two-cores": one.ms / cold.ms, "ms-maze-edit": maze.ms,
		"ms-no-change": same.ms, "%-no-change": 100 * same.ms / cold.ms, "ms-prose-edit": slowest, "%-prose-edit": 100 * slowest / cold.ms,
	})
}

// BenchmarkTenfold builds ten copies of each lesson, each on its own copies of the mazes.
func BenchmarkTenfold(b *testing.B) {
	lessons := b.TempDir()
	must(b, os.CopyFS(lessons, story.BuiltIn))
	directive := regexp.MustCompile(`\{\{.*?\}\}`)
	mazeName := regexp.MustCompile(` (` + strings.Join(story.NewLibrary(story.BuiltIn).Names(), "|") + `)\b`)
	mazeName.Longest() // one name may begin another
	mazes, _ := fs.Glob(story.BuiltIn, "mazes/*")
	pages, _ := fs.Glob(story.BuiltIn, "*/*.md")
	for n := 1; n < 10; n++ {
		suffix := "-copy" + strconv.Itoa(n)
		for _, file := range append(mazes, pages...) {
			text, err := fs.ReadFile(story.BuiltIn, file)
			must(b, err)
			text = directive.ReplaceAllFunc(text, func(d []byte) []byte {
				if string(d) == "{{contents}}" {
					return nil
				}
				return mazeName.ReplaceAll(d, []byte("$0"+suffix))
			})
			must(b, os.WriteFile(filepath.Join(lessons, strings.Replace(file, ".", suffix+".", 1)), bytes.ReplaceAll(text, []byte("{{listing ring"+suffix), []byte("{{listing ring")), 0o666))
		}
	}
	c := measure(b, 1, nothing, "", program, "build", "--lessons", lessons, "--out", b.TempDir())
	report(b, map[string]float64{"ms": c.ms, "MB": c.megabytes})
}

// BenchmarkSolve races a student's C++. BASELINE names another program's source.
func BenchmarkSolve(b *testing.B) {
	judge := filepath.Join(b.TempDir(), "judge")
	must(b, exec.Command("c++", "-O2", "-o", judge, cmp.Or(os.Getenv("BASELINE"), "testdata/judge.cpp")).Run())
	for _, walls := range []int{0, 25} {
		b.Run(fmt.Sprintf("2000x2000-walls-%d%%", walls), func(b *testing.B) {
			file := randomMaze(b, 2000, 2000, walls)
			theirs, ours := measure(b, 15, nothing, file, judge), measure(b, 15, nothing, "", program, "solve", file, "--format", "poj")
			report(b, map[string]float64{"ms": ours.ms, "MB": ours.megabytes, "ms-c++": theirs.ms, "MB-c++": theirs.megabytes, "times-faster": theirs.ms / ours.ms})
		})
	}
}

func BenchmarkCommand(b *testing.B) {
	files := strings.NewReplacer("MEDIUM", randomMaze(b, 21, 37, 25), "LARGE", randomMaze(b, 512, 512, 25), "HUGE", randomMaze(b, 4096, 4096, 25))
	commands := []string{
		"solve ring", "solve open-5x5 --algo backtrack --format arrows", "solve HUGE --format json", "solve HUGE --algo path-dfs",
		"draw ring --out OUT", "draw MEDIUM --out OUT", "draw LARGE --out OUT", "init OUT",
		"export LARGE --steps key --as pptx --out OUT", "export HUGE --steps key --as pptx --out OUT", "export MEDIUM --steps 1-1000 --as pptx --out OUT",
		"export ring --steps 15 --as png --out OUT", "export ring --steps 15 --as svg --out OUT",
		"lecture bfs --as pptx --out OUT", "lecture comparison --as pptx --out OUT", "lecture mistakes --as beamer --out OUT",
		"generate --size 21x37 --seed 1", "generate --size 2000x2000 --seed 1", "solve HUGE --algo dijkstra --format json", "solve HUGE --algo a-star --diagonal --format json",
		"homework --algo bfs --size 8x8 --count 40 --out OUT", "homework --algo backtrack --size 6x6 --count 200 --out OUT",
	}
	for _, format := range []string{"pptx", "pdf", "beamer", "marp", "gif", "sheet"} {
		commands = append(commands, "export rescue --algo backtrack --steps 1-100 --out OUT --as "+format)
	}
	for _, command := range commands {
		b.Run(strings.ReplaceAll(command, " --out OUT", ""), func(b *testing.B) {
			out := filepath.Join(b.TempDir(), "out")
			arguments := strings.Fields(program + " " + strings.ReplaceAll(files.Replace(command), "OUT", out))
			c := measure(b, 3, func() { must(b, os.RemoveAll(out)) }, "", arguments...)
			report(b, map[string]float64{"ms": c.ms, "MB": c.megabytes})
		})
	}
}
