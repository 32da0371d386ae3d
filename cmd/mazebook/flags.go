package main

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"

	"mazebook/render/book"
	"mazebook/render/ink"
	"mazebook/solver"
	"mazebook/solver/mazefile"
	"mazebook/solver/search"
)

type mazeFlags struct {
	Maze string `arg:"" optional:"" help:"A file, - for standard input, or a sample: poj-3984, ring, rescue, detour, digits."`
	readingFlags
	Order   string `placeholder:"RDLU" help:"The order in which neighbours are tried."`
	Budget  *int   `placeholder:"CALLS" help:"The most calls that backtracking may make (default ${budget})."`
	Exhaust bool   `help:"Let stack-dfs go on until its stack is empty."`
}

// request reads the maze, and speaks up before anything is drawn if another reading would have a path.
func (f mazeFlags) request(ids []string, defaults []*solver.Algorithm, log *book.Log) (book.Request, error) {
	request, err := f.read(ids, defaults, log)
	if err == nil && !request.Maze.IsPuzzle() && (solver.Job{Maze: request.Maze.Maze, Algorithm: search.BFS}).Solve().Path == nil {
		suggestReadings(request, log)
	}
	return request, err
}

func suggestReadings(request book.Request, log *book.Log) {
	for _, other := range request.Maze.Account.OtherReadings() {
		log.Note("read so, the maze has no path; " + other.Worded(rerun))
	}
}

func (f mazeFlags) read(ids []string, defaults []*solver.Algorithm, log *book.Log) (book.Request, error) {
	choices := book.Choices{Maze: f.Maze, Reading: f.options(), Algorithms: ids, Order: f.Order, Exhaust: f.Exhaust, Rerun: rerun}
	if f.Budget != nil {
		if choices.Budget = *f.Budget; choices.Budget < 1 {
			return book.Request{}, errors.New("--budget must be 1 or more")
		}
	}
	return choices.Request(defaults, log)
}

// readingFlags say how to read a maze.
type readingFlags struct {
	Start    mazefile.End `placeholder:"R,C" help:"The start, counted from 0, or the symbol that marks it. Default: the file's, or the top left."`
	Goal     mazefile.End `placeholder:"R,C" help:"The goal, likewise. Default: the file's, or the bottom right."`
	Wall     string       `placeholder:"CHARS" help:"The symbols that are walls."`
	Open     string       `placeholder:"CHARS" help:"More symbols that are open cells."`
	Costs    bool         `help:"Read a digit from 1 to 9 as the cost of entering its cell, and 0 or # as a wall."`
	Diagonal bool         `help:"Allow eight moves, not four."`
}

func (f readingFlags) options() mazefile.Options {
	return mazefile.Options{Wall: f.Wall, Open: f.Open, Start: f.Start, Goal: f.Goal, Costs: f.Costs, Diagonal: f.Diagonal}
}

// rerun gives the command as it was typed, but with other flags for reading the maze, on a line to paste.
func rerun(flags mazefile.Options) string {
	words, rest := []string{os.Args[0]}, os.Args[1:]
	for ; len(rest) > 0 && rest[0] != "--"; rest = rest[1:] {
		switch name, _, joined := strings.Cut(rest[0], "="); name {
		case "--costs", "--diagonal":
		case "--wall", "--open", "--start", "--goal":
			if !joined {
				rest = rest[1:]
			}
		default:
			words = append(words, rest[0])
		}
	}
	return "run:\n    " + mazefile.CommandLine(slices.Concat(words, flags.Words(), rest))
}

type siteFlags struct {
	Lang    []string `placeholder:"en,zh" help:"The languages. Default: all."`
	BaseURL baseURL  `name:"base-url" placeholder:"URL" help:"Where the output will be published, for citations."`
}

func (f siteFlags) target(out string, log *book.Log) book.Target {
	return book.Target{Out: out, Languages: f.Lang, BaseURL: string(f.BaseURL), Log: log}
}

type baseURL string

func (b *baseURL) UnmarshalText(text []byte) error {
	address, err := url.Parse(string(text))
	if err != nil || address.Scheme != "http" && address.Scheme != "https" || address.Host == "" || address.RawQuery+address.Fragment != "" {
		return fmt.Errorf("%q is not the address of a folder, like https://example.org/mazes/", text)
	}
	*b = baseURL(strings.TrimSuffix(address.String(), "/") + "/")
	return nil
}

type themeFlag struct {
	Theme string `enum:"light,dark" default:"light" help:"light or dark."`
}

func (f themeFlag) theme() ink.Theme {
	if f.Theme == "dark" {
		return ink.Dark
	}
	return ink.Light
}

type lessonsFlag struct {
	Lessons string `placeholder:"DIR" help:"The course. Default: the lessons built in."`
}
