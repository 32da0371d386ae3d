package solver

import "slices"

// The number of key steps that a lecture wants.
const (
	FewestKeySteps = 8
	MostKeySteps   = 15
)

// ideas are the moments that tell an algorithm's story, the most telling first. Each is shown by its first
// occurrence, or if that shows too little of it, by one from further on. No search has more than fit in the key steps.
var ideas = []struct {
	moment
	percent int // of the way through its occurrences
}{
	{falsePath, 0}, {cheaper, 0}, {twoLayers, 50}, {pathFound, 0}, {deadEnd, 0}, {fork, 0}, {goal, 0}, {overtake, 0}, {undo, 0}, {retry, 0},
	{reuse, 0}, {walkBack, 50}, {add, 0}, {take, 0}, {layer, 25}, {sighting, 0}, {leap, 0}, {shortest, 0},
}

// KeySteps picks the steps that tell the run's story, the most telling first: the last, each idea once, the first,
// and only then ideas again, from the stretches of the run that are least shown.
func (r *Tally) KeySteps() []int {
	keys := []int{r.Steps}
	use := func(step int) {
		if !slices.Contains(keys, step) {
			keys = append(keys, step)
		}
	}
	for _, idea := range ideas {
		if steps := r.moments[idea.moment].steps; len(steps) > 0 {
			use(steps[len(steps)*idea.percent/100])
		}
	}
	keys = keys[:min(len(keys), MostKeySteps-1)]
	use(1)
	if begins := r.moments[walkBack].steps; len(begins) > 0 && len(keys) < MostKeySteps {
		use(begins[0])
	}
	for _, again := range []moment{undo, twoLayers, pathFound, fork, reuse, deadEnd, add, cheaper} {
		if steps := r.moments[again].steps; len(steps) > 0 && len(keys) < MostKeySteps {
			if step := slices.MaxFunc(steps, func(a, b int) int { return gap(keys, a) - gap(keys, b) }); gap(keys, step) > 2 {
				use(step)
			}
		}
	}
	for step := 2; step < r.Steps && len(keys) < FewestKeySteps; step++ { // a run with few events still has its opening
		use(step)
	}
	return keys
}

// gap is how far a step lies from the nearest of the keys.
func gap(keys []int, step int) int {
	least := never
	for _, key := range keys {
		least = min(least, max(key-step, step-key))
	}
	return least
}

// Thin returns at most n of the steps, evenly spread from the first to the last.
func Thin(steps []int, n int) []int {
	if len(steps) <= n {
		return steps
	}
	picked := make([]int, n)
	for i := range picked {
		picked[i] = steps[i*(len(steps)-1)/max(n-1, 1)]
	}
	return picked
}
