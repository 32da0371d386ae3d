package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"mazebook/render/book/outdir"
	"mazebook/render/check"
	"mazebook/render/ink"
	"mazebook/render/page"
	"mazebook/render/raster"
	"mazebook/render/scene"
	"mazebook/render/story"
	"mazebook/solver"
	"mazebook/solver/judge"
	"mazebook/solver/judge/process"
)

// Check judges a student's work on a task, and says what it finds.
type Check struct {
	Task     judge.Task
	Seed     uint64
	Costs    bool // in the cases of Shortest
	Language *story.Language
	Out      string // for the report
	Say      io.Writer
	Log      *Log
}

// ErrWrong is the outcome for wrong work. It has no text, since the account has been given.
var ErrWrong = errors.New("")

func (c Check) cases() []judge.Case {
	if c.Costs {
		return judge.CostedCases(c.Seed)
	}
	return c.Task.Cases(c.Seed)
}

// Program tries a command on the task's cases.
func (c Check) Program(ctx context.Context, command process.Command, limit time.Duration) error {
	c.Out = cmp.Or(c.Out, filepath.Join("out", "checked", c.Task.String()))
	began, cases := time.Now(), c.cases()
	failure, err := judge.Check{
		Task: c.Task, Cases: cases, Program: command.Run, Limit: limit,
		Passed: func(n int) { c.Log.Progress(fmt.Sprintf("passed %d of %d", n, len(cases))) },
		Shrunk: func(m *solver.Maze) {
			c.Log.Progress(fmt.Sprintf("found a failure; shrinking it: %dx%d, %d walls", m.Rows, m.Cols, len(m.Walls)-m.OpenCells()))
		},
	}.Run(ctx)
	c.Log.Progress("")
	switch {
	case ctx.Err() != nil:
		return errors.New("interrupted")
	case err != nil:
		return command.CannotRun(err)
	case failure != nil && failure.Number == 1 && failure.Fault == judge.Crashed && command.MissingSource() != "":
		return fmt.Errorf("can't run %s: there is no file %s", command[0], command.MissingSource())
	case failure != nil:
		return c.explain(check.Account{Failure: failure, Command: command, Cases: len(cases), Seed: c.Seed, L: c.Language})
	}
	fmt.Fprintln(c.Say, c.Language.Say("page.check.passed", story.Args{
		"total": strconv.Itoa(len(cases)), "seed": strconv.FormatUint(c.Seed, 10), "seconds": fmt.Sprintf("%.1f", time.Since(began).Seconds()),
	}))
	if isFile(filepath.Join(c.Out, page.CheckInput)) {
		c.Log.Note("the report in " + c.Out + " is of an earlier run")
	}
	return nil
}

// mostAnswer has room for a path through half of the largest maze.
const mostAnswer = 128 << 20

// Answer judges one answer. It writes a report only if a folder was given for one.
func (c Check) Answer(maze *solver.Maze, answer io.Reader) error {
	if err := c.Task.Admits(maze); err != nil {
		return err
	}
	// PowerShell's > writes UTF-16.
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(answer, unicode.BOMOverride(unicode.UTF8.NewDecoder())), mostAnswer+1))
	if err != nil {
		return err
	} else if len(text) > mostAnswer {
		return fmt.Errorf("the answer is longer than %d MB", mostAnswer>>20)
	}
	trial := judge.Trial{Run: judge.Run{Output: string(text)}}
	if trial.Verdict = c.Task.Judge(maze, trial.Run.Output); trial.Fault != judge.Right {
		return c.explain(check.Account{Failure: &judge.Failure{Trial: trial}, L: c.Language})
	}
	fmt.Fprintln(c.Say, c.Language.Verdict(trial.Verdict))
	return nil
}

// explain returns ErrWrong even if the report can't be written, since the work is no less wrong.
func (c Check) explain(account check.Account) error {
	fmt.Fprint(c.Say, account)
	if c.Out == "" {
		return ErrWrong
	}
	if err := c.report(account); err != nil {
		return fmt.Errorf("no report: %w%w", err, ErrWrong)
	}
	fmt.Fprintln(c.Say, "\n"+c.Language.Say("page.check.report", story.Args{"report": filepath.Join(c.Out, "index.html"), "input": filepath.Join(c.Out, page.CheckInput)}))
	if account.Mistake != 0 {
		lesson, section := story.LessonOn(account.Mistake)
		fmt.Fprintln(c.Say, c.Language.Say("page.check.read", story.Args{"lesson": filepath.Join(c.Out, c.Language.Code, lesson+".html") + "#" + section}))
	}
	return ErrWrong
}

func (c Check) report(account check.Account) error {
	var painter raster.Painter
	site, err := page.CheckReport(account, func(s *scene.Scene, caption string) []byte {
		return painter.PNG(s, ink.Light, scene.Metadata{Title: caption})
	})
	if err != nil {
		return err
	}
	c.Log.begin()
	return publish(site, Target{Out: c.Out, Log: c.Log}, "check", nil)
}

// WriteCases writes each case as NN.in, and a right answer as NN.out, for another judge to use.
func (c Check) WriteCases(dir string) error {
	var files []outdir.File
	cases := c.cases()
	for i, one := range cases {
		files = append(files,
			outdir.File{Path: fmt.Sprintf("%02d.in", i+1), Data: c.Task.Input(one.Maze)},
			outdir.File{Path: fmt.Sprintf("%02d.out", i+1), Data: c.Task.Answer(one.Maze)})
	}
	err := writeFiles(dir, "cases-"+c.Task.String(), files, c.Log)
	if err == nil {
		c.Log.Note(fmt.Sprintf("%s: %d cases, from 01.in and 01.out", dir, len(cases)))
	}
	return err
}
