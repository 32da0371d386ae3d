package story

import (
	"slices"

	"mazebook/render/board"
	"mazebook/solver"
)

// sharedKeys picks the key steps of searches on one clock, the most telling first.
func (r *Run) sharedKeys() []int {
	keys, most := []int{r.Steps}, solver.MostKeySteps
	var rest []int
	if r.parting > 0 {
		keys, rest = append(keys, r.parting, r.parting-1), []int{min(r.parting+1, r.Steps), min(r.parting+2, r.Steps)}
	}
	telling := "goal"
	if r.Faulty() {
		keys, rest, most, telling = append(keys, rest...), nil, solver.FewestKeySteps, "false-path"
	}
	for _, track := range r.Tracks {
		keys, rest = append(keys, track.Steps), append(rest, track.KeySteps()...)
	}
	for _, track := range r.Tracks {
		if step, ok := track.Moment(telling); ok {
			keys = append(keys, step)
		}
	}
	keys = distinct(keys)
	keys = distinct(append(keys[:min(len(keys), solver.MostKeySteps-1)], 1))
	rest = slices.DeleteFunc(sorted(rest), func(step int) bool { return slices.Contains(keys, step) })
	return append(keys, solver.Thin(rest, max(0, most-len(keys)))...)
}

// findParting finds the first tick at which two of the searches do different things, or 0.
func (r *Run) findParting() (step int) {
	const horizon = 200
	var first []solver.Event
	step = horizon + 1
	for i, s := range r.Searches {
		for state := range s.Trace(solver.FirstSteps(min(s.Steps, step-1))) {
			if i == 0 {
				first = append(first, state.Event)
			} else if e := first[min(state.Number, len(first))-1]; e.Kind != state.Kind || e.Cell != state.Cell || e.Ending != state.Ending {
				step = state.Number
				break
			}
		}
	}
	if step == 1 || step > horizon {
		return 0
	}
	return step
}

// explainParting gives a wrong program's board its reason for doing other than its right twin.
func (r *Run) explainParting(boards []*board.Board) {
	for i, wrong := range r.Searches {
		twin := slices.IndexFunc(r.Searches, func(s Search) bool {
			return s.Algorithm == wrong.Algorithm.Right && s.Order == wrong.Order && s.Exhaust == wrong.Exhaust
		})
		if twin < 0 || len(r.Searches) > 2 || boards[i].Fault.Keys != nil {
			continue
		}
		boards[i].Fault = board.Phrase{Keys: r.Tracks[i].voice.keys("fault", "parting"), Args: Args{
			"cell": boards[i].Action.Args["cell"], "other": boards[twin].Action.Args["cell"],
		}}
	}
}
