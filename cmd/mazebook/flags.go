package main

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"mazebook/render"
	"mazebook/render/book"
	"mazebook/solver"
	"mazebook/solver/mazefile"
)

type mazeFlags struct {
	Maze    string `arg:"" optional:"" help:"A file, - for standard input, or a sample: poj-3984, ring, rescue, detour, digits."`
	Start   *cell  `placeholder:"R,C" help:"The start, counted from 0. Default: the file's, or the top left."`
	Goal    *cell  `placeholder:"R,C" help:"The goal. Default: the file's, or the bottom right."`
	Wall    string `placeholder:"CHARS" help:"The characters that are walls."`
	Order   string `placeholder:"RDLU" help:"The order in which neighbours are tried."`
	Budget  int    `default:"${budget}" placeholder:"CALLS" help:"The most calls that backtracking may make (default ${default})."`
	Exhaust bool   `help:"Let stack-dfs go on until its stack is empty."`
}

func (f mazeFlags) request(ids []string, defaults []*solver.Algorithm, log *book.Log) (book.Request, error) {
	if f.Budget < 1 {
		return book.Request{}, errors.New("--budget must be 1 or more")
	}
	reading := mazefile.Options{Start: (*solver.Cell)(f.Start), Goal: (*solver.Cell)(f.Goal), Wall: f.Wall}
	return book.Choices{Maze: f.Maze, Reading: reading, Algorithms: ids, Order: f.Order, Exhaust: f.Exhaust, Budget: f.Budget}.Request(defaults, log)
}

type cell solver.Cell

func (c *cell) UnmarshalText(text []byte) error {
	row, col, _ := strings.Cut(strings.ReplaceAll(strings.Trim(string(text), "()"), "，", ","), ",")
	var rowErr, colErr error
	c.Row, rowErr = strconv.Atoi(strings.TrimSpace(row))
	c.Col, colErr = strconv.Atoi(strings.TrimSpace(col))
	if rowErr != nil || colErr != nil {
		return fmt.Errorf("%q is not a cell; write row,column, like 3,2", text)
	}
	return nil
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

func (f themeFlag) theme() render.Theme {
	if f.Theme == "dark" {
		return render.Dark
	}
	return render.Light
}

type lessonsFlag struct {
	Lessons string `placeholder:"DIR" help:"The course. Default: the lessons built in."`
}
