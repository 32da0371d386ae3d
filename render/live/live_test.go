package live

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mazebook/render/code"
	"mazebook/render/ink"
	"mazebook/render/story"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newEngine(t testing.TB) *Engine {
	t.Helper()
	languages, err := story.LoadLanguages(story.BuiltIn, nil)
	must(t, err)
	run, err := story.NewLibrary(story.BuiltIn).Run("poj-3984/bfs")
	must(t, err)
	site := NewSite(languages, ink.Light, code.All())
	site.AddRun(run)
	site.AddRun(story.NewRun(story.Puzzle()))
	text, err := json.Marshal(site)
	must(t, err)
	var sent Site
	must(t, json.Unmarshal(text, &sent))
	return New(&sent)
}

func ask[T any](t testing.TB, e *Engine, request, attachment string) (answer T) {
	t.Helper()
	reply, err := e.Answer([]byte(request), []byte(attachment))
	must(t, err)
	must(t, json.Unmarshal(reply.JSON, &answer))
	return answer
}

func TestAChangeIsToldAgainstTheRunBefore(t *testing.T) {
	e := newEngine(t)
	const ends = "&start=0,0&goal=0,2&algo="
	for _, c := range [][3]string{
		{"poj-3984/bfs", "maze=..." + ends + "bfs", "8 moves, now 2"},
		{"maze=...-..." + ends + "bfs", "maze=...-.x." + ends + "bfs", "2 moves, as before"},
		{"maze=..." + ends + "bfs", "maze=.x." + ends + "bfs", "2 moves; now no path"},
		{"maze=..." + ends + "bfs", "maze=.9." + ends + "bfs", "2 moves; now 2 moves, cost 10"},
		{"maze=..." + ends + "bfs", "maze=.x.-..." + ends + "stack-dfs,bfs", "Stack DFS: 4 moves. BFS: 2 moves, now 4."},
		{"", "maze=...-..." + ends + "backtrack", "4 paths, the shortest of 2 moves"},
		{"", "maze=...-..." + ends + "backtrack&budget=4", "cut short after 4 calls"},
		{"", "maze=.x.-.x." + ends + "no-marks", "stopped, as it shows no sign of ending"},
	} {
		if got := ask[RunInfo](t, e, fmt.Sprintf(`{"op": "run", "before": %q, "run": %q}`, c[0], c[1]), "").Change; got != c[2] {
			t.Errorf("%s after %s: %q, want %q", c[1], c[0], got, c[2])
		}
	}
}

func TestASavedMazeReadsBack(t *testing.T) {
	e := newEngine(t)
	for _, setup := range []string{
		ask[Reading](t, e, `{"op": "generate", "shape": "loops", "rows": 5, "cols": 7, "seed": 3, "costs": true}`, "").Setup,
		"maze=..x-...&start=1,0&goal=0,1&diagonal=1&name=a",
		"maze=..-..&start=0,0&goal=1,1&fences=10-00&name=b",
	} {
		file := ask[MazeFile](t, e, fmt.Sprintf(`{"op": "text", "run": %q}`, setup), "")
		if got := ask[Reading](t, e, fmt.Sprintf(`{"op": "read", "name": %q, "flags": %q}`, file.Name, file.Flags), file.Text).Setup; got != setup {
			t.Errorf("%s came back as %s", setup, got)
		}
	}
}

func TestABadRequestGetsItsCause(t *testing.T) {
	e := newEngine(t)
	for request, cause := range map[string]string{
		`{"op": "still", "kind": "tree", "lang": "zh", "run": "` + longRun + `"}`: "树",
		`{"op": "dance"}`:                                               "dance",
		`{"op": "run", "lang": "x"}`:                                    `"x"`,
		`{"op": "run", "run": "maze=..&start=0,0&goal=0,1"}`:            "algorithm",
		`{"op": "frame", "run": "poj-3984/bfs", "view": "wide"}`:        "wide",
		`{"op": "frame", "run": "poj-3984/bfs", "theme": "pink"}`:       "pink",
		`{"op": "frame", "run": "poj-3984/bfs", "format": "jpeg"}`:      "jpeg",
		`{"op": "still", "run": "poj-3984/bfs", "kind": "oil"}`:         "oil",
		`{"op": "file", "name": "frames/poj-3984/bfs/figure/0046.png"}`: "0046",
		`{"op": "file", "name": "frames/ring/bfs/figure/0001.png"}`:     "ring",
		`{"op": "text", "run": "digits/backtrack"}`:                     "puzzle",
		`{"op": "table", "run": "digits/backtrack"}`:                    "puzzle",
	} {
		if _, err := e.Answer([]byte(request), nil); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", request, err)
		}
	}
}

const longRun = "maze=......-......-......-......-......&start=0,0&goal=4,5&algo=backtrack,bfs&budget=6000"

