package story

import (
	"cmp"
	"slices"
	"strconv"

	"mazebook/render/board"
	"mazebook/solver"
)

// stepArgs are the placeholders that any step's caption may use.
var stepArgs = []string{
	"cell", "from", "current", "dir", "code", "distance", "further", "moves", "best", "visits", "paths",
	"cost", "price", "before", "estimate", "total", "digit", "box", "a", "b", "c",
}

// narrate chooses the board's phrases.
func (p presenter) narrate(b *board.Board) {
	said := p.arguments()
	about := func(group, name string) board.Phrase {
		switch said.Keys = p.voice.keys(group, name); {
		case p.maze.Costs == nil:
		case group == "step" && p.algorithm.Promise == solver.LeastCost: // its own phrases speak of costs
		default:
			said.Keys = p.voice.keys(group, name+"-costs", name)
		}
		return said
	}
	b.Caption, b.Action = about("step", p.meaning()), about("action", actionName(p.Kind, p.Ending, p.Paths))
	b.Counts = countsPhrase(p.Counts, len(p.Held))
	if p.Anchor == solver.AtTrail {
		b.Action = about("action", "hop-goal")
	}
	if symptom := p.symptom(); symptom != "" {
		b.Fault = about("fault", symptom)
	}
	if len(p.Refused) > 0 {
		b.Aside = board.Phrase{Keys: p.voice.keys("refusal", "list"), Args: Args{"cell": p.Examined.String()}, Lists: lists{"list": p.refusals()}}
	}
}

// symptom names what a step does that no right program would.
func (p presenter) symptom() string {
	switch {
	case !p.algorithm.Wrong():
	case p.Stray != nil:
		return "stray"
	case p.Anchor == solver.AtCrash:
		return "empty"
	case p.Anchor == solver.AtHalt && p.Ending == solver.OverStepLimit:
		return "endless"
	case p.Kind == solver.PathFound && solver.Revisits(p.Held):
		return "false-path"
	case p.Kind == solver.Push && p.algorithm.Container != solver.CheapestFirst && slices.Contains(p.Held[:len(p.Held)-1], p.Held[len(p.Held)-1]):
		return "twice"
	}
	return ""
}

type lists = map[string][]board.Phrase

func countsPhrase(counts solver.Counts, held int) board.Phrase {
	return phrase("slide.counts", Args{"visits": Thousands(counts.Visits), "held": Thousands(held), "paths": Thousands(counts.Paths)})
}

// meaning names a step finely enough to say why it happened.
func (p presenter) meaning() string {
	atGoal := p.Cell == p.maze.Goal
	switch p.Anchor {
	case solver.AtStart:
		return "start"
	case solver.AtPush:
		if atGoal {
			return "push-goal"
		}
	case solver.AtGoal:
		return "pop-goal"
	case solver.AtPop:
		switch {
		case p.holdsPath && len(p.Held) == 0:
			return "pop-start"
		case atGoal && p.job.Exhaust:
			return "pop-past-goal"
		case atGoal:
			return "pop-goal"
		case !p.holdsPath && len(p.Refused) == len(p.maze.Moves(p.job.Order)):
			return "pop-dead"
		}
	case solver.AtTrail:
		return "hop-goal"
	case solver.AtHop:
		if p.Cell == p.maze.Start {
			return "hop-start"
		}
	}
	return actionName(p.Kind, p.Ending, p.Paths)
}

func actionName(kind solver.Kind, ending solver.Ending, answers int) string {
	switch {
	case kind != solver.End:
		return [...]string{solver.Push: "push", solver.Pop: "pop", solver.Cheaper: "cheaper", solver.PathFound: "found", solver.Hop: "hop"}[kind]
	case ending == solver.Finished && answers == 0:
		return "end-none"
	}
	return [...]string{
		solver.Finished: "end", solver.OverBudget: "end-budget", solver.TooDeep: "end-deep",
		solver.OverStepLimit: "end-limit", solver.Crashed: "end-crash",
	}[ending]
}

func (p presenter) arguments() board.Phrase {
	dir, path := p.From.DirTo(p.Cell), p.Trail
	code := dir
	if p.Kind == solver.Hop && dir != 0 {
		code = dir.Opposite()
	}
	if p.Kind == solver.PathFound {
		path = p.Held
	}
	cost := p.Distance
	if p.Kind == solver.End || p.Kind == solver.PathFound {
		cost = p.maze.PathCost(solver.Unpack(path))
	}
	return board.Phrase{Lists: lists{"dir": {direction(dir)}}, Args: Args{
		"stray": cmp.Or(p.Stray, &p.Cell).String(),
		"cell":  p.Cell.String(), "from": p.From.String(), "current": p.Current.String(), "code": code.String(),
		"distance": strconv.Itoa(p.Layer), "further": strconv.Itoa(p.Layer + 1),
		"moves": Thousands(len(path) - 1), "best": Thousands(p.Best), "visits": Thousands(p.Visits), "paths": Thousands(p.Paths),
		"cost": strconv.Itoa(cost), "price": strconv.Itoa(p.maze.Cost(p.Cell)), "before": strconv.Itoa(p.Before),
		"estimate": strconv.Itoa(p.Estimate), "total": strconv.Itoa(p.Distance + p.Estimate),
	}}
}

func direction(dir solver.Dir) board.Phrase {
	if dir == 0 {
		return board.Phrase{}
	}
	return phrase("direction."+dir.String(), nil)
}

var reasonKeys = [...]string{
	solver.OffGrid: "refusal.edge", solver.Wall: "refusal.wall", solver.Marked: "refusal.marked", solver.NoCheaper: "refusal.no-cheaper",
}

// refusals lists the directions turned down. Of eight moves, those with one reason go together.
func (p presenter) refusals() (items []board.Phrase) {
	latest := map[solver.Reason]int{}
	for _, refusal := range p.Refused {
		dir := direction(p.Examined.DirTo(refusal.Cell))
		if i, met := latest[refusal.Reason]; met && p.maze.Diagonal {
			items[i].Lists["dir"] = append(items[i].Lists["dir"], dir)
			continue
		}
		latest[refusal.Reason] = len(items)
		items = append(items, board.Phrase{Keys: []string{reasonKeys[refusal.Reason]}, Lists: lists{"dir": {dir}}})
	}
	return items
}
