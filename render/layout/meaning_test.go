package layout_test

import (
	"flag"
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"mazebook/render/code"
	"mazebook/render/ink"
	"mazebook/render/story"
	"mazebook/solver"
	"mazebook/solver/mazetest"
	"mazebook/solver/search"
)

var update = flag.Bool("update", false, "rewrite the files in testdata; read the changes before you keep them")

func golden(t *testing.T, name, got string) {
	t.Helper()
	file := "testdata/" + name + ".txt"
	if *update {
		if err := os.WriteFile(file, []byte(got), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(file); err != nil || string(want) != got {
		t.Errorf("%s differs (%v); now it would be\n%s", file, err, got)
	}
}

func TestSlidesSayWhatTheyDid(t *testing.T) {
	var all string
	for _, frame := range []string{
		"poj-3984/bfs 15", "wave/bfs 28", "poj-3984/bfs walk-back-2", "poj-3984/stack-dfs goal", "pocket/path-dfs dead-end", "rescue/backtrack undo",
		"rescue/backtrack path", "sealed/bfs last", "corner/bfs add-3", "rooms/bfs 14", "ford/dijkstra 6", "marsh/a-star cheaper", "ford/bfs last",
	} {
		reference, name, _ := strings.Cut(frame, " ")
		run := sample(t, reference)
		step, err := run.Step(name)
		if err != nil {
			t.Fatal(err)
		}
		all += "== " + frame + "\n" + read(run.Scene(run.At(step), views(t)[0]), run.Maze.Maze).text(run.Maze.Maze) + "\n"
	}
	golden(t, "slides", all)
}

func TestTablesAndDiffsSayWhatTheyDid(t *testing.T) {
	var all string
	for _, reference := range []string{"tiny/stack-dfs", "tiny/bfs", "tiny/path-dfs-drul", "loop/backtrack", "ford/dijkstra"} {
		trace := views(t)[0].Language.Trace(sample(t, reference))
		all += "== " + reference + "\n"
		for _, row := range append([][]string{trace.Head}, trace.Rows...) {
			all += strings.Join(row, " | ") + "\n"
		}
	}
	right, rightErr := code.Find("bfs", code.Go)
	wrong, wrongErr := code.Find("mark-late", code.Go)
	if rightErr != nil || wrongErr != nil {
		t.Fatal(rightErr, wrongErr)
	}
	all += "== diff mark-late\n"
	for _, line := range code.Diff(right, wrong) {
		all += map[[2]bool]string{{}: "       ", {true, false}: "right: ", {false, true}: "wrong: "}[[2]bool{line.Right, line.Wrong}] + code.Line{Tokens: line.Tokens}.Text() + "\n"
	}
	golden(t, "tables", all)
}

// litCode is what some lit line must say, in Go, at each kind of step.
var litCode = map[solver.Anchor]string{
	solver.AtStart: ".Push(start", solver.AtPush: ".Push(next", solver.AtCheaper: "IsCheaper", solver.AtPop: ".Pop()", solver.AtGoal: "cell == goal",
	solver.AtFound: "found.Add", solver.AtTrail: "cell := goal", solver.AtHop: "cell = ", solver.AtEnd: "return", solver.AtNoPath: "return",
}

func TestEverySlideShowsWhatAPlainSearchDid(t *testing.T) {
	view, seen := views(t)[0], map[string]int{}
	for seed := range uint64(120) {
		random := rand.New(rand.NewPCG(seed, 3))
		maze := &story.Maze{Maze: mazetest.Random(random, 4), Name: "random", Budget: 60}
		for _, algorithm := range search.All {
			run := story.NewRun(maze, solver.Job{Algorithm: algorithm, Order: solver.Orders()[random.IntN(24)]})
			if !run.Complete() {
				continue
			}
			job := run.Searches[0].Job
			steps := mazetest.Replay(job)
			for tick := range run.Ticks(run.Shown) {
				got := read(run.Scene(tick, view), maze.Maze)
				if wrong := contradiction(got, steps[tick.Step-1], job); wrong != "" {
					t.Fatalf("seed %d, %s, step %d: %s\n%s", seed, algorithm.ID, tick.Step, wrong, got.text(maze.Maze))
				}
				seen["arrows"], seen["crosses"], seen["labels"] = seen["arrows"]+len(got.arrows), seen["crosses"]+len(got.crosses), seen["labels"]+len(got.labels)
			}
		}
	}
	if min(seen["arrows"], seen["crosses"], seen["labels"]) < 1000 {
		t.Errorf("too little was read: %v", seen)
	}
}

func contradiction(got reading, want mazetest.Step, job solver.Job) string {
	a := job.Algorithm
	if a.Links == solver.ParentLinks && !maps.Equal(got.arrows, want.Parents) {
		return fmt.Sprint("the parents are ", want.Parents)
	}
	labels := map[solver.Cell]string{}
	for cell, distance := range want.Distances {
		if labels[cell] = strconv.Itoa(distance); a.Labels == solver.EstimateLabels {
			labels[cell] += "+" + strconv.Itoa(want.Estimates[cell])
		}
	}
	if a.Labels != solver.MarkLabels && !maps.Equal(got.labels, labels) {
		return fmt.Sprint("the labels are ", labels)
	}
	if !slices.EqualFunc(got.crosses, want.Refused, func(at image.Point, refusal solver.Refusal) bool {
		off := at.Sub(image.Pt(want.Examined.Col+refusal.Cell.Col, want.Examined.Row+refusal.Cell.Row).Mul(100))
		return off.In(image.Rect(-70, -70, 70, 70)) // of the border between them
	}) {
		return fmt.Sprint("the refusals are ", want.Refused)
	}
	for i, marked := range want.Marks {
		cell := job.Maze.CellAt(i)
		if fill := got.fills[cell]; fill == ink.Answer && want.Anchor == solver.AtEnd {
			continue // backtracking has unmarked its answer by now
		} else if (fill == ink.Wall) != job.Maze.Walls[i] || marked != slices.Contains([]ink.Ink{ink.Done, ink.Waiting, ink.Current, ink.Answer}, fill) {
			return fmt.Sprint(cell, " is marked: ", marked)
		}
	}
	if over := want.Anchor == solver.AtEnd || want.Anchor == solver.AtNoPath; !over && !holds(got.entries, want, a) {
		return fmt.Sprint("the container holds ", want.Held)
	}
	if !slices.ContainsFunc(got.listing, func(line string) bool { return line[0] != ' ' && strings.Contains(line, litCode[want.Anchor]) }) {
		return "no lit line has " + litCode[want.Anchor]
	}
	return ""
}

// holds compares the entries in view, where "+3" stands for three that are left out.
func holds(entries []string, want mazetest.Step, a *solver.Algorithm) bool {
	place := 0
	for i, entry := range entries {
		if skipped, err := strconv.Atoi(entry); err == nil {
			turns := a.Labels == solver.DistanceLabels && want.Distances[want.Held[max(0, place-1)]] != want.Distances[want.Held[min(len(want.Held)-1, place+skipped)]]
			if place += skipped; turns {
				return false // the place where d turns into d + 1 must be in view
			}
			continue
		}
		if place == len(want.Held) { // a stack still shows what has just left the path
			return i == len(entries)-1 && want.Anchor == solver.AtPop && a.Container.HoldsPath() && entry == want.Cell.String()
		}
		if place++; entry != want.Held[place-1].String() {
			return false
		}
	}
	return place == len(want.Held)
}
