// Package judge sets programming tasks on mazes, and finds the first thing wrong with an answer.
// Its verdicts are data, with no words. Package process runs the programs.
package judge

import (
	"errors"
	"fmt"
	"slices"

	"mazebook/solver"
)

// Task is what a program is asked to do.
type Task uint8

// The tasks.
const (
	Path     Task = iota // any path
	Shortest             // any shortest path; with costs, any cheapest
	Count                // the number of paths
	POJ                  // problem 3984 of the POJ judge, in its exact format
)

// Tasks lists them all.
var Tasks = []Task{Path, Shortest, Count, POJ}

func (t Task) String() string { return [...]string{"path", "shortest", "count", "poj-3984"}[t] }

// UnmarshalText reads a task's name.
func (t *Task) UnmarshalText(text []byte) error {
	i := slices.IndexFunc(Tasks, func(task Task) bool { return task.String() == string(text) })
	if i < 0 {
		return fmt.Errorf("no task is called %q; there are path, shortest, count and poj-3984", text)
	}
	*t = Tasks[i]
	return nil
}

const pojSide = 5

// Admits says why answers on this maze can't be judged, if they can't.
func (t Task) Admits(m *solver.Maze) error {
	switch t {
	case Count:
		if _, complete := countPaths(m, solver.DefaultBudget); !complete {
			return errors.New("this maze has too many paths to count")
		}
	case POJ:
		if m.Rows != pojSide || m.Cols != pojSide || m.Start != (solver.Cell{}) || m.Goal != m.CellAt(len(m.Walls)-1) ||
			m.Costs != nil || m.Fences != nil || m.Diagonal || !hasOneShortest(m) {
			return errors.New("poj-3984 needs a plain 5×5 maze with exactly one shortest path from corner to corner; for others use the task shortest")
		}
	case Path, Shortest:
	}
	return nil
}

// Input is the maze as a program is given it. A cost above 1 stands as its digit.
func (t Task) Input(m *solver.Maze) (text []byte) {
	if t != POJ {
		text = fmt.Appendf(text, "%d %d\n", m.Rows, m.Cols)
	}
	for i := range m.Walls {
		cell := m.CellAt(i)
		if t == POJ && cell.Col > 0 {
			text = append(text, ' ')
		}
		if text = append(text, t.symbol(m, cell)); cell.Col == m.Cols-1 {
			text = append(text, '\n')
		}
	}
	return text
}

func (t Task) symbol(m *solver.Maze, cell solver.Cell) byte {
	switch {
	case t == POJ && m.Open(cell):
		return '0'
	case t == POJ:
		return '1'
	case !m.Open(cell):
		return '#'
	case cell == m.Start:
		return 'S'
	case cell == m.Goal:
		return 'G'
	case m.Cost(cell) > 1:
		return '0' + byte(m.Cost(cell))
	}
	return '.'
}

// Answer is one right output.
func (t Task) Answer(m *solver.Maze) (text []byte) {
	if t == Count {
		count, _ := countPaths(m, solver.DefaultBudget)
		return fmt.Appendln(nil, count)
	}
	path := bestPath(m)
	if path == nil {
		return []byte("no path\n")
	}
	for _, cell := range path {
		text = fmt.Appendln(text, cell)
	}
	return text
}
