package story

import (
	"errors"
	"image"
	"math"
	"slices"
	"strconv"

	"mazebook/render/layout"
	"mazebook/render/scene"
	"mazebook/solver"
)

// Quiz is a run as questions, with all that a page needs to ask them. It is the Quiz type of assets/exercise.js.
type Quiz struct {
	Key       string     `json:"key"`
	Rules     string     `json:"rules"`
	Cells     []string   `json:"cells"`
	Cols      int        `json:"cols"`
	Start     int        `json:"start"`
	Steps     int        `json:"steps"`
	Grid      Share      `json:"grid"`
	Questions []Question `json:"questions"`
	Reasons   []string   `json:"reasons"` // with {cell} and {current} left for the page to fill in
}

// Question asks which cell a step involves, showing the step before.
type Question struct {
	Step    int    `json:"step"`
	Prompt  string `json:"prompt"`
	Current string `json:"current"`
	Answer  int    `json:"answer"` // a cell's index
	Why     []int  `json:"why"`    // for each cell, the index of the reason that it is not the answer
	Caption string `json:"caption"`
	Cards   []Card `json:"cards"`
}

// Card is a cell as it is drawn in the container.
type Card struct {
	Cell int   `json:"cell"`
	Box  Share `json:"box"`
}

// Share is a box in percent of a figure.
type Share struct {
	Left   float64 `json:"left"`
	Top    float64 `json:"top"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

func shareOf(r image.Rectangle, of *scene.Scene) Share {
	percent := func(pixels, whole int) float64 { return math.Round(1e4*float64(pixels)/float64(whole)) / 100 }
	return Share{percent(r.Min.X, of.Width), percent(r.Min.Y, of.Height), percent(r.Dx(), of.Width), percent(r.Dy(), of.Height)}
}

// CanQuiz says why a run makes no exercise, if it makes none.
func (l *Language) CanQuiz(r *Run) error {
	const mostSide = 12
	if r.Small() != nil || r.Faulty() || max(r.Maze.Rows, r.Maze.Cols) > mostSide || r.Searches[0].Visits < 2 {
		return errors.New(l.Say("page.exercise.cannot", Args{"side": strconv.Itoa(mostSide), "steps": strconv.Itoa(mostToPicture)}))
	}
	return nil
}

// Quiz asks about every push and pop but the first push. CanQuiz must allow the run.
func (l *Language) Quiz(r *Run) Quiz {
	s, m := r.Searches[0], r.Maze
	states, ticks := s.states(), slices.Collect(r.Ticks(slices.Collect(solver.FirstSteps(r.Steps))))
	figure := func(i int) *scene.Scene { return r.Scene(ticks[i], View{}) }
	first := figure(0)
	quiz := Quiz{
		Key: strconv.FormatUint(uint64(r.Key()), 36), Rules: l.Rules(s), Cols: m.Cols, Start: m.Index(m.Start), Steps: r.Steps,
		Grid: shareOf(first.Named(layout.MazeGroup)[0].Area, first),
	}
	for index := range m.Walls {
		quiz.Cells = append(quiz.Cells, m.CellAt(index).String())
	}
	for i, state := range states[1:] {
		asked, answer, ok := s.question(state)
		if !ok {
			continue
		}
		before := states[i]
		q := Question{
			Step: state.Number, Current: before.Current.String(), Answer: m.Index(answer), Caption: r.Caption(l, ticks[i+1]),
			Prompt: l.Say(l.about(s.Algorithm, "page.ask", asked), Args{"current": before.Current.String()}),
			Cards:  cardsIn(figure(i), m.Maze, before.Held),
		}
		for index := range m.Walls {
			reason := l.Word(l.about(s.Algorithm, "page.why", s.whyNot(m.CellAt(index), before, state)))
			if !slices.Contains(quiz.Reasons, reason) {
				quiz.Reasons = append(quiz.Reasons, reason)
			}
			q.Why = append(q.Why, slices.Index(quiz.Reasons, reason))
		}
		quiz.Questions = append(quiz.Questions, q)
	}
	return quiz
}

// question names what is asked about a step, if it is one that the student chooses.
func (s Search) question(state *solver.State) (asked string, answer solver.Cell, ok bool) {
	pushes := state.Kind == solver.Push || state.Kind == solver.Cheaper
	switch {
	case s.Algorithm.Container.HoldsPath():
		return "move", state.Current, (pushes || state.Kind == solver.Pop) && len(state.Held) > 0
	case pushes:
		return "push", state.Cell, true
	}
	return "pop", state.Cell, state.Kind == solver.Pop
}

// cardsIn finds the held cells in a figure: each is a name on the last filled box before it.
func cardsIn(figure *scene.Scene, m *solver.Maze, held []solver.Spot) []Card {
	cards := []Card{}
	var card image.Rectangle
	for _, group := range figure.Named(layout.ContainerGroup) {
		for _, item := range group.Items {
			if box, ok := item.(scene.Box); ok && box.Border == 0 && box.Rect.Dx() > box.Rect.Dy() && box.Radius > 0 {
				card = box.Rect
			} else if text, ok := item.(scene.Text); ok && text.Rect.Overlaps(card) {
				name := text.Paragraphs[0].String()
				if i := slices.IndexFunc(held, func(s solver.Spot) bool { return s.Cell().String() == name || s.Cell().Short() == name }); i >= 0 {
					cards = append(cards, Card{m.Index(held[i].Cell()), shareOf(card, figure)})
				}
			}
		}
	}
	return cards
}

// whyNot names the first rule that speaks against picking the cell.
func (s Search) whyNot(pick solver.Cell, before, step *solver.State) string {
	m, here, onPath := s.Maze, before.Current, s.Algorithm.Container.HoldsPath()
	place := slices.Index(solver.Unpack(before.Held), pick)
	moves := m.Moves(s.Order)
	turn := func(cell solver.Cell) int { return slices.Index(moves, here.DirTo(cell)) }
	switch {
	case !m.Open(pick):
		return "wall"
	case !onPath && step.Kind == solver.Pop:
		return s.whyNotTaken(place, before)
	case pick == here:
		return "here"
	case turn(pick) < 0:
		return "far"
	case m.Fenced(here, pick):
		return "fence"
	case onPath && here == m.Goal:
		return "at-goal"
	case onPath && place >= 0 && place == len(before.Held)-2:
		return "too-soon"
	case before.Marks[m.Index(pick)] && !s.getsCheaper(pick, before):
		return "marked"
	case step.Kind == solver.Pop || turn(pick) < turn(step.Cell):
		return "tried"
	}
	return "later"
}

func (s Search) getsCheaper(cell solver.Cell, state *solver.State) bool {
	cost := func(of solver.Cell) int { return int(state.Distances[s.Maze.Index(of)]) }
	return s.Algorithm.Container == solver.CheapestFirst && cost(state.Current)+s.Maze.Cost(cell) < cost(cell)
}

// whyNotTaken explains the place of a cell in a container of waiting cells.
func (s Search) whyNotTaken(place int, state *solver.State) string {
	switch container := s.Algorithm.Container; {
	case place < 0:
		return "not-held"
	case container == solver.WaitingQueue && place == len(state.Held)-1:
		return "back"
	case container != solver.CheapestFirst:
		return "buried"
	}
	switch picked, first := state.Ranks[place], state.Ranks[0]; {
	case picked == first:
		return "newer"
	case picked.Distance+picked.Estimate == first.Distance+first.Estimate:
		return "further"
	}
	return "buried"
}
