package page

import (
	"cmp"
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

// Exists is false for a program that is shown with no maze.
func (s sample) Exists() bool { return s.output != nil }

// The programs that do not take a maze and search it as the others do.
const (
	digitsProgram  = "digits"
	pojProgram     = "poj3984"
	graphProgram   = "graph-bfs"
	regionsProgram = "regions"
)

// mostSamplePaths keeps the output of a sample small enough to hold.
const mostSamplePaths = 10_000

func (l *lesson) programSample(id string, mazes []string) (sample, error) {
	switch {
	case id == digitsProgram && len(mazes) == 0:
		puzzle, err := l.book.library.Maze(story.PuzzleName)
		return sample{l.view, "", func() string { return code.PuzzleOutput(puzzle.Solutions()) }}, err
	case len(mazes) == 0:
		return sample{}, nil
	case id == digitsProgram:
		return sample{}, errors.New("the digits program takes no maze")
	case code.RightTwins()[id] != "":
		return sample{}, errors.New("a wrong program takes no maze, since what it prints depends on its language")
	}
	maze, err := l.book.library.Maze(mazes[0])
	if err != nil {
		return sample{}, err
	}
	switch id {
	case graphProgram:
		return sample{l.view, code.GraphInput(maze.Maze), func() string { return code.GraphOutput(maze.Maze) }}, nil
	case regionsProgram:
		count, err := l.book.library.Fact(mazes[0] + ".regions")
		output := func() string { return count.String() + "\n" }
		return sample{l.view, string(judge.Path.Input(maze.Maze)), output}, cmp.Or(err, admitSample(judge.Path, maze, false))
	case pojProgram:
		return l.searchSample(judge.POJ, maze, mazes[0]+"/bfs")
	}
	return l.searchSample(judge.Path, maze, mazes[0]+"/"+id)
}

func (l *lesson) searchSample(format judge.Task, maze *story.Maze, runName string) (sample, error) {
	run, err := l.book.library.Run(runName)
	if err != nil {
		return sample{}, err
	}
	search := run.Searches[0]
	if search.Ending != solver.Finished || search.Paths > mostSamplePaths {
		return sample{}, fmt.Errorf("%s prints too much for a sample; use a smaller maze", runName)
	}
	s := sample{l.view, string(format.Input(maze.Maze)), func() string { return code.Output(search.Job) }}
	return s, admitSample(format, maze, search.Algorithm.Promise == solver.LeastCost)
}

func admitSample(format judge.Task, maze *story.Maze, heedsCosts bool) error {
	switch {
	case maze.Diagonal || maze.Fences != nil || maze.Start == maze.Goal:
		return fmt.Errorf("%s can't be this program's input, which has four moves, solid walls, and S and G apart", maze.Name)
	case maze.Costs != nil && !heedsCosts:
		return fmt.Errorf("%s has costs, which only the programs dijkstra and a-star and the task shortest heed", maze.Name)
	}
	return format.Admits(maze.Maze)
}
