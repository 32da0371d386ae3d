package mazefile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"mazebook/solver"
)

// end gathers all that is said about the start, or about the goal.
type end struct {
	role   string
	flag   *solver.Cell
	claims []claim // the first two that differ
	source string  // for the account
}

// claim is a cell, and the mark or the judge's line that names it.
type claim struct {
	at       int
	cell     solver.Cell
	numbered bool
}

func (e *end) add(c claim) {
	if len(e.claims) == 0 || len(e.claims) == 1 && e.claims[0].cell != c.cell {
		e.claims = append(e.claims, c)
	}
}

func (f *file) placeEnd(e *end, corner solver.Cell, maze *solver.Maze) (solver.Cell, error) {
	chosen := claim{at: nowhere, cell: corner}
	cure := "choose an open cell with --" + e.role + " ROW,COL, counted from 0"
	switch {
	case e.flag != nil:
		chosen.cell, e.source = *e.flag, " from --"+e.role
	case len(e.claims) > 1:
		return corner, f.errorAt(e.claims[1].at, fmt.Sprintf("two %ss, at %s and at %s; keep one, or choose with --%[1]s",
			e.role, f.place(e.claims[0].at), f.place(e.claims[1].at)))
	case len(e.claims) == 1 && e.claims[0].numbered:
		chosen, e.source = e.claims[0], fmt.Sprintf(" from line %d", f.lineOf(e.claims[0].at))
		cure = "the file's start and goal count from 1, row first: correct them, or " + cure
	case len(e.claims) == 1:
		chosen, e.source = e.claims[0], " as marked"
	default:
		e.source = " by default"
		if err := f.refuseNamedEnd(e.role, corner); err != nil {
			return corner, err
		}
		if isWalledIn(maze) {
			cure = "so is the whole border: choose the ends with --start ROW,COL and --goal ROW,COL, counted from 0"
		} else if f.walls == "1" {
			cure = "if 1 means open in this file, use --wall 0, or else " + cure
		}
	}
	if strings.Contains(f.remarks, "empty column") { // that moves the corners
		cure += " (the grid's empty columns were dropped)"
	}
	switch {
	case !maze.Inside(chosen.cell):
		return corner, f.errorAt(chosen.at, fmt.Sprintf("the %s is off the %d×%d grid, at %v; %s", e.role, maze.Rows, maze.Cols, chosen.cell, cure))
	case !maze.Open(chosen.cell):
		return corner, f.errorAt(chosen.at, fmt.Sprintf("the %s is a wall, at %v; %s", e.role, chosen.cell, cure))
	}
	return chosen.cell, nil
}

func isWalledIn(maze *solver.Maze) bool {
	for row := range maze.Rows {
		walls := maze.Walls[row*maze.Cols:][:maze.Cols]
		if !walls[0] || !walls[maze.Cols-1] || (row == 0 || row == maze.Rows-1) && slices.Contains(walls, false) {
			return false
		}
	}
	return true
}

const coordinates = `\w{0,9}["':= \t(\[{]{1,9}(\d+)[, \t]+(\d+)`

var namedEnds = map[string]*regexp.Regexp{
	"start": regexp.MustCompile(`(?i)(?:\b(?:start|begin|source|entrance)|起点|入口)` + coordinates),
	"goal":  regexp.MustCompile(`(?i)(?:\b(?:goal|end|target|exit|finish|dest)|终点|出口)` + coordinates),
}

// refuseNamedEnd stops the corner from standing in for an end that the text
// around the grid puts elsewhere, as in start = (2, 3). Such numbers are not
// used, since they may count from 0 or 1 and give the row or the column first.
func (f *file) refuseNamedEnd(role string, corner solver.Cell) error {
	budget := 1 << 20 // regular expressions are too slow for 64 MiB
	for _, around := range slices.Concat(f.prose, f.code) {
		text := around.text[:min(len(around.text), budget)]
		budget -= len(text)
		match := namedEnds[role].FindStringSubmatchIndex(text)
		if match != nil && fmt.Sprintf("(%s, %s)", text[match[2]:match[3]], text[match[4]:match[5]]) != corner.String() {
			return f.errorAt(around.at+match[0], fmt.Sprintf("this names a %s, but not how its numbers count; "+
				"give it with --%[1]s ROW,COL, counted from 0", role))
		}
	}
	return nil
}
