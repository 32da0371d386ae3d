package story

import (
	"cmp"
	"fmt"
	"strconv"

	"mazebook/render/layout"
	"mazebook/solver"
)

var containerNames = [...]string{
	solver.WaitingStack: "stack", solver.WaitingQueue: "queue", solver.PathStack: "path", solver.CallStack: "calls",
}

// about returns the key "group.X.name" for the algorithm: X is its id if it has a phrase
// of its own, else that of the algorithm it spoils, else its container, else "any".
func (l *Language) about(a *solver.Algorithm, group, name string) string {
	key := func(x string) string { return group + "." + x + "." + name }
	return l.firstKey(key(a.ID), key(a.Corrected), key(containerNames[a.Container]), key("any"))
}

// Title names the algorithm, and its form if that is not the default.
func (l *Language) Title(job solver.Job) string {
	title := l.Word("title." + job.Algorithm.ID)
	if job.Exhaust && job.Algorithm.Corrected == "" {
		return l.Say("slide.exhaust", Args{"title": title})
	}
	return title
}

// Container names what the algorithm keeps its cells in.
func (l *Language) Container(a *solver.Algorithm) string {
	return l.Word(l.about(a, "label", "container"))
}

// Legend explains the looks of the run's pictures.
func (l *Language) Legend(r *Run) []layout.LegendEntry {
	var entries []layout.LegendEntry
	seen := map[layout.Look]int{}
	for _, search := range r.Searches {
		for _, look := range layout.Legend(search.Job) {
			if look == layout.LookBack && len(r.Searches) > 2 {
				continue // no room
			}
			text := l.Word(l.about(search.Algorithm, "legend", look.String()))
			if i, ok := seen[look]; !ok {
				seen[look], entries = len(entries), append(entries, layout.LegendEntry{Look: look, Text: text})
			} else if entries[i].Text != text {
				entries[i].Text = l.Word("legend.any." + look.String())
			}
		}
	}
	return entries
}

// Direction names a move.
func (l *Language) Direction(dir solver.Dir) string {
	if dir == 0 {
		return ""
	}
	return l.Word("direction." + dir.String())
}

// Order spells a neighbour order out.
func (l *Language) Order(order solver.Order) string {
	var names []string
	for _, dir := range order {
		names = append(names, l.Direction(dir))
	}
	return l.List(names)
}

// event names what a step means, finely enough to say why it happened.
func event(p layout.Panel) string {
	state, maze, algorithm := p.State, p.Job.Maze, p.Job.Algorithm
	switch state.Kind {
	case solver.Push:
		switch {
		case state.Number == 1:
			return "start"
		case algorithm == solver.Digits && len(state.Held) > solver.Boxes:
			return fullBoxes(state)
		case state.Cell == maze.Goal:
			return "push-goal"
		}
		return "push"
	case solver.Pop:
		switch {
		case algorithm.Container.HoldsPath() && len(state.Held) == 0:
			return "pop-start"
		case state.Cell == maze.Goal && p.Job.Exhaust:
			return "pop-past-goal"
		case state.Cell == maze.Goal:
			return "pop-goal"
		case !algorithm.Container.HoldsPath() && len(state.Refused) == len(p.Job.Order):
			return "pop-dead"
		}
		return "pop"
	case solver.PathFound:
		return "found"
	case solver.Hop:
		switch {
		case len(state.Trail) == 1:
			return "hop-goal"
		case state.Cell == maze.Start:
			return "hop-start"
		}
		return "hop"
	}
	return ending(p)
}

func fullBoxes(state *solver.State) string {
	if sum := solver.Sum(solver.Unpack(state.Held)); sum[0]+sum[1] == sum[2] {
		return "push-right"
	}
	return "push-wrong"
}

func ending(p layout.Panel) string {
	if p.State.Ending == solver.Finished && p.State.Paths == 0 {
		return "end-none"
	}
	return [...]string{
		solver.Finished: "end", solver.OverBudget: "end-budget", solver.TooDeep: "end-deep",
		solver.OverStepLimit: "end-limit", solver.Crashed: "end-crash",
	}[p.State.Ending]
}

// stepArgs are the placeholders that any step's caption may use.
var stepArgs = []string{"cell", "from", "current", "dir", "code", "distance", "further", "moves", "best", "visits", "paths", "digit", "box", "a", "b", "c"}

