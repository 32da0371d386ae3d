// Package mazefile reads a maze from text, in the forms that people paste and
// save: number grids, character grids, array literals, judges' input and
// Moving AI maps. What it assumes it says, and what is ambiguous it refuses.
package mazefile

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"mazebook/solver"
)

// Account says in one line how a file was read.
type Account struct {
	Text    string
	Assumed bool // something was dropped or guessed
}

func (a Account) String() string { return a.Text }

// OtherReading returns a reading that has a path, or nil.
func (a Account) OtherReading() *Proposal { return nil }

// Read is Load with the account as text.
func Read(r io.Reader, name string, opt Options) (*solver.Maze, string, error) {
	maze, account, err := Load(r, name, opt)
	return maze, account.Text, err
}

// Load returns the maze and how it was read.
func Load(r io.Reader, name string, opt Options) (*solver.Maze, Account, error) {
	if err := opt.check(); err != nil {
		return nil, Account{}, err
	}
	text, err := slurp(r)
	if err != nil {
		return nil, Account{}, fmt.Errorf("%s: %w", name, err)
	}
	f := &file{name: name, text: text, opt: opt, walls: fold(opt.Wall), start: end{role: "start"}, goal: end{role: "goal"}}
	if opt.Start.placed {
		f.start.flag = &opt.Start.cell
	}
	if opt.Goal.placed {
		f.goal.flag = &opt.Goal.cell
	}
	maze := f.readThin()
	if maze == nil {
		if maze, err = f.read(); err != nil {
			return nil, Account{}, f.explain(err)
		}
	}
	maze.Diagonal = opt.Diagonal
	if maze.Start, err = f.placeEnd(&f.start, maze.Start, maze); err != nil {
		return nil, Account{}, err
	}
	if maze.Goal, err = f.placeEnd(&f.goal, maze.Goal, maze); err != nil {
		return nil, Account{}, err
	}
	return maze, Account{fmt.Sprintf("%d×%d, wall %s, start %v%s, goal %v%s%s", maze.Rows, maze.Cols,
		quote(f.walls), maze.Start, f.start.source, maze.Goal, f.goal.source, f.remarks), strings.Contains(f.remarks, "dropped")}, nil
}

// file is the text being read, and what has been learnt of it so far.
type file struct {
	name, text string
	opt        Options
	rows       []span // the grid
	prose      []span // titles and notes around it
	code       []span // the program around an array literal
	size       size   // as a header or a declaration gives it

	walls    string       // from --wall, until the alphabet is chosen
	meanings [256]meaning // of each ASCII symbol
	numbers  bool         // a number grid, not a character grid
	movingAI bool         // a map with that format's own alphabet

	delimiter byte   // between cells; 0 if every character is a cell
	padded    bool   // a space is an open cell, so an editor may have trimmed some
	edges     string // what is no cell at either end of a row

	start, goal end
	remarks     string // for the account: what was dropped or assumed
}

func (f *file) read() (*solver.Maze, error) {
	if at := strings.IndexByte(f.text, 0); at >= 0 {
		return nil, f.errorAt(at, "a zero byte, so this is not UTF-8 text; save the maze as plain text or CSV, in UTF-8")
	}
	found, err := f.findLiteral()
	if err == nil && !found {
		err = f.findLines()
	}
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(f.rows, func(row span) bool { return row.text != "" }) {
		return nil, f.errorAt(nowhere, "no maze in the file; write one row to a line, such as 0 1 0 or .#.")
	}
	f.chooseAlphabet()
	if f.opt.Costs {
		f.numbers, f.walls = true, "#0"
		f.define("123456789.", open)
		f.define("#0", wall)
	}
	f.define(f.opt.Open, open)
	f.define(string(f.opt.Start.Symbol), startMark)
	f.define(string(f.opt.Goal.Symbol), goalMark)
	f.chooseLayout()
	return f.readGrid()
}

var (
	booleans  = regexp.MustCompile(`(?i)\b(true|false)\W+(true|false)\b`)
	thinWalls = regexp.MustCompile(`\+-+\+|\|_|_\||[─│━═]`)
)

// explain replaces the symptom with the cause, for kinds of maze that are not read.
func (f *file) explain(err error) error {
	head := f.text[:min(len(f.text), 1<<16)]
	if match := booleans.FindStringIndex(head); match != nil {
		return f.errorAt(match[0], "the cells are true and false, and either could mean a wall; write 1 for a wall and 0 for an open cell")
	}
	for _, row := range f.rows[:min(len(f.rows), 3)] {
		row = row.slice(0, min(len(row.text), 1<<16))
		if match := thinWalls.FindStringIndex(row.text); match != nil && !strings.ContainsAny(row.text[match[0]:match[1]], f.walls) {
			return f.errorAt(row.at+match[0], "this is a thin-wall maze, with lines between its cells; "+
				"redraw it with walls as whole cells, or make every character a cell with --wall '+-|'")
		}
	}
	return err
}

// span is a piece of the text. Only errors need its line and column.
type span struct {
	at           int
	text         string
	blanksBefore int  // blank lines directly above
	quoted       bool // it stood in quotes, so its spaces were meant
}

func (s span) end() int { return s.at + len(s.text) }

func (s span) slice(from, to int) span {
	s.at, s.text = s.at+from, s.text[from:to]
	return s
}

func (s span) from(at int) span { return s.slice(at, len(s.text)) }

func (s span) trim(cutset string) span {
	s.text = strings.TrimRight(s.text, cutset)
	return s.from(len(s.text) - len(strings.TrimLeft(s.text, cutset)))
}

// nowhere is the offset of a fault that belongs to the file as a whole.
const nowhere = -1

func (f *file) errorAt(at int, message string) error {
	if at == nowhere {
		return &Error{File: f.name, Cause: message}
	}
	return &Error{File: f.name, Line: f.lineOf(at), Column: f.columnOf(at), Cause: message}
}

func (f *file) tooMany(at int, what string) error {
	return f.errorAt(at, fmt.Sprintf("more than %d %s; a maze may be up to %[1]d×%[1]d, so use a smaller one", solver.MaxSide, what))
}

func (f *file) remark(text string) { f.remarks += "; " + text }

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
