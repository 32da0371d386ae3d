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

// Fact is a value that a lesson can print, or test: a number, a word or a list of cells.
type Fact interface {
	fmt.Stringer // as an assertion writes it
	In(*Language) string
}

type (
	number int
	word   string
	cells  []solver.Spot
)

func (n number) String() string       { return strconv.Itoa(int(n)) }
func (n number) In(*Language) string  { return Thousands(int(n)) }
func (w word) String() string         { return string(w) }
func (w word) In(*Language) string    { return string(w) }
func (c cells) String() string        { return fmt.Sprint(solver.Unpack(c)) }
func (c cells) In(l *Language) string { return l.Cells(c) }

// none is the length, or the cost, of a path that does not exist.
const none word = "none"

func numberOrNone(n int) Fact {
	if n < 0 {
		return none
	}
	return number(n)
}

type subject interface {
	*Maze | *solver.Tally | Search | *solver.State | *solver.PuzzleResult | *solver.PuzzleState
}

// facts are the values of one kind of subject, by name.
type facts[T subject] map[string]func(T) Fact

// of binds the values to a subject.
func (f facts[T]) of(it T) map[string]func() Fact {
	bound := map[string]func() Fact{}
	for name, value := range f {
		bound[name] = func() Fact { return value(it) }
	}
	return bound
}

var mazeFacts = facts[*Maze]{
	"rows":    func(m *Maze) Fact { return number(m.Rows) },
	"cols":    func(m *Maze) Fact { return number(m.Cols) },
	"open":    func(m *Maze) Fact { return number(m.OpenCells()) },
	"start":   func(m *Maze) Fact { return word(m.Start.String()) },
	"goal":    func(m *Maze) Fact { return word(m.Goal.String()) },
	"regions": func(m *Maze) Fact { _, count := regions(m.Maze); return number(count) },
}

var tallyFacts = facts[*solver.Tally]{
	"visits": func(t *solver.Tally) Fact { return number(t.Visits) },
	"pushes": func(t *solver.Tally) Fact { return number(t.Pushes) },
	"peak":   func(t *solver.Tally) Fact { return number(t.Peak) },
	"paths":  func(t *solver.Tally) Fact { return number(t.Paths) },
	"steps":  func(t *solver.Tally) Fact { return number(t.Steps) },
	"panic":  func(t *solver.Tally) Fact { return cmp.Or(word(strings.TrimPrefix(t.Panic, "runtime error: ")), none) },
	"ending": func(t *solver.Tally) Fact {
		return [...]word{"finished", "over-budget", "too-deep", "endless", "crashed"}[t.Ending]
	},
}

var searchFacts = facts[Search]{
	"moves":          func(s Search) Fact { return numberOrNone(s.Path.Moves()) },
	"cost":           func(s Search) Fact { return numberOrNone(s.Maze.PathCost(s.Path)) },
	"longest":        func(s Search) Fact { return numberOrNone(s.Longest.Moves()) },
	"marked":         func(s Search) Fact { return number(s.Marked) },
	"order":          func(s Search) Fact { return word(s.Order.String()) },
	"path":           func(s Search) Fact { return cells(solver.Pack(s.Path)) },
	"visited":        func(s Search) Fact { return cells(solver.Pack(s.Visited())) },
	"fewest-moves":   func(s Search) Fact { fewest, _ := s.movesRange(); return numberOrNone(fewest) },
	"most-moves":     func(s Search) Fact { _, most := s.movesRange(); return numberOrNone(most) },
	"layered-orders": func(s Search) Fact { return number(s.LayeredOrders()) },
	"queue-spread":   func(s Search) Fact { return number(s.queueSpread()) },
	"stray": func(s Search) Fact {
		if stray := s.At(s.Steps).Stray; stray != nil {
			return word(stray.String())
		}
		return none
	},
}

var puzzleFacts = facts[*solver.PuzzleResult]{
	"first-sum": func(r *solver.PuzzleResult) Fact {
		if r.Sums == nil {
			return none
		}
		return word(fmt.Sprintf("%d + %d = %d", r.Sums[0][0], r.Sums[0][1], r.Sums[0][2]))
	},
}