func (l *Language) argsOf(p layout.Panel) Args {
	state, dir, moves := p.State, p.State.From.DirTo(p.State.Cell), len(p.State.Trail)-1
	code := dir
	if state.Kind == solver.Hop && dir != 0 {
		code = dir.Opposite()
	}
	if state.Kind == solver.PathFound {
		moves = len(state.Held) - 1
	}
	args := Args{
		"cell": state.Cell.String(), "from": state.From.String(), "current": state.Current.String(),
		"dir": l.Direction(dir), "code": code.String(),
		"distance": strconv.Itoa(state.Layer), "further": strconv.Itoa(state.Layer + 1),
		"moves": Thousands(moves), "best": Thousands(state.Best),
		"visits": Thousands(state.Visits), "paths": Thousands(state.Paths),
	}
	if p.Job.Algorithm == solver.Digits {
		args["digit"], args["box"] = strconv.Itoa(state.Cell.Col), strconv.Itoa(len(state.Held)-1)
		if state.Kind == solver.Pop {
			args["box"] = strconv.Itoa(len(state.Held))
		}
		if len(state.Held) > solver.Boxes {
			sum := solver.Sum(solver.Unpack(state.Held))
			args["a"], args["b"], args["c"] = strconv.Itoa(sum[0]), strconv.Itoa(sum[1]), strconv.Itoa(sum[2])
		}
	}
	return args
}

// Caption says what happened at a tick, and why.
func (l *Language) Caption(t Tick) string { return l.Sentences(l.captionParts(t)) }

func (l *Language) captionParts(t Tick) (what, turnedDown string) {
	if p := t.Panels[0]; len(t.Panels) == 1 && p.Job.Algorithm.Corrected == "" {
		return l.Say(l.about(p.Job.Algorithm, "step", event(p)), l.argsOf(p)), l.refusals(p)
	}
	sentences := make([]string, len(t.Panels))
	for i, p := range t.Panels {
		sentences[i] = l.Say("slide.beside", Args{"title": l.Title(p.Job), "action": l.Action(p)})
	}
	return l.Sentences(sentences...), ""
}

// Action says in a few words what a step did. It gives no reasons, so it is true of wrong programs too.
func (l *Language) Action(p layout.Panel) string {
	kinds := [...]string{solver.Push: "push", solver.Pop: "pop", solver.PathFound: "found", solver.Hop: "hop", solver.End: ""}
	name := kinds[p.State.Kind]
	if name == "" {
		name = ending(p)
	}
	return l.Say(l.about(p.Job.Algorithm, "action", name), l.argsOf(p))
}

// Counts gives a search's running totals.
func (l *Language) Counts(p layout.Panel) string {
	return l.Say("slide.counts", Args{
		"visits": Thousands(p.State.Visits), "held": Thousands(len(p.State.Held)), "paths": Thousands(p.State.Paths),
	})
}

func (l *Language) refusals(p layout.Panel) string {
	if len(p.State.Refused) == 0 {
		return ""
	}
	reasons := [...]string{solver.OffGrid: "refusal.edge", solver.Wall: "refusal.wall", solver.Marked: "refusal.marked"}
	var items []string
	for _, refusal := range p.State.Refused {
		item := strconv.Itoa(refusal.Cell.Col)
		if p.Job.Algorithm != solver.Digits {
			item = l.Say(reasons[refusal.Reason], Args{"dir": l.Direction(p.State.Looker.DirTo(refusal.Cell))})
		}
		items = append(items, item)
	}
	return l.Say(l.about(p.Job.Algorithm, "refusal", "list"), Args{"list": l.List(items), "cell": p.State.Looker.String()})
}

// Cells lists cells, leaving out the middle of a long list.
func (l *Language) Cells(spots []solver.Spot, most int) string {
	var items []string
	for i := 0; i < len(spots); i++ {
		if len(spots) > most && i == most/2 {
			items, i = append(items, "…"), len(spots)-most/2
		}
		items = append(items, spots[i].Cell().String())
	}
	return cmp.Or(l.List(items), l.Word("slide.nothing"))
}

// Alt describes the picture of a tick.
func (l *Language) Alt(r *Run, t Tick) string {
	p := t.Panels[0]
	args := Args{
		"title": r.Title(l), "maze": r.Maze.Name, "size": fmt.Sprintf("%d×%d", r.Maze.Rows, r.Maze.Cols),
		"step": Thousands(t.Step), "container": l.Container(p.Job.Algorithm), "held": l.Cells(p.State.Held, 6),
	}
	key := "alt.frame"
	if r.Maze.IsPuzzle() {
		key = "alt.puzzle"
	} else if !r.Alone() {
		key = "alt.compare"
	}
	return l.Sentences(l.Say(key, args), l.Caption(t))
}
