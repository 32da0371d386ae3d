// Package process runs a program for the judge, within limits. It guards against accidents, not malice.
package process

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"

	"mazebook/solver/judge"
)

const (
	// MostMemory is the most bytes that a program and its children may hold.
	MostMemory = 1 << 30
	// MostOutput is the most bytes that a program may print. The longest right answer is far shorter.
	MostOutput = 4 << 20

	keptErrors = 16 << 10 // from each end of the standard error
	pollEvery  = 100 * time.Millisecond
	// grace is how long to wait for a pipe that a child holds after it has left its family.
	grace = time.Second
)

// Command is a program and its arguments.
type Command []string

// Run is a judge.Program. When it returns, the program and its children have been ended.
func (c Command) Run(ctx context.Context, input []byte, limit time.Duration) (judge.Run, error) {
	command := exec.Command(c[0], c[1:]...)
	command.Stdin, command.WaitDelay = bytes.NewReader(input), grace
	output, errs := &capped{full: make(chan struct{})}, &ends{}
	// With pipes of our own, Wait returns when the program ends, even if a child still holds them.
	stdout, outputRead, err := pipeTo(output)
	if err != nil {
		return judge.Run{}, err
	}
	defer outputRead()
	stderr, errorsRead, err := pipeTo(errs)
	if err != nil {
		return judge.Run{}, err
	}
	defer errorsRead()
	command.Stdout, command.Stderr = stdout, stderr

	began := time.Now()
	family, err := start(command)
	if err != nil {
		return judge.Run{}, err
	}
	exited := make(chan struct{})
	go func() {
		_ = command.Wait() // ProcessState says more, and a program need not read its input
		close(exited)
	}()
	run := judge.Run{Fault: watch(ctx, family, limit, exited, output.full)}
	run.Took = time.Since(began)
	family.end()
	<-exited
	outputRead()
	errorsRead()

	run.Output, run.Errors = string(output.text), errs.String()
	switch {
	case len(output.text) > MostOutput:
		run.Fault = judge.TooMuchOutput
	case run.Fault == judge.Right && !command.ProcessState.Success():
		run.Fault, run.Exit = judge.Crashed, command.ProcessState.String()
	}
	return run, ctx.Err()
}

// watch waits until the program ends or must be stopped.
func watch(ctx context.Context, f family, limit time.Duration, exited, flooded <-chan struct{}) judge.Fault {
	late, poll := time.After(limit), time.Tick(pollEvery)
	for {
		select {
		case <-exited:
			return judge.Right
		case <-ctx.Done():
			return judge.TooSlow
		case <-late:
			return judge.TooSlow
		case <-flooded:
			return judge.TooMuchOutput
		case <-poll:
			if f.memory() > MostMemory {
				return judge.TooMuchMemory
			}
		}
	}
}

// pipeTo copies from a new pipe. Its drain closes the pipe, and waits until the copy is over.
func pipeTo(to io.Writer) (w *os.File, drain func(), err error) {
	r, w, err := os.Pipe()
	if err != nil {
		return nil, nil, err
	}
	copied := make(chan struct{})
	go func() {
		_, _ = io.Copy(to, r) // it ends early only when we want no more
		close(copied)
	}()
	return w, sync.OnceFunc(func() {
		w.Close()
		select {
		case <-copied:
		case <-time.After(grace):
		}
		r.Close()
		<-copied
	}), nil
}

// capped keeps what is written, until that passes MostOutput.
type capped struct {
	text []byte
	full chan struct{}
}

func (c *capped) Write(p []byte) (int, error) {
	if c.text = append(c.text, p...); len(c.text) > MostOutput {
		close(c.full)
		return len(p), errors.New("too much output")
	}
	return len(p), nil
}

// ends keeps the first and the last of what is written: Java names its error first, and Python last.
type ends struct {
	head, tail []byte
	gap        bool
}

func (e *ends) Write(p []byte) (int, error) {
	room := min(len(p), keptErrors-len(e.head))
	e.head, e.tail = append(e.head, p[:room]...), append(e.tail, p[room:]...)
	if extra := len(e.tail) - keptErrors; extra > 0 {
		e.tail, e.gap = e.tail[extra:], true
	}
	return len(p), nil
}

func (e *ends) String() string {
	if e.gap {
		return string(e.head) + "\n…\n" + string(e.tail)
	}
	return string(e.head) + string(e.tail)
}
