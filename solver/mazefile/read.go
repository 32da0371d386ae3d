// Package mazefile reads a maze from text, in the forms that people paste and
// save: number grids, character grids, array literals, judges' input and
// Moving AI maps. What it assumes it says, and what is ambiguous it refuses.
package mazefile

import (
	"fmt"
	"io"
	"strings"

	"mazebook/solver"
)

// Options are the flags --start, --goal and --wall. They override the file.
type Options struct {
	Start, Goal *solver.Cell
	Wall        string
}

// Read returns the maze and a one-line account of how it was read.
// Errors have the form "name:line:column: cause; cure".
func Read(r io.Reader, name string, opt Options) (maze *solver.Maze, account string, err error) {
	text, err := decode(r)
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", name, err)
	}
	f := &file{name: name, text: text, wallFlag: fold(opt.Wall)}
	f.start = end{role: "start", flag: opt.Start}
	f.goal = end{role: "goal", flag: opt.Goal}
	if maze, err = f.read(); err != nil {
		return nil, "", err
	}
	return maze, f.account(maze), nil
}

// file is the text being read, and what has been learnt of it so far.
type file struct {
	name, text, wallFlag string

	rows        []span   // the grid, one span for each row
	prose       []span   // titles and notes left out around it
	code        []span   // the program around an array literal
	size        size     // as a header or a declaration gives it
	alphabet    alphabet // what each symbol means
	layout      layout   // how a row divides into cells
	start, goal end
	remarks     []string // for the account: what was dropped or assumed
}

// span is a piece of the text. Only its offset is kept, since lines and
// columns are needed for nothing but errors.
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

func (s span) trim(cutset string) span {
	s.text = strings.TrimRight(s.text, cutset)
	return s.slice(len(s.text)-len(strings.TrimLeft(s.text, cutset)), len(s.text))
}

func (f *file) read() (*solver.Maze, error) {
	if err := f.findRows(); err != nil {
		return nil, err
	}
	if err := f.refuseThinWalls(); err != nil {
		return nil, err
	}
	if f.alphabet.walls == "" {
		f.alphabet = chooseAlphabet(f.rows, f.wallFlag)
	}
	f.layout = chooseLayout(f.rows, &f.alphabet)
	maze, err := f.readGrid()
	if err != nil {
		return nil, err
	}
	return maze, f.placeEnds(maze)
}

// findRows takes the rows from an array literal if there is one, and otherwise
// from the lines.
func (f *file) findRows() error {
	if at := strings.IndexByte(f.text, 0); at >= 0 {
		return f.errorAt(at, "a zero byte, so this is not UTF-8 text; save the maze as plain text or CSV, in UTF-8")
	}
	found, err := f.findLiteral()
	if err == nil && !found {
		err = f.findLines()
	}
	if err == nil && len(f.rows) == 0 {
		return f.errorAt(nowhere, "no maze in the file; write one row to a line, such as 0 1 0 or .#.")
	}
	return err
}

func (f *file) remark(text string) { f.remarks = append(f.remarks, text) }

func (f *file) account(maze *solver.Maze) string {
	facts := fmt.Sprintf("%d×%d, wall %s, start %v%s, goal %v%s", maze.Rows, maze.Cols,
		quote(f.alphabet.walls), maze.Start, f.start.source, maze.Goal, f.goal.source)
	return strings.Join(append([]string{facts}, f.remarks...), "; ")
}
