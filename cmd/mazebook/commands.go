package main

import (
	"os"

	"mazebook/render/answer"
	"mazebook/render/book"
	"mazebook/render/code"
	"mazebook/render/story"
	"mazebook/solver"
	"mazebook/solver/search"
)

var justBFS = []*solver.Algorithm{search.BFS}

type codeFlag struct {
	Code code.Language `default:"go" placeholder:"ID" help:"The language of the listings: go, cpp, python or java."`
}

// in adds the flag to a target.
func (f codeFlag) in(to book.Target) book.Target {
	to.Code = f.Code
	return to
}

// course says so if it takes a course that was not named.
func (f lessonsFlag) course(log *book.Log) story.Course {
	course := book.OpenCourse(f.Lessons)
	if f.Lessons == "" && course.Dir != story.BuiltIn.Dir {
		log.Note("using the course that this folder belongs to, as with --lessons " + course.Dir)
	}
	return course
}

type buildCommand struct {
	lessonsFlag
	Out string `default:"out" placeholder:"DIR" help:"The output folder (default ${default})."`
	siteFlags
	codeFlag
}

func (buildCommand) Help() string {
	return "Example:\n\n\tmazebook build --lessons course --lang en --base-url https://example.org/mazes/"
}

func (c buildCommand) Run(log *book.Log) error {
	return book.Build(c.course(log), c.in(c.target(c.Out, log)))
}

type solveCommand struct {
	Algo   string        `placeholder:"ID" help:"One of ${algorithms}. Default: bfs."`
	Format answer.Format `default:"text" placeholder:"FORMAT" help:"text (the default), json, poj, arrows or grids."`
	mazeFlags
}

func (solveCommand) Help() string {
	return "Examples:\n\n\tmazebook solve poj-3984 --format poj\n\tmazebook solve maze.txt --algo backtrack --format arrows\n\tmazebook solve - --start 1,1 --goal 3,4 < maze.txt"
}

func (c solveCommand) Run(log *book.Log) error {
	var ids []string
	if c.Algo != "" {
		ids = []string{c.Algo}
	}
	request, err := c.read(ids, justBFS, log)
	if err != nil {
		return err
	}
	if request.Maze.IsPuzzle() {
		return c.Format.WritePuzzle(os.Stdout, request.Maze.Solutions())
	}
	found := request.Search()
	err = c.Format.Write(os.Stdout, found)
	if found.Complete() && found.Path == nil {
		suggestReadings(request, log)
	}
	return err
}

type drawCommand struct {
	Algo      []string `placeholder:"ID" help:"Any of ${algorithms}. Default: the first five, and with --costs the last two as well."`
	Out       string   `placeholder:"DIR" help:"The output folder. Default: out/drawn/NAME."`
	MaxFrames *uint    `placeholder:"N" help:"Draw an even spread of up to N frames of each run; 0 draws all. Default: all of a run of up to ${frames} steps, and the key frames of a longer one."`
	siteFlags
	codeFlag
	themeFlag
	mazeFlags
}

func (drawCommand) Help() string {
	return "Examples:\n\n\tmazebook draw homework.txt\n\tmazebook draw arena.map --start 7,1 --goal 46,47 --algo bfs,stack-dfs"
}

func (c drawCommand) Run(log *book.Log) error {
	request, err := c.request(c.Algo, search.Basic, log)
	if err != nil {
		return err
	}
	if len(c.Algo) == 0 && !request.Maze.IsPuzzle() {
		request.Algorithms = search.For(request.Maze.Maze)
	}
	maxFrames := book.KeyFramesIfLong
	if c.MaxFrames != nil {
		maxFrames = int(*c.MaxFrames)
	}
	return book.Draw(request, maxFrames, c.theme(), c.in(c.target(c.Out, log)))
}

type packCommand struct {
	lessonsFlag
	Out   string `required:"" placeholder:"FILE.zip" help:"The zip to write."`
	Force bool   `help:"Replace a file that mazebook did not write."`
	siteFlags
	codeFlag
}

func (packCommand) Help() string {
	return "Example:\n\n\tmazebook pack --lessons course --code cpp --out book.zip"
}

func (c packCommand) Run(log *book.Log) error {
	return book.Pack(c.course(log), c.in(c.target(c.Out, log)), c.Force)
}

type serveCommand struct {
	lessonsFlag
	Out  string `default:"out" placeholder:"DIR" help:"The output folder (default ${default})."`
	Port uint16 `default:"8080" help:"The port on 127.0.0.1; 0 takes any free one."`
	siteFlags
	codeFlag
}

func (c serveCommand) Run(log *book.Log) error {
	preview := book.Preview{Course: c.course(log), To: c.in(c.target(c.Out, log))}
	return preview.Serve(int(c.Port))
}

type initCommand struct {
	Dir string `arg:"" help:"A new or empty folder."`
}

func (c initCommand) Run(log *book.Log) error { return book.Init(c.Dir, log) }

type cleanCommand struct {
	Out string `default:"out" placeholder:"DIR" help:"The output folder (default ${default})."`
}

func (c cleanCommand) Run(log *book.Log) error { return book.Clean(c.Out, log) }
