package solver

import "slices"

// noticer spots the moments of a search as it runs. Its methods are called just before a step is counted.
type noticer struct {
	noticing bool
	children int // pushes since the last take
	takenAt  int // the step of the last take
	heading  Cell
	left     map[Cell]bool // the cells that have left the path
}

// earlySteps bounds the moments that are dear to spot: they are looked for in the opening only.
const earlySteps = 4096

func (s *Search) early() bool { return s.Steps < earlySteps }

func (s *Search) noticePush(kind Kind, cell Cell, size int) {
	s.children++
	if size > s.Peak {
		s.noticeAgain(peak)
	}
	if kind == Cheaper {
		s.notice(cheaper)
	} else if s.Steps > 0 {
		s.notice(add)
	}
	if !s.holdsPath {
		s.noticeWaiting(cell, size)
		return
	}
	if s.early() && s.left[cell] && cell != s.job.Maze.Goal {
		s.notice(reuse)
	}
	if s.last == Pop {
		s.notice(retry)
	}
	if s.early() && size > 1 && s.anyAround(s.current, func(next Cell) bool { return *s.grid.at(next)&markBit == 0 }) {
		s.notice(fork)
	}
	s.noticeVisit(cell)
}

func (s *Search) noticeWaiting(cell Cell, size int) {
	if s.children == 2 {
		s.notice(fork)
	}
	if cell == s.job.Maze.Goal {
		s.notice(sighting)
	}
	if queue, ok := s.container.(*Queue); ok && size > 1 {
		if s.early() && queue.head+size-1 == len(queue.slots) {
			s.notice(wrap)
		}
		if s.rank(queue.at(0)).Distance == s.layer {
			s.notice(twoLayers)
		}
	}
}

func (s *Search) noticeUndo(cell Cell) {
	if s.early() {
		s.left[cell] = true
	}
	if s.last == Push && cell != s.job.Maze.Goal {
		s.notice(deadEnd)
	}
	s.notice(undo)
}

func (s *Search) noticeTake(cell Cell) {
	s.notice(take)
	if queue, ok := s.container.(*PriorityQueue); ok && s.early() && queue.passedOver() {
		s.notice(overtake)
	}
	if s.noticeDeadEnd() {
		s.notice(retry)
	}
	if s.rank(cell).Distance > s.layer {
		s.notice(layer)
	}
	if stack, ok := s.container.(*Stack); ok && s.early() && s.Visits > 0 && !s.job.Maze.Allows(s.current, cell) &&
		s.anyAround(s.current, func(next Cell) bool { return slices.Contains(stack.spots, pack(next)) }) {
		s.notice(leap)
	}
	s.noticeVisit(cell)
	s.children, s.takenAt = 0, s.Steps+1
}

// noticeDeadEnd looks back at the last waiting cell to be taken, now that its turn is over.
func (s *Search) noticeDeadEnd() bool {
	dead := s.takenAt > 0 && s.children == 0 && s.current != s.job.Maze.Goal
	if dead {
		s.moments[deadEnd].add(s.takenAt)
	}
	return dead
}

func (s *Search) noticeEnd() {
	for _, bits := range s.grid.cells {
		s.marked += int(bits & markBit / markBit)
	}
	if s.last == Pop && s.Ending == Finished {
		s.noticeDeadEnd()
	}
}

func (s *Search) noticeVisit(cell Cell) {
	if cell == s.job.Maze.Goal {
		s.notice(goal)
	}
	if heading := (Cell{cell.Row - s.current.Row, cell.Col - s.current.Col}); s.early() && heading != s.heading {
		s.heading = heading
		s.notice(turn)
	}
}

func (s *Search) anyAround(cell Cell, test func(Cell) bool) bool {
	return slices.ContainsFunc(s.grid.dirs, func(dir Dir) bool { return s.job.Maze.Allows(cell, cell.Move(dir)) && test(cell.Move(dir)) })
}
