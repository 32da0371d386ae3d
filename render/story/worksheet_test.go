package story

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"mazebook/solver"
	"mazebook/solver/generate"
	"mazebook/solver/search"
)

func inEnglish(t *testing.T) *Language {
	t.Helper()
	languages, err := LoadLanguages(BuiltIn, []string{"en"})
	if err != nil {
		t.Fatal(err)
	}
	return languages[0]
}

// anyKindOfMaze has, by its number, costs, diagonals, thin walls or a mix, and sometimes no path.
func anyKindOfMaze(n int) *Maze {
	dice := generate.NewDice(uint64(n))
	m := solver.OpenMaze(2+dice.Below(3), 2+dice.Below(4))
	m.Start, m.Goal, m.Diagonal = m.CellAt(dice.Below(len(m.Walls))), m.CellAt(dice.Below(len(m.Walls))), n%4 == 3
	for i := range m.Walls {
		if cell := m.CellAt(i); n%3 == 2 {
			m.Fences = append(m.Fences, solver.Fence(max(0, dice.Below(7)-3)))
		} else {
			m.Walls[i] = dice.Below(5) == 0 && cell != m.Start && cell != m.Goal
		}
	}
	if n%5 < 3 {
		generate.AddCosts(m, uint64(n))
	}
	return &Maze{Maze: m, Name: strconv.Itoa(n), Budget: mostToPicture}
}

func TestEverySheetFollowsFromItsOwnRules(t *testing.T) {
	l := inEnglish(t)
	for _, algorithm := range Teachable {
		sheets := 0
		for n := range 90 {
			maze := anyKindOfMaze(n)
			run := NewRun(maze, solver.Job{Algorithm: algorithm, Order: solver.Orders()[n%24], Exhaust: algorithm.CanExhaust && n%2 == 0})
			if run.Small() != nil {
				continue
			}
			sheets++
			key, p := l.Worksheet(run), pupil{m: maze.Maze}
			p.rules = key.Rules
			p.work()
			if problem := p.differsFrom(key); problem != "" {
				t.Errorf("%s on maze %d: %s\n%s%s", run.Name, n, problem, maze.Text(), key.Rules)
				break
			}
		}
		if sheets < 30 {
			t.Errorf("%s had only %d sheets", algorithm.ID, sheets)
		}
	}
}

func (p *pupil) differsFrom(key Worksheet) string {
	if !slices.EqualFunc(p.rows, key.Trace.Rows, slices.Equal) {
		return fmt.Sprintf("the table is\n%q, and the key's\n%q", p.rows, key.Trace.Rows)
	}
	path, second := p.path(), key.Grids[1]
	numbers, written := map[solver.Cell]string{}, map[solver.Cell]string{}
	for _, cell := range p.visits {
		if numbers[cell] == "" {
			numbers[cell] = strconv.Itoa(len(numbers) + 1)
		}
	}
	var letters []string
	for i, cell := range path {
		if written[cell] = "●"; i > 0 {
			written[path[i-1]], letters = path[i-1].DirTo(cell).Arrow(), append(letters, path[i-1].DirTo(cell).String())
		}
	}
	if strings.Contains(second.Task, "ring the cells of the path") {
		if clear(written); !slices.Equal(second.Ringed, path) {
			return fmt.Sprintf("the path is %v, and the key's %v", path, second.Ringed)
		}
		for cell, cost := range p.cost {
			if strings.Contains(second.Task, "cost so far") {
				written[cell] = strconv.Itoa(cost)
			} else if cell != p.m.Start {
				written[cell] = p.parent[cell].DirTo(cell).String()
			}
		}
	}
	if !maps.Equal(numbers, key.Grids[0].Answers) || !maps.Equal(written, second.Answers) {
		return fmt.Sprintf("the grids are %v and %v, and the key's %v", numbers, written, key.Grids)
	}
	answers := map[string]string{
		"Visits:": strconv.Itoa(len(p.visits)), "Paths found:": strconv.Itoa(len(p.paths)), "Moves in the path:": strconv.Itoa(path.Moves()),
		"Its cost:": strconv.Itoa(p.m.PathCost(path)), "Its moves, as letters:": strings.Join(letters, " "),
	}
	for _, blank := range key.Blanks {
		if got := answers[blank.Question]; got != blank.Answer && (path != nil || blank.Answer != "no path") {
			return fmt.Sprintf("%s %s, and the key has %s", blank.Question, got, blank.Answer)
		}
	}
	return ""
}

