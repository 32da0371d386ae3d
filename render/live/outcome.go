package live

import (
	"slices"

	"mazebook/render/story"
	"mazebook/solver"
)

var endingPhrases = map[solver.Ending]string{
	solver.OverBudget: "page.outcome.cut", solver.TooDeep: "page.outcome.deep",
	solver.OverStepLimit: "page.outcome.endless", solver.Crashed: "page.outcome.crash",
}

// outcome says in a few words how a search ended. It calls no path shortest.
func outcome(l *story.Language, s story.Search) string {
	args := story.Args{
		"moves": story.Thousands(s.Path.Moves()), "paths": story.Thousands(s.Paths), "visits": story.Thousands(s.Visits),
	}
	switch {
	case !s.Complete():
		return l.Say(endingPhrases[s.Ending], args)
	case s.Path == nil:
		return l.Word("page.outcome.none")
	}
	parts := []string{l.Say("page.outcome.moves", args)}
	if s.Algorithm.Promise == solver.EveryPath {
		parts[0] = l.Say("page.outcome.paths", args)
	}
	if s.Maze.Costs != nil {
		parts = append(parts, l.Say("page.outcome.cost", story.Args{"cost": story.Thousands(s.Maze.PathCost(s.Path))}))
	}
	return l.List(parts)
}

// change sets a search's outcome against that of the same algorithm before.
func change(l *story.Language, before, now story.Search) string {
	args := story.Args{"before": outcome(l, before), "now": outcome(l, now)}
	plain := func(s story.Search) bool {
		return s.Complete() && s.Path != nil && s.Algorithm.Promise != solver.EveryPath && s.Maze.Costs == nil
	}
	switch {
	case args["before"] == args["now"]:
		return l.Say("page.outcome.same", args)
	case plain(before) && plain(now):
		args["now"] = story.Thousands(now.Path.Moves())
		return l.Say("page.outcome.moves-changed", args)
	}
	return l.Say("page.outcome.changed", args)
}

// summary gives each search's outcome, and how it differs from before, which may be nil.
func summary(l *story.Language, before, now *story.Run) string {
	var earlier []story.Search
	if before != nil {
		earlier = slices.Clone(before.Searches)
	}
	var sentences []string
	for _, search := range now.Searches {
		text := outcome(l, search)
		if i := slices.IndexFunc(earlier, func(s story.Search) bool { return s.Algorithm == search.Algorithm }); i >= 0 {
			text = change(l, earlier[i], search)
			earlier = slices.Delete(earlier, i, i+1)
		}
		if now.Alone() {
			return text
		}
		sentences = append(sentences, l.Say("page.outcome.beside", story.Args{"title": l.Title(search.Job), "outcome": text}))
	}
	return l.Sentences(sentences...)
}
