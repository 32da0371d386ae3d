package book

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"mazebook/render/story"
	"mazebook/solver"
	"mazebook/solver/mazefile"
	"mazebook/solver/search"
)

// Request is a maze and the searches that a user asks for on it.
type Request struct {
	Maze       *story.Maze
	File       string           // as typed; "" for standard input or a sample
	Reading    mazefile.Options // as typed, over those in the file's NAME.flags
	Algorithms []*solver.Algorithm
	Order      solver.Order // zero for each algorithm's own
	Exhaust    bool
}

func (r Request) sharedOrder() solver.Order {
	if r.Order == (solver.Order{}) {
		return solver.Clockwise
	}
	return r.Order
}

// jobs lists the searches. Side by side they share one order, or the comparison would be unfair.
func (r Request) jobs(sideBySide bool) (jobs []solver.Job) {
	if sideBySide {
		r.Order = r.sharedOrder()
	}
	for _, algorithm := range r.Algorithms {
		jobs = append(jobs, solver.Job{Algorithm: algorithm, Order: r.Order, Exhaust: r.Exhaust && algorithm.CanExhaust})
	}
	return jobs
}

// Search runs the first of the algorithms.
func (r Request) Search() story.Search {
	job := r.jobs(false)[0]
	job.Maze, job.Budget = r.Maze.Maze, r.Maze.Budget
	return story.Search{Job: job.Normal(), Result: job.Solve()}
}

// Choices are a request as the user typed it.
type Choices struct {
	Maze       string // a file, "-" or a sample's name
	Reading    mazefile.Options
	Algorithms []string // the defaults, if empty
	Order      string
	Exhaust    bool
	Budget     int // zero for the maze's own

	Rerun func(mazefile.Options) string // says how to try again with other flags
}

// Request reads the maze, says how it was read, and checks that the choices fit together.
func (c Choices) Request(defaults []*solver.Algorithm, log *Log) (r Request, err error) {
	if c.Maze == story.PuzzleName && !isFile(c.Maze) || slices.Contains(c.Algorithms, search.Digits.ID) {
		return c.puzzle()
	}
	if len(c.Algorithms) == 0 {
		r.Algorithms = defaults
	}
	for _, id := range c.Algorithms {
		algorithm, err := story.FindAlgorithm(id, search.All)
		if err != nil {
			return r, err
		}
		if !slices.Contains(r.Algorithms, algorithm) {
			r.Algorithms = append(r.Algorithms, algorithm)
		}
	}
	if r.Exhaust = c.Exhaust; r.Exhaust && !slices.Contains(r.Algorithms, search.StackDFS) {
		return r, errors.New("--exhaust goes with --algo stack-dfs")
	}
	if c.Order != "" {
		if r.Order, err = solver.ParseOrder(c.Order); err != nil {
			return r, err
		}
	}
	if c.Maze != "-" && isFile(c.Maze) {
		if c, err = c.withFlagsFile(log); err != nil {
			return r, err
		}
		r.File = c.Maze
	}
	r.Reading = c.Reading
	r.Maze, err = c.readMaze(log)
	if refusal, ok := errors.AsType[*mazefile.Error](err); ok && c.Rerun != nil {
		return r, errors.New(refusal.Worded(c.Rerun))
	} else if err != nil {
		return r, err
	}
	r.Maze.Budget = cmp.Or(c.Budget, r.Maze.Budget)
	log.Note(fmt.Sprintf("%s: %s", r.Maze.Name, r.Maze.Account))
	return r, nil
}

func (c Choices) puzzle() (Request, error) {
	other := func(id string) bool { return id != search.Digits.ID && id != search.Backtrack.ID }
	if c.Maze != "" && c.Maze != story.PuzzleName || slices.ContainsFunc(c.Algorithms, other) || c.Reading != (mazefile.Options{}) || c.Order != "" || c.Exhaust {
		return Request{}, errors.New("the digits puzzle has no maze, and only backtracking solves it; write just `digits`")
	}
	maze := story.Puzzle()
	maze.Budget = c.Budget
	return Request{Maze: maze}, nil
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && !info.IsDir()
}

// withFlagsFile adds what the NAME.flags beside the maze's file says, as a lesson would.
func (c Choices) withFlagsFile(log *Log) (Choices, error) {
	flags, err := story.FlagsBeside(c.Maze)
	if flags.File != "" {
		log.Note("using the flags in " + flags.File)
	}
	c.Reading, c.Budget = flags.Reading.With(c.Reading), cmp.Or(c.Budget, flags.Budget)
	return c, err
}

// library has the mazes of the course that the user is in, if it has this one, and otherwise the samples.
func (c Choices) library(log *Log) *story.Library {
	if course := OpenCourse(""); course.Dir != story.BuiltIn.Dir && !isFile(c.Maze) {
		if own := story.NewLibrary(course); own.Has(c.Maze) {
			log.Note("using the maze of the course that this folder belongs to")
			return own
		}
	}
	return story.NewLibrary(story.BuiltIn)
}

func (c Choices) readMaze(log *Log) (*story.Maze, error) {
	samples := c.library(log)
	choices := "give a file, - for standard input, or a sample: " + strings.Join(samples.Names(), ", ")
	switch {
	case c.Maze == "":
		return nil, errors.New("which maze? " + choices)
	case c.Maze == "-":
		return story.ReadMaze(os.Stdin, "stdin", c.Reading)
	case !isFile(c.Maze) && samples.Has(c.Maze):
		return samples.Read(c.Maze, c.Reading)
	}
	file, err := os.Open(c.Maze)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no %s; %s", c.Maze, choices)
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	return story.ReadMaze(file, c.Maze, c.Reading)
}
