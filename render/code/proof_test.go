package code

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mazebook/lessons"
	"mazebook/solver"
	"mazebook/solver/judge"
	"mazebook/solver/mazefile"
	"mazebook/solver/mistakes"
	"mazebook/solver/search"
)

// The limits cut endless and very long runs. The puzzle's lies past its first solution.
const (
	probeLimit       = 2000
	puzzleProbeLimit = 80_000
)

var (
	stepAnchors = []solver.Anchor{solver.AtStart, solver.AtPush, solver.AtCheaper, solver.AtPop, solver.AtGoal,
		solver.AtFound, solver.AtTrail, solver.AtHop, solver.AtEnd, solver.AtNoPath}
	lastAnchors = []solver.Anchor{solver.AtEnd, solver.AtNoPath}
)

// step is what the Go record says of a step.
type step struct {
	anchor solver.Anchor
	cell   solver.Cell
}

// claim is that a program, given some input, runs the lines that the book lights, and prints the book's answer.
type claim struct {
	trial
	id       string
	source   source
	listings []string
	steps    []step
	limit    int
	answer   string
}

// TestTheLitLinesAreThoseThatRun is the proof behind every listing and every sample output.
func TestTheLitLinesAreThoseThatRun(t *testing.T) {
	for _, language := range Languages {
		t.Run(language.String(), func(t *testing.T) {
			t.Parallel()
			claims := allClaims(language)
			var trials []*trial
			for _, c := range claims {
				trials = append(trials, &c.trial)
			}
			runAll(t, language, trials)
			for _, anchor := range slices.Concat(stepAnchors, []solver.Anchor{solver.AtCrash}) {
				has := func(c *claim) bool {
					return slices.ContainsFunc(c.steps, func(s step) bool { return s.anchor == anchor })
				}
				if language != Go && !slices.ContainsFunc(claims, has) {
					t.Errorf("no maze makes a step at %s", anchor)
				}
			}
			failed := map[string]bool{}
			for _, c := range claims {
				if err := c.check(language); err != nil && !failed[c.id] {
					failed[c.id] = true
					t.Errorf("%s on\n%s%v", c.id, c.input, err)
				}
			}
		})
	}
}

