package page

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"mazebook/render/code"
	"mazebook/render/story"
	"mazebook/solver"
	"mazebook/solver/judge"
)

// sample is an input and what a program prints for it.
type sample struct {
	*view
	Input  string
	output func() string // searches, so it waits until the page is made
}

// sampleLines is how many of a long output's first lines are shown, before its last.
const sampleLines = 3

// Output leaves out the middle of a very long output.
func (s sample) Output() string {
	lines := slices.Collect(strings.Lines(s.output()))
	if len(lines) > 40 {
		lines = slices.Replace(lines, sampleLines, len(lines)-1, "…\n")
	}
	return strings.Join(lines, "")
}

// The two programs that do not read a maze as the others do.
const (
	digitsProgram = "digits"
	pojProgram    = "poj3984"
)

func (l *lesson) programSample(id string, mazes []string) (s sample, err error) {
	s.view = l.view
	format, search := judge.Path, id
	switch {
	case code.RightTwins()[id] != "" && len(mazes) > 0:
		return s, errors.New("a wrong program takes no maze, since what it prints depends on its language")
	case id == digitsProgram && len(mazes) > 0:
		return s, errors.New("the digits program takes no maze")
	case id == digitsProgram:
		s.output = func() string { return code.PuzzleOutput(story.Puzzle().Solutions()) }
	case id == pojProgram:
		format, search = judge.POJ, "bfs"
	}
	if len(mazes) == 0 {
		return s, nil
	}
	run, err := l.book.library.Run(mazes[0] + "/" + search)
	if err != nil {
		return s, err
	}
	job := run.Searches[0].Job
	s.output = func() string { return code.Output(job) }
	s.Input = string(format.Input(job.Maze))
	if job.Maze.Costs != nil && job.Algorithm.Promise != solver.LeastCost {
		return s, fmt.Errorf("%s has costs, which only the programs dijkstra and a-star read", mazes[0])
	}
	return s, admitSample(format, job.Maze, mazes[0])
}

// Exists is false for a program that is shown with no maze.
func (s sample) Exists() bool { return s.output != nil }

// task is a programming exercise that mazebook check can mark.
type task struct {
	sample
	Task  judge.Task
	costs bool
}

func (task) templateName() string { return "task" }

func resolveTask(l *lesson, args []string) (element, error) {
	t := task{sample: sample{view: l.view}}
	if err := t.Task.UnmarshalText([]byte(args[0])); err != nil {
		return nil, err
	}
	maze, err := l.book.library.Maze(args[1])
	if err != nil {
		return nil, err
	}
	if maze.IsPuzzle() {
		return nil, errors.New("a task needs a maze, not the puzzle")
	}
	if t.costs = maze.Costs != nil; t.costs && t.Task != judge.Shortest {
		return nil, fmt.Errorf("%s has costs, which only the task shortest heeds", args[1])
	}
	t.Input, t.output = string(t.Task.Input(maze.Maze)), func() string { return string(t.Task.Answer(maze.Maze)) }
	return t, admitSample(t.Task, maze.Maze, args[1])
}

func admitSample(t judge.Task, maze *solver.Maze, name string) error {
	if maze.Diagonal || maze.Fences != nil || maze.Start == maze.Goal {
		return fmt.Errorf("%s can't be a program's input, which has four moves, solid walls, and S and G apart", name)
	}
	return t.Admits(maze)
}

// phrase returns a part of the task's wording.
func (t task) phrase(part string) string {
	if t.costs {
		return t.T("task.cheapest" + part)
	}
	return t.T("task." + t.Task.String() + part)
}

// Statement says what to write.
func (t task) Statement() string { return t.phrase("") }

// Reads describes the input.
func (t task) Reads() string {
	if t.costs || t.Task == judge.POJ {
		return t.phrase(".input")
	}
	return t.T("task.input")
}

// Prints describes the output.
func (t task) Prints() string { return t.phrase(".output") }

// Checks says what the command does.
func (t task) Checks() string {
	if t.costs {
		return t.phrase(".check")
	}
	return t.T("task.check")
}

// Languages are those that the page must hold.
func (task) Languages() []code.Language { return code.Languages }

// Command checks a student's program.
func (t task) Command(language code.Language) string {
	build, run := language.Commands("mine")
	if language == code.Java { // or else it would be compiled again for every maze
		build, run = "javac Main.java", "java Main"
	}
	check := "\nmazebook check " + t.Task.String()
	commands := build + check + " -- " + run
	if t.costs { // check's own mazes have none
		commands += "\n" + run + " < maze.txt > answer.txt" + check + " --costs --maze maze.txt --answer answer.txt"
	}
	return strings.TrimSpace(commands)
}
