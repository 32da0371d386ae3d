package mazefile

import "fmt"

// Error is a refusal. Only its proposal speaks of flags, since each caller has its own way to take them.
type Error struct {
	File         string
	Line, Column int // from 1; 0 for the file as a whole
	Cause        string
	Cure         string    // a change to the file, if one would help
	Proposal     *Proposal // flags with which the file is accepted as it is, if there are any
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
