package story

import (
	"slices"
	"strconv"

	"mazebook/solver"
)

// Rules states all that the order of a search's steps depends on.
func (l *Language) Rules(s Search) string { return l.Sentences(l.rules(s)...) }

// PaperRules adds what a worksheet needs besides: which path is meant, and what takes a row.
func (l *Language) PaperRules(s Search) string {
	ends := l.Say("page.worksheet.start", Args{"start": s.Maze.Start.String(), "goal": s.Maze.Goal.String()})
	return l.Sentences(slices.Concat([]string{ends}, l.rules(s), []string{l.rule(s, "path"), l.rule(s, "rows")})...)
}

func (l *Language) rules(s Search) (sentences []string) {
	m := s.Maze
	add := func(applies bool, rule string) {
		if applies {
			sentences = append(sentences, l.rule(s, rule))
		}
	}
	add(m.Fences != nil, "fences")
	add(m.Diagonal && m.Fences == nil, "diagonal")
	add(m.Diagonal && m.Fences != nil, "diagonal-fences")
	add(m.Costs != nil, "costs")
	add(m.Costs == nil && s.Algorithm.Promise == solver.LeastCost, "no-costs")
	add(s.Algorithm.Labels == solver.EstimateLabels && !m.Diagonal, "estimate")
	add(s.Algorithm.Labels == solver.EstimateLabels && m.Diagonal, "diagonal-estimate")
	add(true, "begin")
	add(true, "marks")
	sentences = append(sentences, l.Say("page.rules.order", Args{"order": l.Moves(s.Job)}))
	add(!s.Exhaust, "stop")
	add(s.Exhaust, "exhaust")
	add(s.Ending == solver.OverStepLimit, "limit")
	add(true, "visit")
	return sentences
}

func (l *Language) rule(s Search, name string) string {
	return l.Say(l.about(s.Algorithm, "page.rules", name), Args{"limit": strconv.Itoa(s.Algorithm.StepLimit)})
}
