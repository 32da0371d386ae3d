package story

import (
	"strconv"
	"strings"

	"mazebook/solver"
)

// Worksheet is a run as tasks for pencil and paper, with their answers.
type Worksheet struct {
	Rules  string
	Grids  []GridTask
	Blanks []Blank
	Trace  Trace
}

// GridTask asks for something to be written in the maze's cells.
type GridTask struct {
	Task    string
	Answers map[solver.Cell]string
	Ringed  solver.Path
}

// Blank is a short question.
type Blank struct {
	Question, Answer string
	Long             bool
}

// Worksheet sets the tasks. The run must be Small.
func (l *Language) Worksheet(r *Run) Worksheet {
	s := r.Searches[0]
	visits := GridTask{Task: l.Word("page.worksheet.visits"), Answers: map[solver.Cell]string{}}
	for i, cell := range r.Visited() {
		visits.Answers[cell] = strconv.Itoa(i + 1)
	}
	return Worksheet{l.PaperRules(s), []GridTask{visits, l.pathTask(s)}, l.blanks(s), l.Trace(r)}
}

// pathTask asks for the path, and for what the search stores to find it by, where that is the lesson.
func (l *Language) pathTask(s Search) GridTask {
	states, m := s.states(), s.Maze
	last, task := states[len(states)-1], GridTask{Answers: map[solver.Cell]string{}}
	switch {
	case s.Algorithm.Links == solver.MoveLinks:
		task.Task, task.Ringed = l.Word("page.worksheet.directions"), s.Path
		for i, back := range last.Toward {
			if back != 0 {
				task.Answers[m.CellAt(i)] = back.Opposite().String()
			}
		}
	case s.Algorithm.Promise == solver.LeastCost:
		task.Task, task.Ringed = l.Word("page.worksheet.costs"), s.Path
		for i, cost := range last.Distances {
			if cost >= 0 {
				task.Answers[m.CellAt(i)] = strconv.Itoa(int(cost))
			}
		}
	default:
		task.Task = l.Word("page.worksheet.path")
		for i, cell := range s.Path {
			task.Answers[cell] = "●"
			if i > 0 {
				task.Answers[s.Path[i-1]] = s.Path[i-1].DirTo(cell).Arrow()
			}
		}
	}
	return task
}

func (l *Language) blanks(s Search) []Blank {
	var moves []string
	for i := 1; i < len(s.Path); i++ {
		moves = append(moves, s.Path[i-1].DirTo(s.Path[i]).String())
	}
	ofPath := func(answer string) string {
		if s.Path == nil {
			return l.Word("page.worksheet.no-path")
		}
		return answer
	}
	var blanks []Blank
	ask := func(applies bool, key, answer string) {
		if applies {
			blanks = append(blanks, Blank{l.Word("page.worksheet." + key), answer, key == "letters"})
		}
	}
	ask(true, "visit-count", strconv.Itoa(s.Visits))
	ask(s.Algorithm.Promise == solver.EveryPath, "path-count", strconv.Itoa(s.Paths))
	ask(true, "moves", ofPath(strconv.Itoa(s.Path.Moves())))
	ask(s.Maze.Costs != nil, "cost", ofPath(strconv.Itoa(s.Maze.PathCost(s.Path))))
	ask(s.Algorithm.Links == solver.MoveLinks, "letters", ofPath(strings.Join(moves, " ")))
	return blanks
}