var stateFacts = facts[*solver.State]{
	"step":     func(s *solver.State) Fact { return number(s.Number) },
	"cell":     func(s *solver.State) Fact { return word(s.Cell.String()) },
	"from":     func(s *solver.State) Fact { return word(s.From.String()) },
	"current":  func(s *solver.State) Fact { return word(s.Current.String()) },
	"held":     func(s *solver.State) Fact { return cells(s.Held) },
	"size":     func(s *solver.State) Fact { return number(len(s.Held)) },
	"visits":   func(s *solver.State) Fact { return number(s.Visits) },
	"distance": func(s *solver.State) Fact { return number(s.Layer) },
	"cost":     func(s *solver.State) Fact { return number(s.Distance) },
	"before":   func(s *solver.State) Fact { return number(s.Before) },
	"estimate": func(s *solver.State) Fact { return number(s.Estimate) },
	"slots":    func(s *solver.State) Fact { return number(s.RingSlots) },
}

var puzzleStateFacts = facts[*solver.PuzzleState]{
	"step":   func(s *solver.PuzzleState) Fact { return number(s.Number) },
	"visits": func(s *solver.PuzzleState) Fact { return number(s.Visits) },
	"size":   func(s *solver.PuzzleState) Fact { return number(presentPuzzle(s).Container.Size) },
}

var (
	// claims are the values that only a finished search can give.
	claims = []string{"moves", "cost", "longest", "path", "paths", "fewest-moves", "most-moves"}
	// stepByStep are the values that take a look at every step.
	stepByStep = []string{"visited", "layered-orders", "queue-spread"}
	// ranks are the values of a step that only a search with numbers on its cells has.
	ranks = []string{"distance", "cost", "before", "estimate"}
)

// Fact looks up "MAZE.field", "MAZE/RUN.field" or "MAZE/RUN@STEP.field". With an error, it is an empty word.
func (l *Library) Fact(expression string) (Fact, error) {
	if fact, known := l.facts[expression]; known {
		return fact, nil
	}
	dot := strings.LastIndexByte(expression, '.')
	if dot < 0 {
		return word(""), fmt.Errorf("%q is not a value; write it like ring.open, ring/bfs.moves or ring/bfs@goal.step", expression)
	}
	field := expression[dot+1:]
	values, err := l.valuesOf(expression[:dot], field)
	if err != nil {
		return word(""), err
	} else if values[field] == nil {
		return word(""), fmt.Errorf("no value is called %q here; there are %s", field, strings.Join(slices.Sorted(maps.Keys(values)), ", "))
	}
	l.facts[expression] = values[field]()
	return l.facts[expression], nil
}

// valuesOf lists a subject's values, unless the wanted one can't be had.
func (l *Library) valuesOf(subject, field string) (map[string]func() Fact, error) {
	if !strings.Contains(subject, "/") {
		maze, err := l.Maze(subject)
		if err == nil && maze.IsPuzzle() {
			err = fmt.Errorf("%s is the puzzle, not a maze", subject)
		}
		if err == nil && field == "regions" && len(maze.Walls) > solver.DetailCells {
			err = fmt.Errorf("regions are counted in mazes of at most %d cells", solver.DetailCells)
		}
		return mazeFacts.of(maze), err
	}
	reference, stepName := CutStep(subject)
	run, err := l.Run(reference)
	if err != nil {
		return nil, err
	} else if stepName != "" {
		return run.valuesAt(stepName, field)
	}
	last := len(run.Tracks) - 1
	if !run.Tracks[last].Complete() && slices.Contains(claims, field) {
		return nil, fmt.Errorf("%s.%s is not known: the search was cut short; use a smaller maze", subject, field)
	} else if err := run.Small(); err != nil && slices.Contains(stepByStep, field) {
		return nil, err
	}
	values := tallyFacts.of(run.Tracks[last].Tally)
	if run.Maze.IsPuzzle() {
		maps.Copy(values, puzzleFacts.of(run.Maze.Solutions()))
	} else {
		maps.Copy(values, searchFacts.of(run.Searches[last]))
	}
	return values, nil
}

// CutStep splits "MAZE/RUN@STEP". The step is empty if there is none.
func CutStep(text string) (run, step string) {
	if at := strings.LastIndexByte(text, '@'); at > strings.IndexByte(text, '/') {
		return text[:at], text[at+1:]
	}
	return text, ""
}

func (r *Run) valuesAt(stepName, field string) (map[string]func() Fact, error) {
	step, err := r.Step(stepName)
	if err != nil {
		return nil, err
	} else if r.Maze.IsPuzzle() {
		return puzzleStateFacts.of(slices.Collect(r.Maze.puzzleJob().Trace(slices.Values([]int{step})))[0]), nil
	}
	s := r.Searches[len(r.Searches)-1]
	if slices.Contains(ranks, field) && s.Algorithm.Labels == solver.MarkLabels {
		return nil, fmt.Errorf("only BFS and the searches that heed costs know distances, and %s is not one", r.ID())
	}
	return stateFacts.of(s.At(step)), nil
}