func allClaims(language Language) (claims []*claim) {
	add := func(id string, listings []string, watched []solver.Anchor, limit int) func(input, answer string, steps []step) {
		s := must(program(id, language))
		text := must(Source(id, language)) // Go's listings are the recorded code itself
		if language != Go && watched != nil {
			text = s.probed(language, limit, watched)
		}
		return func(input, answer string, steps []step) {
			if language == Go || watched == nil {
				steps = nil
			}
			claims = append(claims, &claim{trial{program: text, input: input}, id, s, listings, steps, limit, answer})
		}
	}
	addSearch := func(id string, job solver.Job, listings []string, watched []solver.Anchor) {
		on := add(id, listings, watched, probeLimit)
		for i, maze := range testMazes(job.Algorithm) {
			job.Maze = maze
			// Only a probe can stop an endless program, or show where one crashes.
			if job.Solve().Ending == solver.Finished || language != Go {
				on(inputOf(maze, i%2 == 1), Output(job), stepsOf(job))
			}
		}
	}
	for _, algorithm := range slices.Concat(search.All, mistakes.All) {
		addSearch(algorithm.ID, solver.Job{Algorithm: algorithm}, algorithm.Listings, stepAnchors)
		if id := algorithm.ID + exhaustEnding; algorithm.CanExhaust {
			addSearch(id, solver.Job{Algorithm: algorithm, Exhaust: true}, append([]string{id}, algorithm.Listings[1:]...), stepAnchors)
		}
	}
	if language != Go {
		addSearch("bfs-ring", solver.Job{Algorithm: search.BFS}, search.BFS.Listings, stepAnchors)
	}
	if language == CPP {
		addSearch("array-stack", solver.Job{Algorithm: search.StackDFS}, nil, nil)
	}

	graph, diagonal, regions := add("graph-bfs", nil, nil, 0), add("bfs-diagonal", nil, nil, 0), add("regions", nil, nil, 0)
	for i, maze := range testMazes(search.BFS) {
		regions(inputOf(maze, i%2 == 1), fmt.Sprintln(countRegions(*maze)), nil)
		graph(GraphInput(maze), GraphOutput(maze), nil)
		maze.Diagonal = true
		graph(GraphInput(maze), GraphOutput(maze), nil)
		diagonal(inputOf(maze, i%2 == 1), Output(solver.Job{Algorithm: search.BFS, Maze: maze}), nil)
	}

	on := add("poj3984", []string{"list-recursively"}, lastAnchors, probeLimit)
	random := rand.New(rand.NewPCG(3984, 2))
	for range 20 {
		job := solver.Job{Algorithm: search.BFS, Maze: scatterWalls(random, solver.OpenMaze(5, 5))}
		steps := stepsOf(job)
		on(string(judge.POJ.Input(job.Maze)), Output(job), steps[len(steps)-1:])
	}

	// The puzzle has two million steps: one copy shows the opening, and another the last.
	result := search.Digits.Run()
	var steps []step
	for state := range search.Digits.Trace(slices.Values(append(slices.Collect(solver.FirstSteps(puzzleProbeLimit/2)), result.Steps))) {
		steps = append(steps, step{state.Anchor, solver.Cell{Col: state.Digit}})
	}
	add("digits", []string{"digits"}, lastAnchors, probeLimit)("", PuzzleOutput(result), steps[len(steps)-1:])
	if language != Go {
		add("digits", []string{"digits"}, stepAnchors, puzzleProbeLimit)("", "", steps)
	}
	return claims
}

// countRegions counts the open cells that have no path to an earlier one.
func countRegions(maze solver.Maze) int {
	var firsts []solver.Cell
	for i, wall := range maze.Walls {
		maze.Start = maze.CellAt(i)
		if !wall && !slices.ContainsFunc(firsts, func(first solver.Cell) bool {
			maze.Goal = first
			return solver.Job{Algorithm: search.BFS, Maze: &maze}.Solve().Path != nil
		}) {
			firsts = append(firsts, maze.Start)
		}
	}
	return len(firsts)
}

func stepsOf(job solver.Job) (steps []step) {
	for state := range job.Trace(solver.FirstSteps(probeLimit + 1)) {
		steps = append(steps, step{state.Anchor, state.Cell})
	}
	return steps
}

func (c *claim) check(language Language) error {
	r := c.source.readReport(c.output)
	for i, step := range c.steps {
		lit := litLines(c.listings, language, step.anchor)
		cutShort := r.probes == c.limit && len(r.lines) < len(lit)
		switch {
		case len(lit) == 0:
			return fmt.Errorf("step %d, %s, lights nothing", i+1, step.anchor)
		case step.anchor == solver.AtHalt || cutShort:
			return nil
		case step.anchor == solver.AtCrash:
			return c.checkCrash(language, r, lit)
		}
		n := min(len(lit), len(r.lines))
		if err := matches(step, lit, r.lines[:n]); err != nil {
			return fmt.Errorf("step %d, %s at %v: %w\n%s", i+1, step.anchor, step.cell, err, c.failure)
		}
		r.lines = r.lines[n:]
	}
	if len(r.lines) > 0 || r.answer != c.answer || c.failure != "" {
		return fmt.Errorf("printed\n%s%s\nwith %v left over; want\n%s", r.answer, c.failure, r.lines, c.answer)
	}
	return nil
}