func TestTheCursorGivesTheSameTicksInAnyOrder(t *testing.T) {
	e := newEngine(t)
	s, err := e.searched(longRun)
	must(t, err)
	step := 1
	rapid.Check(t, func(t *rapid.T) {
		step += rapid.OneOf(rapid.IntRange(-2, 2), rapid.IntRange(-2*keptTicks, 2*keptTicks), rapid.IntRange(-2*stretch, 2*stretch)).Draw(t, "move")
		step = min(max(step, 1), s.run.Steps)
		view := story.View{Language: e.languages["en"]}
		if got := s.cursor.at(step); got.Step != step || !reflect.DeepEqual(s.run.Scene(got, view), s.run.Scene(s.run.At(step), view)) {
			t.Fatalf("step %d differs", step)
		}
	})
}

func TestSteppingSeldomSearchesAgain(t *testing.T) {
	s, err := newEngine(t).searched(longRun)
	must(t, err)
	const steps = 2 * stretch
	for step := 1; step <= steps; step++ {
		s.cursor.at(step)
	}
	for step := steps; step > steps-10*keptTicks; step-- {
		s.cursor.at(step)
	}
	if s.cursor.searches > 2+10 {
		t.Errorf("%d searches", s.cursor.searches)
	}
}

func TestAPastedPathIsJudgedAndDrawn(t *testing.T) {
	e := newEngine(t)
	const request = `{"op": "judge", "run": "maze=...-.x.&start=1,0&goal=1,2"}`
	if got := ask[Judgement](t, e, request, "(1,0)->(1,1)->(1,2)"); got.Right || !strings.Contains(got.Message, "wall at (1, 1)") || got.Width == 0 {
		t.Errorf("through the wall: %+v", got)
	}
	if got := ask[Judgement](t, e, request, "[(1,0), (0,0), (0,1), (0,2), (1,2)]"); !got.Right {
		t.Errorf("round it: %+v", got)
	}
}

func TestEveryGridOfAFrameLiesInItsPanel(t *testing.T) {
	frame := ask[Frame](t, newEngine(t), `{"op": "frame", "step": 3, "run": "maze=...-...&start=0,0&goal=1,2&algo=compare"}`, "")
	if len(frame.Grids) != 3 || len(frame.Panels) != 3 || len(frame.Counts) != 3 {
		t.Fatalf("%+v", frame)
	}
	rect := func(b Box) image.Rectangle { return image.Rect(b.X, b.Y, b.X+b.Width, b.Y+b.Height) }
	for i, grid := range frame.Grids {
		if !rect(grid).In(rect(frame.Panels[i])) || grid.Width*2 != grid.Height*3 {
			t.Errorf("the grid is %v in %v", grid, frame.Panels[i])
		}
	}
}

func anySetup(t *rapid.T) string {
	rows, cols := rapid.IntRange(1, 5).Draw(t, "rows"), rapid.IntRange(1, 5).Draw(t, "cols")
	grid := func(symbols string) []byte {
		cells := rapid.SliceOfN(rapid.SampledFrom([]byte(symbols)), rows*cols, rows*cols).Draw(t, "cells")
		return bytes.Join(slices.Collect(slices.Chunk(cells, cols)), []byte("-"))
	}
	cells, ends := grid(rapid.SampledFrom([]string{"..x", "119x"}).Draw(t, "symbols")), ""
	for _, end := range []string{"start", "goal"} {
		row, col := rapid.IntRange(0, rows-1).Draw(t, "row"), rapid.IntRange(0, cols-1).Draw(t, "col")
		cells[row*(cols+1)+col], ends = '.', ends+fmt.Sprintf("&%s=%d,%d", end, row, col)
	}
	var algorithms []string
	for _, algorithm := range rapid.SliceOfN(rapid.SampledFrom(story.Teachable), 1, 4).Draw(t, "algorithms") {
		algorithms = append(algorithms, algorithm.ID)
	}
	kind := rapid.SampledFrom([]string{"", "&diagonal=1", "&fences=" + string(grid("00123"))}).Draw(t, "kind")
	return "maze=" + string(cells) + ends + kind + "&budget=2000&algo=" + strings.Join(algorithms, ",")
}

// A panic would cost the page its worker.
func TestAnySetupIsDrawnAndNoQuestionPanics(t *testing.T) {
	e := newEngine(t)
	rapid.Check(t, func(t *rapid.T) {
		about := fmt.Sprintf(`{"run": %q, "before": "poj-3984/bfs", "format": "svg", "step": %d, "lang": %q, `,
			anySetup(t), rapid.IntRange(0, 40).Draw(t, "step"), rapid.SampledFrom([]string{"en", "zh"}).Draw(t, "language"))
		for question, mayRefuse := range map[string]bool{
			`"run"`: false, `"table"`: false, `"text"`: false, `"judge"`: false, `"quiz"`: true,
			`"frame"`: false, `"frame", "view": "slide", "code": "java"`: false, `"frame", "view": "large"`: false,
			`"still", "kind": "maze"`: false, `"still", "kind": "tree"`: true, `"still", "kind": "summary"`: true,
		} {
			if _, err := e.Answer([]byte(about+`"op": `+question+"}"), []byte("0,0 0,1 -1,9")); err != nil && !mayRefuse {
				t.Fatalf("%s: %v", question, err)
			}
		}
	})
}
