package story

import (
	"strconv"
	"strings"
	"unicode"

	"mazebook/render/board"
	"mazebook/render/layout"
	"mazebook/render/scene"
	"mazebook/solver"
	"mazebook/solver/judge"
)

// Verdict says the first thing wrong with an answer, and which mistake it looks like.
func (l *Language) Verdict(v judge.Verdict) string {
	return l.Sentences(l.Fault(v), l.Mistake(v.Mistake))
}

var faultKeys = [...]string{
	judge.Right: "right", judge.Crashed: "crashed", judge.TooSlow: "slow", judge.TooMuchMemory: "memory", judge.TooMuchOutput: "flood",
	judge.NoAnswer: "no-answer", judge.NotCells: "not-cells", judge.NotANumber: "not-number", judge.Contradiction: "both", judge.WrongFormat: "format",
	judge.MissedPath: "missed", judge.WrongStart: "start", judge.OffGrid: "off-grid", judge.IntoWall: "wall", judge.ThroughFence: "fence",
	judge.Jump: "jump", judge.Repeat: "repeat", judge.WrongEnd: "end", judge.NotBest: "longer", judge.WrongCount: "count",
}

// Fault says the first thing wrong with an answer, or that it is right.
func (l *Language) Fault(v judge.Verdict) string {
	key, m := faultKeys[v.Fault], v.Maze
	args := Args{
		"start": m.Start.String(), "goal": m.Goal.String(), "move": strconv.Itoa(v.Legal),
		"moves": Thousands(v.Path.Moves()), "best": Thousands(v.Best.Moves()), "counted": Thousands(v.Counted), "paths": Thousands(v.Paths),
		"line": strconv.Itoa(v.Line.Number), "text": Printable(v.Line.Text, 60), "wanted": v.Wanted,
	}
	if v.Legal > 0 {
		args["from"] = v.Path[v.Legal-1].String()
	}
	if v.Legal < len(v.Path) {
		args["cell"] = v.Path[v.Legal].String()
	}
	switch {
	case v.Task == judge.Count && (v.Fault == judge.Right || v.Fault == judge.NoAnswer):
		key += "-count"
	case v.Fault == judge.Right && v.Path == nil:
		key += "-none"
	case v.Fault == judge.WrongFormat && v.Wanted == "":
		key += "-extra"
	case v.Fault == judge.NotBest && m.Costs != nil:
		key, args["cost"], args["least"] = "dearer", Thousands(m.PathCost(v.Path)), Thousands(m.PathCost(v.Best))
	}
	said := l.Say("page.verdict."+key, args)
	if v.Path != nil && v.Best == nil {
		return l.Sentences(said, l.Word("page.verdict.there-is-none"))
	}
	return said
}

// VerdictScene draws the path as it was given, up to its first wrong cell.
func VerdictScene(v judge.Verdict) *scene.Scene {
	m, sound := v.Maze, v.Path[:v.Legal]
	g, right := PathGrid(m, sound), v.Fault == judge.Right || v.Fault == judge.WrongFormat
	if !right {
		g.RouteRole = board.Waiting
		g.Set(g.Route, board.Waiting)
	}
	for i := 1; i < len(sound) && len(m.Walls) <= solver.DetailCells; i++ {
		g.Links = append(g.Links, board.Link{Move: board.Move{From: sound[i-1], To: sound[i]}, OnAnswer: right})
	}
	if v.Legal < len(v.Path) {
		wrong := v.Path[v.Legal]
		g.Verdict = &board.Verdict{Cell: solver.Cell{Row: max(-1, min(wrong.Row, m.Rows)), Col: max(-1, min(wrong.Col, m.Cols))}, Outcome: board.Unreachable}
		if m.Open(wrong) && v.Fault != judge.Repeat {
			g.Roles[m.Index(wrong)] = board.Undone
		}
		if v.Legal > 0 && m.Inside(wrong) && sound[v.Legal-1].DirTo(wrong) != 0 {
			g.Back = &board.Move{From: sound[v.Legal-1], To: wrong}
		}
	}
	return layout.Maze(g)
}

// diagnoses gives each mistake's phrase, and the part of the built-in lessons that teaches it.
var diagnoses = [...]struct{ key, lesson, section string }{
	judge.StackForQueue: {"stack", "mistakes", "wrong-end"},
	judge.StartUnmarked: {"start", "mistakes", "start"},
	judge.NoUnmarking:   {"unmark", "mistakes", "unmark"},
	judge.LateMarking:   {"late", "mistakes", "late"},
	judge.Swapped:       {"swapped", "maze", "grid"},
	judge.FromOne:       {"from-one", "maze", "grid"},
	judge.Reversed:      {"reversed", "stack-dfs", "parents"},
	judge.Wrapped:       {"wrapped", "mistakes", "bounds"},
}

// Mistake says "this looks like…". It is empty for no mistake.
func (l *Language) Mistake(m judge.Mistake) string {
	if m == 0 {
		return ""
	}
	return l.Word("page.looks-like." + diagnoses[m].key)
}

// LessonOn names the built-in lesson, and its section, that teaches a mistake.
func LessonOn(m judge.Mistake) (lesson, section string) {
	return diagnoses[m].lesson, diagnoses[m].section
}

// Printable cuts one line of a program's output to a width, and leaves nothing in it that a terminal would obey.
func Printable(line string, width int) string {
	var safe strings.Builder
	for _, r := range line {
		if width--; width < 0 {
			return safe.String() + "…"
		} else if r == '\t' || unicode.IsGraphic(r) {
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return safe.String()
}
