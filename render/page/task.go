package page

import (
	"errors"
	"strings"

	"mazebook/render/code"
	"mazebook/solver/judge"
)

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
	t.costs = maze.Costs != nil
	t.Input, t.output = string(t.Task.Input(maze.Maze)), func() string { return string(t.Task.Answer(maze.Maze)) }
	return t, admitSample(t.Task, maze, t.Task == judge.Shortest)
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
func (t task) Checks() string { return t.T("task.check") }

// Languages are those that the page must hold.
func (task) Languages() []code.Language { return code.Languages }

// Command checks a student's program.
func (t task) Command(language code.Language) string {
	build, run := language.Commands("mine")
	if language == code.Java { // or else it would be compiled again for every maze
		build, run = "javac Main.java", "java Main"
	}
	check := "\nmazebook check " + t.Task.String()
	if t.costs {
		check += " --costs"
	}
	return strings.TrimSpace(build + check + " -- " + run)
}
