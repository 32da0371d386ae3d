package story

import (
	"slices"

	"mazebook/solver"
)

// Question asks which cell a step involves, showing the step before.
type Question struct {
	Step    int    `json:"step"`
	Prompt  string `json:"prompt"`
	Current string `json:"current"`
	Answer  int    `json:"answer"` // a cell's index
	Why     []int  `json:"why"`    // for each cell, the index of the reason that it is not the answer
}

// Quiz is a run as questions. Its reasons have {cell} and {current} left for the page to fill in.
type Quiz struct {
	Questions []Question `json:"questions"`
	Reasons   []string   `json:"reasons"`
}

// Rules states what the answers depend on.
func (l *Language) Rules(s Search) string {
	return l.Sentences(l.Word(l.about(s.Algorithm, "page.rules", "marks")), l.Say("page.rules.order", Args{"order": l.Moves(s.Job)}))
}

// Quiz asks about every push and pop but the first push. The run must be Small.
func (l *Language) Quiz(r *Run) Quiz {
	s, quiz := r.Searches[0], Quiz{}
	states := s.states()
	for i, state := range states[1:] {
		if state.Kind != solver.Push && state.Kind != solver.Pop || s.Algorithm.Container.HoldsPath() && len(state.Held) == 0 {
			continue
		}
		before, answer, asked := states[i], state.Cell, "pop"
		if s.Algorithm.Container.HoldsPath() {
			answer, asked = state.Current, "move"
		} else if state.Kind == solver.Push {
			asked = "push"
		}
		q := Question{
			Step: state.Number, Current: before.Current.String(), Answer: s.Maze.Index(answer),
			Prompt: l.Say(l.about(s.Algorithm, "page.ask", asked), Args{"current": before.Current.String()}),
		}
		for index := range s.Maze.Walls {
			reason := l.Word(l.about(s.Algorithm, "page.why", s.whyNot(s.Maze.CellAt(index), before, state)))
			if !slices.Contains(quiz.Reasons, reason) {
				quiz.Reasons = append(quiz.Reasons, reason)
			}
			q.Why = append(q.Why, slices.Index(quiz.Reasons, reason))
		}
		quiz.Questions = append(quiz.Questions, q)
	}
	return quiz
}

// whyNot names the first rule that speaks against picking the cell.
func (s Search) whyNot(pick solver.Cell, before, step *solver.State) string {
	held, onPath := solver.Unpack(before.Held), s.Algorithm.Container.HoldsPath()
	place := slices.Index(held, pick)
	switch {
	case !s.Maze.Open(pick):
		return "wall"
	case !onPath && step.Kind == solver.Pop:
		if place < 0 {
			return "not-held"
		} else if place == len(held)-1 && s.Algorithm.Container == solver.WaitingQueue {
			return "back"
		}
		return "buried"
	case pick == before.Current:
		return "here"
	case !s.Maze.Allows(before.Current, pick):
		return "far"
	case onPath && before.Current == s.Maze.Goal:
		return "at-goal"
	case onPath && place >= 0 && place == len(held)-2:
		return "too-soon"
	case before.Marks[s.Maze.Index(pick)]:
		return "marked"
	case step.Kind == solver.Pop || slices.Index(s.Order[:], before.Current.DirTo(pick)) < slices.Index(s.Order[:], before.Current.DirTo(step.Cell)):
		return "tried"
	}
	return "later"
}
