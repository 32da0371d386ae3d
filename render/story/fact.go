package story

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"mazebook/solver"
)

// Fact is a number or a text that a lesson can print, or test.
type Fact struct {
	Number int
	Text   string // set if it is not a number
	Cells  []solver.Spot
}

func number(n int) Fact        { return Fact{Number: n} }
func text(s fmt.Stringer) Fact { return Fact{Text: s.String()} }
func cells(spots []solver.Spot) Fact {
	return Fact{Text: fmt.Sprint(solver.Unpack(spots)), Cells: spots}
}

// In writes the fact for a reader.
func (f Fact) In(l *Language) string {
	switch {
	case strings.HasPrefix(f.Text, "["):
		return l.Cells(f.Cells, len(f.Cells))
	case f.Text != "":
		return f.Text
	}
	return Thousands(f.Number)
}

var mazeFacts = map[string]func(*Maze) Fact{
	"rows":  func(m *Maze) Fact { return number(m.Rows) },
	"cols":  func(m *Maze) Fact { return number(m.Cols) },
	"open":  func(m *Maze) Fact { return number(m.OpenCells()) },
	"start": func(m *Maze) Fact { return text(m.Start) },
	"goal":  func(m *Maze) Fact { return text(m.Goal) },
}

var searchFacts = map[string]func(Search) Fact{
	"moves":   func(s Search) Fact { return length(s.Path) },
	"longest": func(s Search) Fact { return length(s.Longest) },
	"visits":  func(s Search) Fact { return number(s.Visits) },
	"pushes":  func(s Search) Fact { return number(s.Pushes) },
	"peak":    func(s Search) Fact { return number(s.Peak) },
	"paths":   func(s Search) Fact { return number(s.Paths) },
	"steps":   func(s Search) Fact { return number(s.Steps) },
	"marked":  func(s Search) Fact { return number(s.Marked) },
	"order":   func(s Search) Fact { return text(s.Order) },
	"path":    func(s Search) Fact { return cells(solver.Pack(s.Path)) },
	"visited": func(s Search) Fact { return cells(solver.Pack(s.visitOrder())) },
	"panic":   func(s Search) Fact { return Fact{Text: cmp.Or(strings.TrimPrefix(s.Panic, "runtime error: "), none)} },
	"ending": func(s Search) Fact {
		return Fact{Text: [...]string{"finished", "over-budget", "too-deep", "endless", "crashed"}[s.Ending]}
	},
	"fewest-moves":   func(s Search) Fact { return moves(s.Spread().Least.Moves) },
	"most-moves":     func(s Search) Fact { return moves(s.Spread().Most.Moves) },
	"layered-orders": func(s Search) Fact { return number(s.LayeredOrders()) },
	"queue-spread":   func(s Search) Fact { return number(s.queueSpread()) },
	"first-sum": func(s Search) Fact {
		if s.Algorithm != solver.Digits {
			return length(nil)
		}
		sum := solver.Sum(s.Kept[0])
		return Fact{Text: fmt.Sprintf("%d + %d = %d", sum[0], sum[1], sum[2])}
	},
}

var stateFacts = map[string]func(*solver.State) Fact{
	"step":     func(s *solver.State) Fact { return number(s.Number) },
	"cell":     func(s *solver.State) Fact { return text(s.Cell) },
	"from":     func(s *solver.State) Fact { return text(s.From) },
	"current":  func(s *solver.State) Fact { return text(s.Current) },
	"held":     func(s *solver.State) Fact { return cells(s.Held) },
	"size":     func(s *solver.State) Fact { return number(len(s.Held)) },
	"visits":   func(s *solver.State) Fact { return number(s.Visits) },
	"distance": func(s *solver.State) Fact { return number(s.Layer) },
	"slots":    func(s *solver.State) Fact { return number(s.RingSlots) },
}

// claims are the values that only a finished search can give.
var claims = []string{"moves", "longest", "path", "paths", "fewest-moves", "most-moves"}

// stepByStep are the values that take a look at every step.
var stepByStep = []string{"visited", "layered-orders", "queue-spread"}

// none is the length of a path that does not exist.
const none = "none"

func length(path solver.Path) Fact { return moves(path.Moves()) }

