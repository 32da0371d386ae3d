// Package mazefile reads a maze in the forms that people paste and save, and writes one.
// What it assumes it says, and what is ambiguous it refuses.
//
// Each kind of file has a parser that yields a grid of symbols. A legend then gives the
// symbols their meanings, and the ends are placed.
package mazefile

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"mazebook/solver"
)

// Account says in one line how a file was read.
type Account struct {
	Text    string
	Assumed bool // something was dropped or guessed
	others  func() []Proposal
}

func (a Account) String() string { return a.Text }

// OtherReadings lists the ways to read the file that have a path, for when this one has none.
func (a Account) OtherReadings() []Proposal {
	if a.others == nil {
		return nil
	}
	return a.others()
}

// Load returns the maze and how it was read. A fault in the file is an *Error.
func Load(r io.Reader, name string, opt Options) (*solver.Maze, Account, error) {
	if err := opt.check(); err != nil {
		return nil, Account{}, err
	}
	text, err := slurp(r)
	if err == nil && !strings.HasPrefix(text, pngSignature) {
		text, err = decode(text)
	}
	if err != nil {
		return nil, Account{}, fmt.Errorf("%s: %w", name, err)
	}
	opt.Wall, opt.Open = fold(opt.Wall), fold(opt.Open)
	f := &file{name: name, text: text, opt: opt}
	maze, refusal := f.read()
	if refusal != nil {
		refusal.Proposal = f.retrial().best(opt, refusal.guesses).proposal()
		return nil, Account{}, refusal
	}
	others := func() []Proposal { return f.retrial().withPaths(opt, f.otherGuesses) }
	return maze, Account{strings.Join(f.remarks, "; "), f.assumed, others}, nil
}

// file is one attempt to read a text.
type file struct {
	name, text string
	opt        Options
	around     []span // the titles or the program around the maze
	comments   []span // the first few among a grid's lines
	literal    bool   // it is an array, in which a row may end with a comma
	movingAI   bool   // it is a map, with symbols of its own
	ragged     bool   // short rows were padded

	remarks      []string
	assumed      bool
	otherGuesses []Proposal // what a default might have been instead
}

func (f *file) read() (*solver.Maze, *Error) {
	g, err := f.parse()
	if err != nil {
		return nil, f.nameKind(err)
	}
	key := newLegend(g.census(), f.opt, f.movingAI)
	if err := cmp.Or(f.refuseUnknown(g, key), f.refuseNoWalls(g, key)); err != nil {
		return nil, f.nameKind(err)
	}
	for _, symbol := range key.counts.split(f.opt.symbols()) {
		if key.counts[symbol]+key.counts.total(bothCases(symbol)) == 0 {
			f.remark("no cell holds %s", quote(symbol))
		}
	}
	maze := g.maze(key, f.opt)
	ends, err := f.placeEnds(g, key, maze)
	if err != nil {
		return nil, err
	}
	walls := "wall " + quote(key.walls)
	if maze.Fences != nil {
		walls = "thin walls"
	}
	if maze.Costs != nil {
		walls += ", costs"
	}
	if maze.Diagonal {
		walls += ", eight moves"
	} else {
		f.otherGuesses = append(f.otherGuesses, Proposal{"moves may be diagonal", Options{Diagonal: true}})
	}
	f.otherGuesses = append(key.reversed(), f.otherGuesses...)
	f.remarks = append([]string{fmt.Sprintf("%d×%d, %s, %s", maze.Rows, maze.Cols, walls, ends)}, f.remarks...)
	return maze, nil
}

// parse tries each kind of file in turn. A parser returns neither grid nor error for a file of another kind.
func (f *file) parse() (*grid, *Error) {
	for _, parser := range []func() (*grid, *Error){f.parseImage, f.refuseBinary, f.parseWallTable, f.parseMovingAI, f.parseDrawing, f.parseLiteral} {
		if g, err := parser(); g != nil || err != nil {
			return g, err
		}
	}
	return f.parseLines()
}

func (f *file) remark(format string, args ...any) {
	f.remarks = append(f.remarks, fmt.Sprintf(format, args...))
}

func (f *file) assume(format string, args ...any) {
	f.assumed = true
	f.remark(format, args...)
}

// soFar is the account, for a refusal that it may explain.
func (f *file) soFar() string {
	if len(f.remarks) == 0 {
		return ""
	}
	return " (" + strings.Join(f.remarks, "; ") + ")"
}

func (f *file) assumeDropped(titles []span) {
	if len(titles) == 1 {
		f.assume("dropped the text %s", quote(titles[0].trim(separators).text))
	} else if len(titles) > 1 {
		f.assume("dropped the text %s and %s", quote(titles[0].trim(separators).text), counted(len(titles)-1, "more line"))
	}
}
