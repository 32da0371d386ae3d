package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"mazebook/render/book"
	"mazebook/render/story"
	"mazebook/solver/judge"
)

type checkCommand struct {
	Task    judge.Task `arg:"" help:"path, shortest, count or poj-3984."`
	Command []string   `arg:"" optional:"" help:"After --, the command that runs your program."`

	Seed      uint64        `default:"1" placeholder:"N" help:"Chooses the random cases (default ${default})."`
	Out       string        `placeholder:"DIR" help:"The report's folder. Default: out/checked/TASK."`
	TimeLimit time.Duration `placeholder:"2s" help:"For each run. Default: 3s, and more for a program that is slow to start."`
	oneLanguageFlag
	Cases   string       `placeholder:"DIR" help:"Run nothing; write the cases as 01.in and 01.out."`
	Maze    string       `group:"Judging one answer" placeholder:"FILE" help:"The maze that was set."`
	Answer  string       `group:"Judging one answer" placeholder:"FILE" help:"The answer to judge, or - for standard input."`
	Reading readingFlags `group:"Judging one answer" embed:""`
}

func (checkCommand) Help() string {
	return `The program reads a maze on its standard input, and prints its answer. It runs with your own rights: this is not a sandbox.
The exit code is 0 if it is right, 1 if it is wrong, and 2 if it could not be tried.

Examples:

	mazebook check shortest -- python3 bfs.py
	mazebook check shortest --costs -- ./dijkstra
	mazebook check count -- ./backtrack
	mazebook check path --maze maze.txt --answer answer.txt
	mazebook check shortest --cases tests`
}

// wrongWork gives exit code 1.
type wrongWork struct{ error }

func (wrongWork) ExitCode() int { return 1 }

func (c checkCommand) Run(log *book.Log) error {
	err := c.run(log)
	if errors.Is(err, book.ErrWrong) {
		return wrongWork{err}
	}
	return err
}

func (c checkCommand) run(log *book.Log) error {
	language, err := c.language()
	if err != nil {
		return err
	}
	check := book.Check{Task: c.Task, Seed: c.Seed, Costs: c.Reading.Costs, Language: language, Out: c.Out, Say: os.Stdout, Log: log}
	program, cases, answer := len(c.Command) > 0, c.Cases != "", c.Maze != "" || c.Answer != "" || c.Reading != readingFlags{Costs: check.Costs}
	switch {
	case check.Costs && !answer && c.Task != judge.Shortest:
		return errors.New("only the task shortest has cases with --costs")
	case c.TimeLimit < 0 || c.TimeLimit > 0 && !program:
		return errors.New("--time-limit goes with -- COMMAND, and must be more than 0")
	case program && !cases && !answer:
		// The program is out of the terminal's reach, so it is for us to end it.
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
		defer stop()
		return check.Program(ctx, c.Command, c.TimeLimit)
	case cases && !program && !answer && c.Out == "":
		return check.WriteCases(c.Cases)
	case c.Maze != "" && c.Answer != "" && !program && !cases:
		return c.judgeAnswer(check)
	}
	return errors.New("give just one of: -- COMMAND, to test a program; --maze FILE --answer FILE, to judge one answer; --cases DIR, to write the cases")
}

func (c checkCommand) judgeAnswer(check book.Check) error {
	if c.Maze == "-" && c.Answer == "-" {
		return errors.New("only one of --maze and --answer can be the standard input")
	}
	request, err := book.Choices{Maze: c.Maze, Reading: c.Reading.options(), Rerun: rerun}.Request(justBFS, check.Log)
	if err != nil {
		return err
	} else if request.Maze.IsPuzzle() {
		return errors.New("the digits puzzle is not a maze")
	}
	answer := os.Stdin
	if c.Answer != "-" {
		if answer, err = os.Open(c.Answer); err != nil {
			return err
		}
		defer answer.Close()
	}
	return check.Answer(request.Maze.Maze, answer)
}

type oneLanguageFlag struct {
	Lang string `default:"en" help:"en or zh."`
}

func (f oneLanguageFlag) language() (*story.Language, error) {
	languages, err := story.LoadLanguages(story.BuiltIn, []string{f.Lang})
	if err != nil {
		return nil, err
	}
	return languages[0], nil
}
