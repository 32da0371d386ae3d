package mazetest

import (
	"maps"
	"slices"

	"mazebook/solver"
)

// Step is the model's state after a step.
type Step struct {
	Anchor    solver.Anchor
	Cell      solver.Cell
	Examined  solver.Cell
	Refused   []solver.Refusal
	Held      []solver.Cell // from the bottom or the front
	Marks     []bool
	Parents   map[solver.Cell]solver.Cell
	Distances map[solver.Cell]int
	Estimates map[solver.Cell]int
}

type model struct {
	Step
	job   solver.Job
	maze  *solver.Maze
	steps []Step
	found bool
}

// Replay works out every step of a right search by the textbook's rules. It must be a short one.
func Replay(job solver.Job) []Step {
	job = job.Normal()
	m := &model{job: job, maze: job.Maze}
	m.Marks, m.Parents = make([]bool, len(m.maze.Walls)), map[solver.Cell]solver.Cell{}
	m.Distances, m.Estimates = map[solver.Cell]int{}, map[solver.Cell]int{}
	if job.Algorithm.Container.HoldsPath() {
		m.explore(m.maze.Start, solver.AtStart)
	} else {
		m.wait()
	}
	m.Refused = nil
	m.step(map[bool]solver.Anchor{true: solver.AtEnd, false: solver.AtNoPath}[m.found], m.Cell)
	return m.steps
}

func (m *model) step(anchor solver.Anchor, cell solver.Cell) {
	m.Anchor, m.Cell = anchor, cell
	s := m.Step
	s.Held, s.Marks, s.Parents, s.Distances, s.Estimates = slices.Clone(s.Held), slices.Clone(s.Marks), maps.Clone(s.Parents), maps.Clone(s.Distances), maps.Clone(s.Estimates)
	m.steps, m.Refused = append(m.steps, s), nil
}

func (m *model) bar(from, next solver.Cell) solver.Reason {
	if bar := Bar(m.maze, from, next); bar != 0 || !m.Marks[m.maze.Index(next)] {
		return bar
	}
	return solver.Marked
}

// explore reports whether the search is over.
func (m *model) explore(cell solver.Cell, anchor solver.Anchor) bool {
	a := m.job.Algorithm
	m.Marks[m.maze.Index(cell)], m.Held = true, append(m.Held, cell)
	m.step(anchor, cell)
	around := Around(m.maze, cell, m.job.Order)
	if cell == m.maze.Goal {
		if m.found, around = true, nil; a.Promise != solver.EveryPath {
			return true
		}
		m.step(solver.AtFound, cell)
	}
	for i := 0; i < len(around); i++ {
		m.Examined = cell
		if bar := m.bar(cell, around[i]); bar != 0 {
			m.Refused = append(m.Refused, solver.Refusal{Cell: around[i], Reason: bar})
		} else if m.explore(around[i], solver.AtPush) {
			return true
		} else if a.Container == solver.PathStack {
			i = -1 // a loop has no memory of the directions tried
		}
	}
	if anchor != solver.AtStart || a.Container == solver.PathStack {
		m.Marks[m.maze.Index(cell)], m.Held, m.Examined = a.Promise != solver.EveryPath, m.Held[:len(m.Held)-1], cell
		m.step(solver.AtPop, cell)
	}
	return false
}

func (m *model) wait() {
	m.join(m.maze.Start, 0)
	m.step(solver.AtStart, m.maze.Start)
	for len(m.Held) > 0 && !m.found {
		place := 0
		if m.job.Algorithm.Container == solver.WaitingStack {
			place = len(m.Held) - 1
		}
		cell := m.Held[place]
		m.Held, m.Examined, m.found = slices.Delete(m.Held, place, place+1), cell, cell == m.maze.Goal
		if m.found {
			m.step(solver.AtGoal, cell)
		} else {
			m.step(solver.AtPop, cell)
			m.expand(cell)
		}
	}
	for cell, anchor, more := m.maze.Goal, solver.AtTrail, m.found; more; anchor = solver.AtHop {
		m.step(anchor, cell)
		cell, more = m.Parents[cell]
	}
}

func (m *model) expand(cell solver.Cell) {
	for _, next := range Around(m.maze, cell, m.job.Order) {
		bar, distance, anchor := m.bar(cell, next), m.Distances[cell]+1, solver.AtPush
		if m.job.Algorithm.Promise == solver.LeastCost && bar != solver.Wall && bar != solver.OffGrid {
			if distance += m.maze.Cost(next) - 1; bar == solver.Marked && distance < m.Distances[next] {
				bar, anchor = 0, solver.AtCheaper
			} else if bar == solver.Marked {
				bar = solver.NoCheaper
			}
		}
		if bar != 0 {
			m.Refused = append(m.Refused, solver.Refusal{Cell: next, Reason: bar})
			continue
		}
		m.Parents[next] = cell
		m.join(next, distance)
		m.step(anchor, next)
	}
	last := &m.steps[len(m.steps)-1]
	last.Refused, m.Refused = append(last.Refused, m.Refused...), nil
}

func (m *model) join(cell solver.Cell, distance int) {
	m.Marks[m.maze.Index(cell)], m.Distances[cell] = true, distance
	m.Held = append(slices.DeleteFunc(m.Held, func(held solver.Cell) bool { return held == cell }), cell)
	if m.job.Algorithm.Labels == solver.EstimateLabels {
		rows, cols := max(cell.Row-m.maze.Goal.Row, m.maze.Goal.Row-cell.Row), max(cell.Col-m.maze.Goal.Col, m.maze.Goal.Col-cell.Col)
		if m.Estimates[cell] = rows + cols; m.maze.Diagonal {
			m.Estimates[cell] = max(rows, cols)
		}
	}
	if m.job.Algorithm.Container == solver.CheapestFirst {
		slices.SortStableFunc(m.Held, func(a, b solver.Cell) int {
			return slices.Compare([]int{m.Distances[a] + m.Estimates[a], m.Estimates[a]}, []int{m.Distances[b] + m.Estimates[b], m.Estimates[b]})
		})
	}
}
