package solver

// noticer spots the moments of a search as it runs. Its methods are called just before a step is counted.
type noticer struct {
	children int // pushes since the last pop
	poppedAt int // the step of the last pop
	noticing bool
	heading  Cell
}

// earlySteps bounds the moments that are dear to spot: they are looked for in the opening only.
const earlySteps = 4096

func (s *Search) notice(m moment) { s.result.moments[m].add(s.result.Steps + 1) }

// noticeAgain is notice for a record that later steps may break.
func (s *Search) noticeAgain(m moment) {
	e := &s.result.moments[m]
	e.steps = append(e.steps[:0], s.result.Steps+1)
	e.first = e.steps
}

func (s *Search) noticePush(cell Cell, size int) {
	s.children++
	if size > s.result.Peak {
		s.noticeAgain(peak)
	}
	early := s.result.Steps < earlySteps
	if !s.container.HoldsPath() {
		if s.children == 2 {
			s.notice(fork)
		}
		if early && s.queue != nil && size > 1 && s.queue.head+size-1 == len(s.queue.slots) {
			s.notice(wrap)
		}
		return
	}
	if s.last == Pop {
		s.notice(retry)
	}
	if early && size > 1 && s.anyAround(s.current, s.isNew) {
		s.notice(fork)
	}
	s.noticeVisit(cell)
}

func (s *Search) noticePop(cell Cell) {
	if s.container.HoldsPath() {
		if s.last == Push && cell != s.job.Maze.Goal {
			s.notice(deadEnd)
		}
		s.notice(undo)
		return
	}
	if s.noticeDeadEnd() {
		s.notice(retry)
	}
	if s.job.Algorithm.Layered {
		if s.leftInLayer == 0 && s.result.Visits > 0 {
			s.notice(layer)
		}
	} else if s.result.Steps < earlySteps && s.stack != nil && s.result.Visits > 0 &&
		!s.job.Maze.Allows(s.current, cell) && s.anyAround(s.current, s.isWaiting) {
		s.notice(leap)
	}
	s.noticeVisit(cell)
	s.children, s.poppedAt = 0, s.result.Steps+1
}

// noticeDeadEnd looks back at the last waiting cell to be popped, now that its turn is over.
func (s *Search) noticeDeadEnd() bool {
	dead := s.poppedAt > 0 && s.children == 0 && s.current != s.job.Maze.Goal
	if dead {
		s.result.moments[deadEnd].add(s.poppedAt)
	}
	return dead
}

func (s *Search) noticeEnd() {
	for _, marked := range s.marks.marked {
		if marked {
			s.result.Marked++
		}
	}
	if s.last == Pop && s.result.Ending == Finished {
		s.noticeDeadEnd()
	}
}

func (s *Search) noticeVisit(cell Cell) {
	if cell == s.job.Maze.Goal {
		s.notice(goal)
	}
	if s.result.Steps < earlySteps {
		if heading := (Cell{cell.Row - s.current.Row, cell.Col - s.current.Col}); heading != s.heading {
			s.heading = heading
			s.notice(turn)
		}
	}
}

func (s *Search) anyAround(cell Cell, test func(Cell) bool) bool {
	for _, dir := range Clockwise {
		if next := cell.Move(dir); s.job.Maze.Open(next) && test(next) {
			return true
		}
	}
	return false
}

func (s *Search) isNew(cell Cell) bool { return !s.marks.marked[s.job.Maze.Index(cell)] }

func (s *Search) isWaiting(cell Cell) bool {
	for _, spot := range s.stack.spots {
		if spot == pack(cell) {
			return true
		}
	}
	return false
}
