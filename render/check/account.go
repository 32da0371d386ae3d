// Package check tells a student how a program went wrong, for the terminal and for the report.
package check

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"mazebook/render/code"
	"mazebook/render/story"
	"mazebook/solver/judge"
	"mazebook/solver/judge/process"
)

// Account is a failure, with what it takes to meet it again.
type Account struct {
	*judge.Failure
	Command process.Command // nil if the answer came from a file
	Cases   int
	Seed    uint64
	L       *story.Language
}

var purposeKeys = [...]string{
	judge.Tiny: "tiny", judge.NoPath: "no-path", judge.OneLine: "one-line", judge.Oblong: "oblong", judge.Loop: "loop", judge.TwoWays: "two-ways",
	judge.UpOrLeft: "up-left", judge.Random: "random", judge.Large: "large", judge.OpenFloor: "open", judge.Corridor: "corridor",
}

// Input is what the program was given.
func (a Account) Input() string { return string(a.Task.Input(a.Maze)) }

// Code is the language in which to show the student listings. A compiled program is most often C++.
func (a Account) Code() code.Language {
	for _, word := range a.Command {
		for _, language := range code.Languages {
			if name := filepath.Base(word); strings.TrimRight(name, "0123456789.") == language.String() || filepath.Ext(name) == language.File("") {
				return language
			}
		}
	}
	return code.CPP
}

// Origin says which case failed, and how far it was shrunk.
func (a Account) Origin() string {
	if a.Command == nil {
		return ""
	}
	shrunk := "page.check.shrunk"
	if !a.Minimal {
		shrunk = "page.check.part-shrunk"
	} else if a.Maze == a.Case.Maze {
		shrunk = "page.check.not-shrunk"
	}
	return a.L.Sentences(a.L.Say("page.check.case", story.Args{
		"n": strconv.Itoa(a.Number), "total": strconv.Itoa(a.Cases), "seed": strconv.FormatUint(a.Seed, 10),
		"size": fmt.Sprintf("%d×%d", a.Case.Maze.Rows, a.Case.Maze.Cols), "purpose": a.L.Word("page.check.purpose." + purposeKeys[a.Case.Purpose]),
	}), a.L.Word(shrunk))
}

// Problem is the first thing wrong, with the limit that was passed or the way that the program ended.
func (a Account) Problem() string {
	limit := map[judge.Fault]string{
		judge.TooSlow:       a.Limit.String(),
		judge.TooMuchMemory: fmt.Sprintf("%d GB", process.MostMemory>>30),
		judge.TooMuchOutput: fmt.Sprintf("%d MB", process.MostOutput>>20),
	}
	detail := ""
	if a.Fault.Stopped() {
		detail = a.L.Say("page.check.limit", story.Args{"limit": limit[a.Fault]})
	} else if a.Fault == judge.Crashed {
		detail = a.L.Say("page.check.exit", story.Args{"exit": a.Run.Exit})
	}
	return a.L.Sentences(a.L.Fault(a.Verdict), detail)
}

// Excerpt is a titled piece of text, made safe to show.
type Excerpt struct {
	Title string
	Lines []string
}

// Excerpts are the input, the output and any errors, each cut down to about so many lines and characters.
func (a Account) Excerpts(height, width int) []Excerpt {
	output := "page.check.output"
	if a.Command == nil {
		output = "page.check.answer"
	}
	all := []Excerpt{
		{a.L.Word("page.check.input"), a.excerpt(a.Input(), height, width)},
		{a.L.Word(output), a.excerpt(a.Run.Output, height, width)},
	}
	if strings.TrimSpace(a.Run.Errors) != "" {
		all = append(all, Excerpt{a.L.Word("page.check.errors"), a.excerpt(a.Run.Errors, height, width)})
	}
	return all
}

// excerpt keeps both ends of a long text.
func (a Account) excerpt(text string, height, width int) []string {
	if text == "" {
		return []string{a.L.Word("page.check.nothing")}
	}
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	if extra := len(lines) - height; extra > 1 {
		lines = slices.Replace(lines, height/2, height/2+extra, a.L.Say("page.check.more", story.Args{"n": story.Thousands(extra)}))
	}
	for i, line := range lines {
		lines[i] = story.Printable(strings.TrimSuffix(line, "\r"), width)
	}
	return lines
}

// String is the account for a terminal. What matters most comes last, next to the prompt.
func (a Account) String() string {
	const height, width = 30, 160
	var text strings.Builder
	if a.Command != nil {
		fmt.Fprintf(&text, "%s\n\n", a.Origin())
		for _, excerpt := range a.Excerpts(height, width) {
			fmt.Fprintf(&text, "%s\n    %s\n\n", excerpt.Title, strings.Join(excerpt.Lines, "\n    "))
		}
	}
	fmt.Fprintln(&text, a.L.Sentences(a.L.Word("page.check.wrong"), a.Problem()))
	if a.Mistake != 0 {
		fmt.Fprintln(&text, a.L.Mistake(a.Mistake))
	}
	return text.String()
}
