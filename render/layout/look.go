package layout

import (
	"slices"

	"mazebook/render/ink"
	"mazebook/solver"
)

// Look is a state of a cell, or a sign on it, that a legend explains.
type Look uint8

// Up to LookUndone they are states of a cell, in rising order of interest.
const (
	LookOpen Look = iota
	LookWall
	LookDone    // marked, and no longer in the container
	LookWaiting // in the container
	LookAnswer
	LookCurrent
	LookUndone
	LookRefused
	LookBack
	LookParent
	LookDirection
	LookDistance
)

// String is the look's name in the languages' word lists and in the pages' style sheet.
func (l Look) String() string {
	return [...]string{"open", "wall", "done", "waiting", "answer", "current", "undone", "refused", "back", "parent", "direction", "distance"}[l]
}

// Legend lists the looks that the job's pictures use.
func Legend(job solver.Job) []Look {
	looks := legendOf(job.Algorithm)
	if max(job.Maze.Rows, job.Maze.Cols) > 24 { // too large for signs and labels
		return slices.DeleteFunc(looks, func(look Look) bool { return look > LookRefused })
	}
	return looks
}

func legendOf(a *solver.Algorithm) []Look {
	switch {
	case a == solver.Digits:
		return []Look{LookCurrent, LookWaiting, LookUndone, LookRefused, LookAnswer}
	case a.AllPaths && a.Corrected == "":
		return []Look{LookCurrent, LookWaiting, LookUndone, LookAnswer, LookWall, LookRefused, LookBack}
	case a.Container.HoldsPath():
		return []Look{LookCurrent, LookWaiting, LookDone, LookAnswer, LookWall, LookRefused, LookBack}
	}
	looks := []Look{LookCurrent, LookWaiting, LookDone, LookAnswer, LookWall, LookRefused, LookParent}
	if a.Directions {
		looks[len(looks)-1] = LookDirection
	}
	if a.Layered {
		looks = append(looks, LookDistance)
	}
	return looks
}

// styles give each state a fill, a colour for what is written on it, and one for lines across it.
var styles = [...]struct{ fill, label, line ink.Ink }{
	LookOpen:    {ink.Open, ink.Muted, ink.Muted},
	LookWall:    {ink.Wall, ink.Paper, ink.Paper},
	LookDone:    {ink.Done, ink.Text, ink.Current},
	LookWaiting: {ink.Waiting, ink.Text, ink.WaitingEdge},
	LookAnswer:  {ink.Answer, ink.Text, ink.AnswerLine},
	LookCurrent: {ink.Current, ink.Paper, ink.Paper},
	LookUndone:  {ink.DangerTint, ink.Text, ink.Danger},
}

// tile draws a cell's ground. It serves the maze, the containers and the legend alike.
func (s *canvas) tile(r rect, look Look) {
	side := min(r.Dx(), r.Dy())
	radius, stroke := s.cornerOf(side), min(s.u(4), max(1, side/13))
	s.box(r, radius, styles[look].fill)
	switch look {
	case LookWaiting:
		s.outline(r, radius, stroke, ink.WaitingEdge)
	case LookUndone:
		s.dashed(r, radius, stroke, ink.Danger)
	}
}

// cornerOf keeps corners small: every row of a curve costs bytes.
func (s *canvas) cornerOf(side int) int { return min(s.u(5), side/6) }

// focus rings what the step changed.
func (s *canvas) focus(r rect) {
	side := min(r.Dx(), r.Dy())
	stroke := min(s.u(7), max(2, side/9))
	s.outline(r.Inset(-stroke/2), s.cornerOf(side)+stroke/2, stroke, ink.Text)
}