func TestEveryReasonInAQuizIsTrue(t *testing.T) {
	l, given := inEnglish(t), map[string]bool{}
	for _, algorithm := range search.All {
		for n := range 30 {
			run := NewRun(anyKindOfMaze(n), solver.Job{Algorithm: algorithm})
			if l.CanQuiz(run) != nil || run.Steps > 120 {
				continue
			}
			quiz, states := l.Quiz(run), run.Searches[0].states()
			for _, q := range quiz.Questions {
				before := states[q.Step-2]
				if len(before.Held) <= 4 && len(q.Cards) != len(before.Held) {
					t.Fatalf("%s, step %d: %d cards for %v", run.ID(), q.Step, len(q.Cards), solver.Unpack(before.Held))
				}
				for pick, why := range q.Why {
					if reason := quiz.Reasons[why]; pick != q.Answer {
						if given[reason] = true; !holds(reason, run.Searches[0], before, run.Maze.CellAt(pick), run.Maze.CellAt(q.Answer)) {
							t.Fatalf("%s, step %d, of %s: %s", run.ID(), q.Step, quiz.Cells[pick], reason)
						}
					}
				}
			}
		}
	}
	for key, reason := range l.Words() {
		if strings.HasPrefix(key, "page.why.") && !given[reason] {
			t.Errorf("%s was never given", key)
		}
	}
}

// holds checks what a reason claims against the state.
func holds(reason string, s Search, state *solver.State, pick, answer solver.Cell) bool {
	m, here, held := s.Maze, state.Current, solver.Unpack(state.Held)
	place := slices.Index(held, pick)
	turn := func(c solver.Cell) int { return slices.Index(m.Moves(s.Order), here.DirTo(c)) }
	rank := func(i int) int { return state.Ranks[i].Distance + state.Ranks[i].Estimate }
	cheaper := func() bool {
		return int(state.Distances[m.Index(here)])+m.Cost(pick) < int(state.Distances[m.Index(pick)])
	}
	marked, free := state.Marks[m.Index(pick)], m.Allows(here, pick)
	says := func(words string) bool { return strings.Contains(reason, words) }
	switch {
	case says("is a wall"):
		return !m.Open(pick)
	case says("already stand"):
		return pick == here
	case says("not next to"):
		return here.DirTo(pick) == 0 || here.DirTo(pick).Diagonal() && !m.Diagonal
	case says("A wall stands"):
		return m.Fenced(here, pick)
	case says("already marked"):
		return marked
	case says("no cheaper"):
		return marked && !cheaper()
	case says("earlier in the order"):
		return free && (!marked || cheaper()) && turn(answer) < turn(pick)
	case says("already tried"):
		return free && !marked && s.Algorithm.Promise == solver.EveryPath
	case says("Too soon"):
		return place == len(held)-2 && !slices.Contains(held, answer)
	case says("at the goal"):
		return here == m.Goal
	case says("is not on the stack"), says("is not in the queue"):
		return place < 0
	case says("not on top"):
		return place >= 0 && place < len(held)-1
	case says("waited longer"), says("is the back"):
		return place > 0 && says("is the back") == (place == len(held)-1)
	case says("lower cost"):
		return rank(0) < rank(place)
	case says("lower estimate"):
		return rank(0) == rank(place) && state.Ranks[0].Estimate < state.Ranks[place].Estimate
	}
	return says("added before it") && state.Ranks[0] == state.Ranks[place]
}