func moves(n int) Fact {
	if n < 0 {
		return Fact{Text: none}
	}
	return number(n)
}

// Fact looks up "MAZE.field", "MAZE/RUN.field" or "MAZE/RUN@STEP.field".
func (l *Library) Fact(expression string) (fact Fact, err error) {
	fact, known := l.facts[expression]
	if !known {
		if fact, err = l.workOut(expression); err == nil {
			l.facts[expression] = fact
		}
	}
	return fact, err
}

func (l *Library) workOut(expression string) (Fact, error) {
	dot := strings.LastIndexByte(expression, '.')
	if dot < 0 {
		return Fact{}, fmt.Errorf("%q is not a value; write it like ring.open, ring/bfs.moves or ring/bfs@goal.step", expression)
	}
	subject, field := expression[:dot], expression[dot+1:]
	if !strings.Contains(subject, "/") {
		maze, err := l.Maze(subject)
		if err != nil {
			return Fact{}, err
		}
		if maze.IsPuzzle() {
			return Fact{}, fmt.Errorf("%s is the puzzle, not a maze", subject)
		}
		return lookUp(mazeFacts, field, maze)
	}
	reference, stepName := subject, ""
	if at := strings.LastIndexByte(subject, '@'); at > strings.IndexByte(subject, '/') {
		reference, stepName = subject[:at], subject[at+1:]
	}
	run, err := l.Run(reference)
	if err != nil {
		return Fact{}, err
	}
	search := run.Searches[len(run.Searches)-1]
	if !search.Complete() && stepName == "" && slices.Contains(claims, field) {
		return Fact{}, fmt.Errorf("%s is not known: the search was cut short; use a smaller maze", expression)
	}
	if err := run.Small(); err != nil && slices.Contains(stepByStep, field) {
		return Fact{}, err
	}
	if stepName == "" {
		return lookUp(searchFacts, field, search)
	}
	if field == "distance" && !search.Algorithm.Layered {
		return Fact{}, fmt.Errorf("only BFS knows distances, and %s is not BFS", run.ID())
	}
	step, err := run.Step(stepName)
	if err != nil {
		return Fact{}, err
	}
	return lookUp(stateFacts, field, run.At(step).Panels[len(run.Searches)-1].State)
}

func lookUp[T *Maze | Search | *solver.State](facts map[string]func(T) Fact, field string, subject T) (Fact, error) {
	if facts[field] == nil {
		return Fact{}, fmt.Errorf("no value is called %q here; there are %s", field, strings.Join(slices.Sorted(maps.Keys(facts)), ", "))
	}
	return facts[field](subject), nil
}

// Assert checks a claim such as "ring/stack-dfs.moves > ring/bfs.moves".
// Either side may also be a number, a cell like "(1, 2)", or a word like crashed.
func (l *Library) Assert(left, relation, right string) error {
	var sides [2]Fact
	for i, side := range []string{left, right} {
		var err error
		if n, notNumber := strconv.Atoi(side); notNumber == nil {
			sides[i] = number(n)
		} else if !strings.Contains(side, ".") {
			sides[i] = Fact{Text: side}
		} else if sides[i], err = l.Fact(side); err != nil {
			return err
		}
	}
	a, b := sides[0], sides[1]
	same, numbers := a.Number == b.Number && a.Text == b.Text, a.Text+b.Text == ""
	holds, known := map[string]bool{
		"==": same, "!=": !same,
		"<": numbers && a.Number < b.Number, "<=": numbers && a.Number <= b.Number,
		">": numbers && a.Number > b.Number, ">=": numbers && a.Number >= b.Number,
	}[relation]
	if !known {
		return fmt.Errorf("%q is not one of == != < <= > >=", relation)
	}
	if (a.Text == "") != (b.Text == "") && a.Text+b.Text != none {
		return fmt.Errorf("this compares a number with %q", a.Text+b.Text)
	}
	if !holds {
		return fmt.Errorf("the assertion %s %s %s is false: the sides are %s and %s", left, relation, right, a.plain(), b.plain())
	}
	return nil
}

func (f Fact) plain() string {
	if f.Text != "" {
		return f.Text
	}
	return strconv.Itoa(f.Number)
}
