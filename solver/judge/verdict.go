package judge

import (
	"slices"
	"strings"

	"mazebook/solver"
)

// Fault is the first thing wrong with an answer.
type Fault uint8

// The faults.
const (
	Right Fault = iota

	Crashed
	TooSlow
	TooMuchMemory
	TooMuchOutput

	NoAnswer      // neither cells nor "no path"; or, for a count, no output
	NotCells      // Line has a number that is not one of a pair
	NotANumber    // Line, the last, does not hold one number
	Contradiction // both cells and "no path"
	WrongFormat   // Line is not as the judge writes it

	MissedPath // "no path", where there is one
	WrongStart
	OffGrid
	IntoWall
	ThroughFence
	Jump // between cells that are not one move apart
	Repeat
	WrongEnd
	NotBest // legal, but longer or dearer than Best
	WrongCount
)

// Stopped reports whether the program ran into a limit.
func (f Fault) Stopped() bool { return f == TooSlow || f == TooMuchMemory || f == TooMuchOutput }

// Line is a line of output.
type Line struct {
	Number int // from 1
	Text   string
}

// Verdict is what the judge makes of one answer.
type Verdict struct {
	Task    Task
	Maze    *solver.Maze
	Fault   Fault
	Mistake Mistake // what it looks like, if anything

	Path  solver.Path // as given, so it may leave the grid
	Legal int         // Path[:Legal] is sound, and the cell after it, if any, is the first wrong one
	Best  solver.Path // a right path; nil if there is none

	Counted, Paths int // the answer to Count, and the truth

	Line   Line   // the one at fault
	Wanted string // in its place, for WrongFormat
}

// Judge judges one answer, on a maze that the task admits.
func (t Task) Judge(m *solver.Maze, output string) Verdict {
	v := t.judge(m, output)
	v.Mistake = diagnose([]Verdict{v})
	return v
}

func (t Task) judge(m *solver.Maze, output string) Verdict {
	v := Verdict{Task: t, Maze: m, Best: bestPath(m)}
	if t == Count {
		v.Paths, _ = countPaths(m, solver.DefaultBudget)
		if v.Counted, v.Line, v.Fault = readCount(output); v.Fault == Right && v.Counted != v.Paths {
			v.Fault = WrongCount
		}
		return v
	}
	if v.Path, v.Line, v.Fault = readPath(output); v.Fault == Right {
		v.Legal, v.Fault = v.follow(v.Path)
	}
	if t == POJ && v.Fault == Right {
		v.compareLines(output, string(t.Answer(m)))
	}
	return v
}

// follow walks a path through the verdict's maze, up to its first fault.
func (v Verdict) follow(path solver.Path) (legal int, fault Fault) {
	m := v.Maze
	switch {
	case path == nil && v.Best == nil:
		return 0, Right
	case path == nil:
		return 0, MissedPath
	case path[0] != m.Start:
		return 0, WrongStart
	}
	used := make([]bool, len(m.Walls))
	for i, from := range path[:len(path)-1] {
		used[m.Index(from)] = true
		if fault := moveFault(m, from, path[i+1], used); fault != Right {
			return i + 1, fault
		}
	}
	switch {
	case path[len(path)-1] != m.Goal:
		return len(path), WrongEnd
	case v.Task != Path && m.PathCost(path) > m.PathCost(v.Best):
		return len(path), NotBest
	}
	return len(path), Right
}

func moveFault(m *solver.Maze, from, to solver.Cell, used []bool) Fault {
	switch {
	case !m.Inside(to):
		return OffGrid
	case to != from && !slices.Contains(m.Moves(solver.Clockwise), from.DirTo(to)):
		return Jump
	case !m.Open(to):
		return IntoWall
	case to != from && m.Fenced(from, to):
		return ThroughFence
	case used[m.Index(to)]:
		return Repeat
	}
	return Right
}

// compareLines forgives only what judges do: white space at the end of a line or of the output.
func (v *Verdict) compareLines(output, answer string) {
	wanted := append(strings.Split(strings.TrimSpace(answer), "\n"), "")
	for line := range lines(strings.TrimRight(output, blanks)) {
		if want := wanted[min(line.Number, len(wanted))-1]; line.Text != want {
			v.Fault, v.Line, v.Wanted = WrongFormat, line, want
			return
		}
	}
}
