package story

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mazebook/render/code"
	"mazebook/render/font"
	"mazebook/solver"
	"mazebook/solver/mazetest"
	"mazebook/solver/search"
)

func languages(t *testing.T) []*Language {
	t.Helper()
	all, err := LoadLanguages(BuiltIn, nil)
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func sample(t *testing.T, reference string) *Run {
	t.Helper()
	run, err := NewLibrary(BuiltIn).Run(reference)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func randomMaze(seed uint64) *Maze {
	return &Maze{Maze: mazetest.Random(rand.New(rand.NewPCG(seed, 7)), 4), Name: "random", Budget: 200}
}

func TestEveryLanguageHasEveryPhraseAndItsGlyphs(t *testing.T) {
	model, _ := english()
	for _, l := range languages(t) {
		own := map[string]string{}
		if err := readWords(BuiltIn, l.Code+"/words.yaml", own, model); err != nil {
			t.Fatal(err)
		}
		for key := range model {
			if _, ok := own[key]; !ok {
				t.Errorf("%s lacks %s", l.Code, key)
			} else if r, missing := font.MissingGlyph(own[key]); missing && drawn(key) {
				t.Errorf("%s %s: no glyph for %q", l.Code, key, r)
			}
		}
	}
}

func TestCaptions(t *testing.T) {
	english := languages(t)[0]
	for _, c := range []struct{ run, step, want string }{
		{"poj-3984/bfs", "15", `^\(1, 2\).*parent \(2, 2\).*distance 5.*at \(2, 2\): down \(wall\), left \(marked\)\.$`},
		{"poj-3984/bfs-dirs", "walk-back-2", `\(4, 4\).* D,.* up, to \(3, 4\)`},
		{"poj-3984/backtrack", "path-2", `12 moves.* 2 so far.* 8\.`},
		{"poj-3984/backtrack", "last", `2 paths in 27 calls.* 8 moves`},
		{"sealed/bfs", "last", `^No path`},
		{"digits/backtrack", "path", `^124 \+ 659 = 783`},
		{"digits/backtrack", "last", `336 solutions in 986,410 calls`},
		{"ring/stack-dfs-exhaust+extra-pop-exhaust", "parting", `start back.*crashes.*nothing to pop`},
	} {
		run := sample(t, c.run)
		step, err := run.Step(c.step)
		if err != nil {
			t.Fatal(err)
		}
		if got := run.Caption(english, run.At(step)); !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("%s at %s: %q", c.run, c.step, got)
		}
	}
}

func TestEveryStepOfEveryProgramCanBeTold(t *testing.T) {
	all := languages(t)
	for seed := range uint64(40) {
		for _, algorithm := range Teachable {
			run := NewRun(randomMaze(seed), solver.Job{Algorithm: algorithm, Exhaust: algorithm.CanExhaust && seed%2 == 0})
			for tick := range run.Ticks(run.Keys) {
				for _, language := range code.Languages {
					if run.Listing(tick, language).Rows(tick.Boards[0].Anchor) == nil {
						t.Fatalf("seed %d, %s: %s lights no line in %s", seed, algorithm.ID, tick.Boards[0].Anchor, language)
					}
				}
			}
			for _, l := range all {
				for _, frame := range run.Frames(l) {
					if frame.Caption == "" || frame.Anchor == "" || strings.ContainsAny(frame.Alt, "{}") || frame.Listing == "" {
						t.Fatalf("seed %d, %s: %+v", seed, algorithm.ID, frame)
					}
				}
			}
		}
	}
}

func TestASearchCutShortClaimsNothing(t *testing.T) {
	claims := regexp.MustCompile(`(?i)shortest|\ball\b|every|no path|最短|所有|没有路径`)
	for _, budget := range []int{3, 40} {
		maze := &Maze{Maze: solver.OpenMaze(3, 3), Name: "open", Budget: budget}
		backtrack := solver.Job{Algorithm: search.Backtrack}
		for _, run := range []*Run{NewRun(maze, backtrack), NewRun(maze, backtrack, backtrack)} {
			for _, l := range languages(t) {
				frames := run.Frames(l)
				for _, frame := range frames {
					if claims.MatchString(frame.Caption) {
						t.Errorf("%q", frame.Caption)
					}
				}
				if last := frames[len(frames)-1].Caption; !regexp.MustCompile(`(?i)cut short|中止`).MatchString(last) {
					t.Errorf("the last caption is %q", last)
				}
			}
		}
	}
}

func TestLimitKeepsKeyFramesAndTrueNumbers(t *testing.T) {
	run := NewRun(&Maze{Maze: solver.OpenMaze(40, 40), Name: "open"}, solver.Job{Algorithm: search.BFS})
	run.Limit(60)
	if len(run.Shown) > 60 || len(run.Shown) < 55 || run.Shown[len(run.Shown)-1] != run.Steps {
		t.Errorf("shows %v of %d", run.Shown, run.Steps)
	}
	for _, key := range run.Keys {
		if !slices.Contains(run.Shown, key) {
			t.Errorf("key step %d is not shown", key)
		}
	}
	for tick := range run.Ticks(run.Shown) {
		if got := tick.Boards[0].Grid.Changed; got != nil && *got != run.Searches[0].At(tick.Step).Cell {
			t.Errorf("tick %d shows %v", tick.Step, got)
		}
	}
}

func TestQuizGivesTheRuleAgainstEachWrongPick(t *testing.T) {
	english := languages(t)[0]
	for _, c := range []struct {
		run      string
		step     int
		row, col int
		want     string
	}{
		{"poj-3984/bfs", 9, 3, 0, "queue.back"},
		{"poj-3984/bfs", 9, 0, 0, "queue.not-held"},
		{"poj-3984/bfs", 7, 3, 0, "any.later"},
		{"poj-3984/bfs", 7, 1, 0, "any.marked"},
		{"poj-3984/bfs", 7, 1, 1, "any.wall"},
		{"poj-3984/stack-dfs", 9, 2, 1, "stack.buried"},
		{"pocket/path-dfs", 3, 0, 0, "any.too-soon"},
		{"open-2x2/backtrack", 5, 1, 0, "any.at-goal"},
		{"open-2x2/backtrack", 7, 0, 1, "any.tried"},
	} {
		run := sample(t, c.run)
		quiz := english.Quiz(run)
		question := quiz.Questions[slices.IndexFunc(quiz.Questions, func(q Question) bool { return q.Step == c.step })]
		pick := run.Maze.Index(solver.Cell{Row: c.row, Col: c.col})
		if got := quiz.Reasons[question.Why[pick]]; pick == question.Answer || got != english.Word("page.why."+c.want) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestSafeName(t *testing.T) {
	for name, want := range map[string]string{"..": "maze", "../up": "_up", `a\b:c`: "a_b_c", "迷宫 一": "迷宫 一", "<b>": "_b_"} {
		if got := SafeName(name); got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}

func TestNoCaptionClaimsMoreThanItsSearchKnows(t *testing.T) {
	claim := regexp.MustCompile(`(?i)shortest|cheapest|none is|best|最短|最便宜|不会有更|最好`)
	library := NewLibrary(BuiltIn)
	for _, algorithm := range search.All {
		for _, beside := range []string{"", "+bfs"} {
			run, err := library.Run("ford/" + algorithm.ID + beside)
			if err != nil {
				t.Fatal(err)
			}
			for _, l := range languages(t) {
				frames := run.Frames(l)
				claimed := slices.ContainsFunc(frames, func(f Frame) bool { return claim.MatchString(f.Caption) })
				if claimed != (algorithm.Promise == solver.LeastCost && beside == "") {
					t.Errorf("%s in %s ends %q", run.ID(), l.Code, frames[len(frames)-1].Caption)
				}
			}
		}
	}
}

func TestAPartingSaysWhatWentWrong(t *testing.T) {
	english := languages(t)[0]
	for reference, want := range map[string]string{
		"open-3x3/bfs+mark-late":          "(1, 1) is already waiting",
		"poj-3984/stack-dfs+no-marks":     "has met (0, 0) before",
		"poj-3984/bfs+marks-first":        "reads off the grid. It asks for the mark of (0, -1)",
		"rescue/backtrack+start-unmarked": "(0, 0) is already on the path",
		"open-2x2/backtrack+no-unmark":    "(1, 1) still has the mark",
		"open-3x3/bfs+wrong-end":          "(0, 1) has waited longest, but the wrong program takes (1, 0)",
		"marsh/a-star+overestimate":       "estimates tripled",
	} {
		run := sample(t, reference)
		if got := run.Caption(english, run.At(run.parting)); !strings.Contains(got, want) {
			t.Errorf("%s: %q", reference, got)
		}
	}
}

func TestSideBySideAFaultBelongsToItsOwnSearch(t *testing.T) {
	english := languages(t)[0]
	setup, err := ParseSetup("maze=.x.-.x.&start=0,0&goal=1,2&algo=no-marks,marks-first,backtrack")
	if err != nil {
		t.Fatal(err)
	}
	run := NewRun(setup.Maze, setup.Jobs...)
	if got := run.Caption(english, run.At(run.Steps)); !strings.Contains(got, "No marks: we stop it here. It keeps returning") || !strings.HasSuffix(got, "with no path.") {
		t.Errorf("the caption is %q", got)
	}
	if got := run.Title(english); got != "Side by side" {
		t.Errorf("two mistakes are headed %q", got)
	}
	if row := english.Comparison(setup.Maze, setup.Jobs).Rows[1]; row[0].Aside != "a crash" || row[2].Text != "1" {
		t.Errorf("a crash has the row %v", row)
	}
}
