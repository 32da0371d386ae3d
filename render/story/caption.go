package story

import (
	"cmp"
	"fmt"
	"slices"

	"mazebook/render/board"
	"mazebook/render/layout"
	"mazebook/solver"
)

// Title names the algorithm, and its form if that is not the default.
func (l *Language) Title(job solver.Job) string { return l.Tell(titleOf(job)) }

// Legend explains the roles in the run's pictures.
func (l *Language) Legend(r *Run) (entries []layout.LegendEntry) {
	for _, track := range r.Tracks {
		for _, role := range track.legend {
			if len(r.Tracks) > 2 && (role == board.Back || role == board.Direction && r.Maze.Costs != nil) {
				continue // no room
			}
			text := l.Tell(track.voice.phrase("legend", role.String()))
			if i := slices.IndexFunc(entries, func(e layout.LegendEntry) bool { return e.Role == role }); i < 0 {
				entries = append(entries, layout.LegendEntry{Role: role, Text: text})
			} else if entries[i].Text != text {
				entries[i].Text = l.Tell(voice{"mixed", "any"}.phrase("legend", role.String()))
			}
		}
	}
	return entries
}

// Direction names a move.
func (l *Language) Direction(dir solver.Dir) string { return l.Tell(direction(dir)) }

// Moves spells out the order in which a search tries its neighbours.
func (l *Language) Moves(job solver.Job) string {
	var names []string
	for _, dir := range job.Maze.Moves(job.Order) {
		names = append(names, l.Direction(dir))
	}
	return l.List(names)
}

// Action says in a few words what a step of the job did.
func (l *Language) Action(job solver.Job, state *solver.State) string {
	return l.Tell(Present(job, state).Action)
}

// Caption says what happened at a tick, and why.
func (r *Run) Caption(l *Language, t Tick) string { return l.Sentences(r.captionParts(l, t)) }

func (r *Run) captionParts(l *Language, t Tick) (what, aside string) {
	if b := t.Boards[0]; r.Alone() && !b.Wrong {
		return l.Tell(b.Caption), l.Tell(b.Aside)
	}
	for i, b := range t.Boards { // a fault follows its own search's sentence, so only the last can be set aside
		what = l.Sentences(what, aside, l.Say("slide.beside", Args{"title": l.Tell(r.Tracks[i].Title), "action": l.Tell(b.Action)}))
		aside = l.Tell(b.Fault)
	}
	return what, aside
}

// Cells lists cells.
func (l *Language) Cells(spots []solver.Spot) string {
	items := make([]string, len(spots))
	for i, spot := range spots {
		items[i] = spot.Cell().String()
	}
	return cmp.Or(l.List(items), l.Word("slide.nothing"))
}

// holding lists a container's entries, leaving out the middle of a long one.
func (l *Language) holding(c board.Container) string {
	const atEachEnd = 3
	var items []string
	for _, entry := range c.Entries {
		if entry.Place < atEachEnd || entry.Place >= c.Size-atEachEnd {
			items = append(items, entry.Text)
		} else if entry.Place == atEachEnd {
			items = append(items, "…")
		}
	}
	return cmp.Or(l.List(items), l.Word("slide.nothing"))
}

// Alt describes the picture of a tick.
func (r *Run) Alt(l *Language, t Tick) string {
	b, key := t.Boards[0], "alt.puzzle"
	args := Args{
		"title": r.algorithms(l), "maze": cmp.Or(r.Named, r.Maze.Name), "step": Thousands(t.Step),
		"container": l.Tell(b.Container.Label), "held": l.holding(b.Container),
	}
	if b.Grid != nil {
		key, args["size"] = "alt.frame", fmt.Sprintf("%d×%d", b.Grid.Maze.Rows, b.Grid.Maze.Cols)
	}
	if !r.Alone() {
		key = "alt.compare"
	}
	return l.Sentences(l.Say(key, args), r.Caption(l, t))
}