func (c *claim) checkCrash(language Language, r report, lit []string) error {
	// Only Java checks every index as Go does. TestMistakesBehaveAsTheLessonSays has the others.
	if c.id == "marks-first" && language != Java {
		return nil
	}
	if c.failure == "" || len(r.lines) > 0 || !slices.Contains(lit, r.lastRisk) {
		return fmt.Errorf("should crash at %q, but went on to %v and %q", lit, r.lines, c.failure)
	}
	return nil
}

// litLines are the lines that the book lights for an anchor, sorted.
func litLines(listings []string, language Language, anchor solver.Anchor) (texts []string) {
	for _, name := range listings {
		listing := must(Find(name, language))
		for _, row := range listing.Rows(anchor) {
			texts = append(texts, strings.TrimSpace(listing.Lines[row].Text()))
		}
		if texts != nil {
			break
		}
	}
	slices.Sort(texts)
	return texts
}

func matches(step step, lit []string, lines []ran) error {
	var texts []string
	var cells []solver.Cell
	for _, line := range lines {
		if texts = append(texts, line.text); line.cell != noCell {
			cells = append(cells, line.cell)
		}
	}
	if slices.Sort(texts); !slices.Equal(texts, lit) {
		return fmt.Errorf("lit %q, but ran %q", lit, texts)
	}
	aboutACell := !slices.Contains(lastAnchors, step.anchor) && (cells != nil || step.cell != solver.Cell{})
	if aboutACell && !slices.Equal(slices.Compact(cells), []solver.Cell{step.cell}) {
		return fmt.Errorf("ran %v", lines)
	}
	return nil
}

// testMazes are those of the course's mazes that a program can read, and some random ones.
func testMazes(algorithm *solver.Algorithm) (mazes []*solver.Maze) {
	weighs := algorithm.Promise == solver.LeastCost
	for _, file := range must(fs.Glob(lessons.Files, "mazes/*.txt")) {
		flags, _ := fs.ReadFile(lessons.Files, strings.TrimSuffix(file, "txt")+"flags") // most have none
		maze, _, err := mazefile.Load(must(lessons.Files.Open(file)), file, must(mazefile.ParseLine(string(flags))))
		tooMany := algorithm.Promise == solver.EveryPath && must(maze, err).OpenCells() > 20
		if must(maze, err).Fences == nil && !maze.Diagonal && (weighs || maze.Costs == nil) && !tooMany {
			mazes = append(mazes, maze)
		}
	}
	random := rand.New(rand.NewPCG(3984, 1))
	side := 4
	if weighs {
		side = 8 // room for cheaper ways and stale entries
	}
	for range 30 {
		maze := solver.OpenMaze(1+random.IntN(side), 2+random.IntN(side))
		ends := random.Perm(len(maze.Walls))
		maze.Start, maze.Goal = maze.CellAt(ends[0]), maze.CellAt(ends[1])
		if weighs {
			maze.Costs = slices.Repeat([]uint8{1}, len(ends))
			for _, i := range ends[2:] {
				maze.Costs[i] += uint8(random.IntN(3))
			}
		}
		mazes = append(mazes, scatterWalls(random, maze))
	}
	return mazes
}

func scatterWalls(random *rand.Rand, maze *solver.Maze) *solver.Maze {
	for i := range maze.Walls {
		maze.Walls[i] = random.IntN(4) == 0 && maze.CellAt(i) != maze.Start && maze.CellAt(i) != maze.Goal
	}
	return maze
}

// inputOf writes a maze as mazebook check does, or else in 0s and 1s, with no S and G if they are the corners.
func inputOf(maze *solver.Maze, zeroOne bool) string {
	input := string(judge.Path.Input(maze))
	if !zeroOne || maze.Costs != nil {
		return input
	}
	if maze.Start == (solver.Cell{}) && maze.Goal == maze.CellAt(len(maze.Walls)-1) {
		input = strings.NewReplacer("S", ".", "G", ".").Replace(input)
	}
	return strings.NewReplacer(".", "0 ", "#", "1 ", "\n", "\r\n").Replace(input)
}
