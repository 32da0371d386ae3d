package page

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"mazebook/render/code"
	"mazebook/render/deck"
	"mazebook/render/ink"
	"mazebook/render/story"
)

// slidesOf gives those of a built-in lesson.
func slidesOf(t *testing.T, site *Site, lesson string, language code.Language) []deck.Slide {
	t.Helper()
	lecture, err := site.Lecture(lesson, language, ink.Light)
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(lecture.Slides)
}

// shown is all that the class can read on a slide.
func shown(s deck.Slide) string {
	parts := []string{s.Title}
	for _, p := range s.Text {
		parts = append(parts, p.String())
	}
	switch e := s.Exhibit.(type) {
	case deck.Frame:
		parts = append(parts, e.Meta.Description)
	case deck.Listing:
		for _, line := range e.Lines {
			parts = append(parts, code.Line{Tokens: line.Tokens}.Text())
		}
	}
	return strings.Join(append(parts, s.Label, s.Key), " ")
}

func TestSlidesShowWhatTheirSectionsAreAbout(t *testing.T) {
	site := siteForLectures(t, story.BuiltIn, "en")
	for _, c := range []struct{ lesson, slide string }{
		{"maze", `may never end.*step 6 of.*push \(0, 0\)`},
		{"maze", `No marks.*already waiting`},
		{"backtracking", `Unmarking lets.*loop.*unmark \(1, 1\)`},
		{"backtracking", `loop.*step 12 of.*\(1, 1\) is open`},
		{"bfs", `BFS with directions.*go the opposite way`},
		{"bfs", `Ties.*order of their first visit`},
		{"comparison", `near.*In brackets`},
		{"mistakes", `Python does not.*IndexError`},
		{"mistakes", `second path begins with \(1, 0\).*The maze “loop”`},
		{"other-mazes", `corner.*\(1, 2\) is new`},
		{"costs", `A\* · marsh.*is new`},
		{"costs", `cheapest path.*--costs`},
	} {
		if !slices.ContainsFunc(slidesOf(t, site, c.lesson, code.Python), func(s deck.Slide) bool { return regexp.MustCompile(c.slide).MatchString(shown(s)) }) {
			t.Errorf("%s has no slide like %s", c.lesson, c.slide)
		}
	}
}

func TestOnePopTooManyHasNoGoalTest(t *testing.T) {
	site := siteForLectures(t, story.BuiltIn, "en")
	for _, language := range code.Languages {
		slides := slidesOf(t, site, "mistakes", language)
		diff := shown(slides[slices.IndexFunc(slides, func(s deck.Slide) bool { return strings.Contains(shown(s), "no goal test") })])
		if !strings.Contains(diff, ">= 0") || strings.Contains(diff, "break") {
			t.Errorf("%s: %s", language, diff)
		}
	}
}

var stepTitle = regexp.MustCompile(`^(.*) · step ([\d,]+) of`)

func TestARunsStepsComeOnceAndInOrder(t *testing.T) {
	for _, l := range builtInLessons(t, "en") {
		lecture, _ := l.lecture(code.Go, ink.Light)
		var reached map[string]int
		var latest string
		for s := range lecture.Slides {
			if s.Section != "" {
				reached = map[string]int{}
			}
			if found := stepTitle.FindStringSubmatch(s.Label + s.Title); found != nil {
				run := found[1]
				step, _ := strconv.Atoi(strings.ReplaceAll(found[2], ",", ""))
				if step <= reached[run] || reached[run] > 0 && run != latest {
					t.Errorf("%s: %s comes after step %d, and after %s", l.file, found[0], reached[run], latest)
				}
				reached[run], latest = step, run
			}
		}
	}
}

func TestComparedMazesWaitUntilTheLessonTurnsToThem(t *testing.T) {
	lesson := "# Talk\n\n## Race\n\n{{compare tiny yard lane}}\n\n{{table tiny}}\n\n## More\n\n{{point}} Yard.\n\n{{table yard}}\n"
	course := talkCourse(lesson, "SG\n")
	course.FS.(fstest.MapFS)["mazes/lane.txt"] = &fstest.MapFile{Data: []byte("S.G\n")}
	slides := slidesOf(t, siteForLectures(t, course, "en"), "talk", code.Go)
	for i, want := range []string{"Side by side · tiny", "Race tiny", "Side by side · lane", "Side by side · yard", "More Yard. yard"} {
		if got := shown(slides[len(slides)-5+i]); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestACitedStepHasItsProseAndIsOnPaper(t *testing.T) {
	site := siteForLectures(t, talkCourse("# Talk\n\n## Run\n\n{{run yard/backtrack}}\n\nSee {{= yard/backtrack@undo-4.step}}.\n", "S.#\n..G\n"), "en")
	if !slices.ContainsFunc(slidesOf(t, site, "talk", code.Go), func(s deck.Slide) bool {
		return strings.Contains(s.Title, "step 10 of") && strings.HasSuffix(s.Notes, "See 10.")
	}) {
		t.Error("step 10 has no slide with its prose")
	}
	l := site.pages[slices.IndexFunc(site.pages, func(v *view) bool { return v.Title == "Talk" })].Body.(*lesson)
	p := descendants[*blockDirective](l.document)[0].element.(player)
	if slices.Contains(p.Run.Keys, 10) || !slices.ContainsFunc(p.KeyFrames(), func(f figure) bool { return f.Step == 10 }) {
		t.Errorf("paper should add step 10 to %v", p.Run.Keys)
	}
}
