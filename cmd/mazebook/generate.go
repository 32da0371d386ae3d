package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"mazebook/render/book"
	"mazebook/render/story"
	"mazebook/solver/generate"
	"mazebook/solver/judge"
	"mazebook/solver/search"
)

type generateCommand struct {
	Size  size          `required:"" placeholder:"RxC" help:"Rows and columns, like 10x15."`
	Kind  generate.Kind `default:"tree" help:"tree (no loops), loops or scatter."`
	Seed  uint64        `default:"1" placeholder:"N" help:"A seed always gives the same maze (default ${default})."`
	Costs bool          `help:"Give some cells a cost of 2 to 9. Read the maze with --costs."`
}

func (generateCommand) Help() string {
	return "Examples:\n\n\tmazebook generate --size 10x15 --kind loops --seed 7 > maze.txt\n\tmazebook generate --size 8x8 --costs | mazebook solve - --costs --algo dijkstra"
}

func (c generateCommand) Run() error {
	maze, err := generate.Maze(c.Kind, c.Size.rows, c.Size.cols, c.Seed)
	if err != nil {
		return err
	}
	if c.Costs {
		generate.AddCosts(maze, c.Seed)
	}
	_, err = os.Stdout.Write(judge.Path.Input(maze))
	return err
}

type homeworkCommand struct {
	Algo  string `required:"" placeholder:"ID" help:"stack-dfs, path-dfs, recursive-dfs, backtrack, bfs, bfs-dirs, dijkstra or a-star."`
	Size  size   `required:"" placeholder:"RxC" help:"Rows and columns, like 5x5."`
	Count int    `required:"" placeholder:"N" help:"How many sheets."`
	Out   string `required:"" placeholder:"DIR" help:"The folder for sheets.html, keys.html and mazes/."`
	Seed  uint64 `default:"1" placeholder:"N" help:"Another seed gives other mazes (default ${default})."`
	oneLanguageFlag
}

func (homeworkCommand) Help() string {
	return "Example:\n\n\tmazebook homework --algo bfs --size 5x5 --count 30 --out week3"
}

func (c homeworkCommand) Run(log *book.Log) error {
	algorithm, err := story.FindAlgorithm(c.Algo, search.All)
	if err != nil {
		return err
	}
	language, err := c.language()
	if err != nil {
		return err
	}
	mazes, err := generate.Homework(algorithm, c.Size.rows, c.Size.cols, c.Count, c.Seed)
	if err != nil {
		return err
	}
	return book.Homework(algorithm, mazes, language, c.Out, log)
}

type size struct{ rows, cols int }

func (s *size) UnmarshalText(text []byte) error {
	rows, cols, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(string(text)), "x")
	var rowsErr, colsErr error
	s.rows, rowsErr = strconv.Atoi(rows)
	s.cols, colsErr = strconv.Atoi(cols)
	if rowsErr != nil || colsErr != nil {
		return fmt.Errorf("%q is not a size; write rows x columns, like 10x15", text)
	}
	return nil
}
