package mazefile

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"mazebook/solver"
)

// Error is a refusal. Only its proposal speaks of flags, since each caller has its own way to take them.
type Error struct {
	File         string
	Line, Column int // from 1; 0 for the file as a whole
	Cause        string
	Cure         string    // a change to the file, if one would help
	Proposal     *Proposal // flags with which the file is accepted as it is, if there are any

	guesses []Proposal // not yet tried, and with only the flags to change
}

// Proposal is another way to read a file.
type Proposal struct {
	If    string  // what must be true for it to be the right one
	Flags Options // all of them, with those already given
}

// Worded completes the proposal with the caller's way to say "use these flags".
func (p Proposal) Worded(how func(Options) string) string { return "if " + p.If + ", " + how(p.Flags) }

func (e *Error) Error() string {
	return e.Worded(func(flags Options) string { return "use " + flags.String() })
}

// Worded is the message, ending with the caller's way to say "use these flags".
func (e *Error) Worded(how func(Options) string) string {
	message := e.File
	if e.Line > 0 {
		message += fmt.Sprintf(":%d:%d", e.Line, e.Column)
	}
	message += ": " + e.Cause
	if e.Cure != "" {
		message += "; " + e.Cure
	}
	switch {
	case e.Proposal == nil:
		return message
	case e.Cure == "":
		return message + "; " + e.Proposal.Worded(how)
	}
	return message + "; or, " + e.Proposal.Worded(how)
}

// nowhere is the offset of a fault that belongs to the file as a whole.
const nowhere = -1

func (f *file) refuse(at int, cause, cure string, guesses ...Proposal) *Error {
	e := &Error{File: f.name, Cause: cause, Cure: cure, guesses: guesses}
	if at != nowhere {
		e.Line, e.Column = f.lineOf(at), f.columnOf(at)
	}
	return e
}

func (f *file) tooMany(at int, what string) *Error {
	return f.refuse(at, fmt.Sprintf("more than %d %s", solver.MaxSide, what), fmt.Sprintf("a maze may be up to %d×%[1]d, so use a smaller one", solver.MaxSide))
}

func (f *file) lineOf(at int) int { return 1 + strings.Count(f.text[:at], "\n") }

func (f *file) lineStart(at int) int { return strings.LastIndexByte(f.text[:at], '\n') + 1 }

func (f *file) columnOf(at int) int { return 1 + utf8.RuneCountInString(f.text[f.lineStart(at):at]) }

func (f *file) place(at int) string {
	return fmt.Sprintf("line %d, column %d", f.lineOf(at), f.columnOf(at))
}

// quote makes a piece of the file safe and short enough for a message.
func quote(text string) string {
	if short := fmt.Sprintf("%.30s", text); len(short) < len(text) {
		text = short + "…"
	}
	return strconv.Quote(text)
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// listed joins items as a sentence does.
func listed(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}
