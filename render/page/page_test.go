package page

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"mazebook/render/story"
	"mazebook/solver"
)

func read(files map[string]string) (*Site, error) {
	folder := fstest.MapFS{"mazes/m.txt": {Data: []byte("0 0 0\n0 1 0\n")}}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return readCourse(story.Course{FS: folder, Dir: "course"})
}

func readCourse(course story.Course) (*Site, error) {
	languages, err := story.LoadLanguages(course, nil)
	if err != nil {
		return nil, err
	}
	site := NewSite(languages, "")
	return site, site.ReadCourse(course)
}

func html(t *testing.T, files map[string]string, path string) string {
	t.Helper()
	site, err := read(files)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range site.Files {
		if file.Path == path {
			content, err := file.Make()
			if err != nil {
				t.Fatal(err)
			}
			return string(content)
		}
	}
	t.Fatalf("no %s", path)
	return ""
}

func TestAuthorsErrorsNameFileLineAndCause(t *testing.T) {
	for line, want := range map[string]string{
		"{{runn m/bfs}}":                       `no directive is called "runn"`,
		"{{run}}":                              `write this as {{run MAZE/RUN [main]}}`,
		"{{run x/bfs}}":                        `no maze is called "x"`,
		"{{run m/greedy}}":                     `no algorithm is called "greedy"`,
		"{{run m/bfs-exhaust}}":                `no -exhaust form`,
		"{{frame m/bfs undo}}":                 `has no step "undo"`,
		"{{frame m/bfs 99}}":                   `it has 15 steps`,
		"{{listing nope}}":                     `no listing is called "nope"`,
		"{{program ../en/a.md}}":               `there is no course/programs/`,
		"{{paths m/bfs}}":                      `needs a backtracking run`,
		"{{tree m/compare}}":                   `needs one search`,
		"It takes {{= m/bfs.hops}}.":           `no value is called "hops"`,
		"So {{assert m/bfs.moves > 3}}.":       `is false: the sides are 3 and 3`,
		"{{assert m/bfs.moves = 3}}":           `"=" is not one of`,
		"See {{run m/bfs}} here.":              `needs a line of its own`,
		"An {{= m.open} slip.":                 `has no }}`,
		"{{assert m/bfs.moves != nonee}}":      `a number with "nonee"`,
		"{{= m/stack-dfs@goal.distance}}":      `only BFS`,
		"{{answer}}":                           `first line of a quote`,
		"[x](gone.md)":                         `the link to gone.md is broken`,
		"[x](#gone)":                           `no #gone`,
		"![x](../../etc/passwd)":               `is broken`,
		"A <b>bold</b> word.":                  `raw HTML`,
		"<div>":                                `raw HTML`,
		"**注意：**队列":                            `this ** would be printed`,
		"## Main {#main}":                      `#main is taken`,
		"caf\xe9":                              `not UTF-8`,
		"{{assert m/bfs@goal.cell == (0, 1)}}": `(1, 2) and (0, 1)`,
	} {
		_, err := read(map[string]string{"en/a.md": "# A\n\n" + line + "\n"})
		if err == nil || !strings.HasPrefix(err.Error(), "course/en/a.md:3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got: %v\nwant: %s", line, err, want)
		}
	}
}

func TestErrorsAcrossFiles(t *testing.T) {
	for want, files := range map[string]map[string]string{
		`zh/a.md:2: the languages differ.*{#y}.*en/a.md:2.*{#x}`: {"en/a.md": "# A\n## X {#x}", "zh/a.md": "# 甲\n## 乙 {#y}"},
		`zh/a.md:1: the languages differ.*{{maze m}}`:            {"en/a.md": "# A\n{{maze m}}", "zh/a.md": "# 甲"},
		`en/a.md:2: the languages differ.*{{= m.open}}`:          {"en/a.md": "# A\n{{= m.open}}", "zh/a.md": "# 甲\n5"},
		`en/a.md:1: the lesson needs a title`:                    {"en/a.md": "Text."},
		`en/a.md:1: en/a.html is another page's name`:            {"en/1-a.md": "# A", "en/a.md": "# A"},
		`en/a.md:2: course/en/bad.txt:2:\d+: .*not 2`:            {"en/a.md": "# A\n{{maze bad}}", "en/bad.txt": "0 0\n0\n0 0\n"},
		`different mazes of one name`:                            {"en/a.md": "# A\n{{maze m}}", "en/m.txt": "0 0\n"},
		`en/words.yaml:2: no phrase is called "titel.bfs"`:       {"en/a.md": "# A", "en/words.yaml": "\ntitel.bfs: x"},
		`en/words.yaml:1: step.queue.pop has no {cel}`:           {"en/a.md": "# A", "en/words.yaml": "step.queue.pop: Take {cel}"},
		`en/words.yaml:1: the slides' fonts have no '🙂'`:         {"en/a.md": "# A", "en/words.yaml": "title.bfs: BFS 🙂"},
	} {
		if _, err := read(files); err == nil || !regexp.MustCompile(want).MatchString(err.Error()) {
			t.Errorf(" got: %v\nwant: %s", err, want)
		}
	}
}

func TestABrokenMazeIsReportedOnce(t *testing.T) {
	_, err := read(map[string]string{"en/index.md": "# A\n{{maze bad}}\n{{run bad/bfs}}", "en/bad.txt": "0 0\n0\n0 0\n"})
	if err == nil || strings.Contains(err.Error(), "\n") {
		t.Errorf("got %v", err)
	}
}

func TestOtherFilesInTheCourseAreLeftAlone(t *testing.T) {
	files := map[string]string{
		"en/index.md": "# Home\n{{maze m}}", "de/1-a.md": "# A\n{{= m.open}} {{= array.open}}", "img/README.md": "Pictures.",
		"en/m.cpp": "int main() {}", "en/m.pptx": "PK", "en/.#m.txt": "", "mazes/m.txt~": "0", "de/array.py": "m = [[0, 0]]",
	}
	if got := html(t, files, "de/a.html"); !strings.Contains(got, "<p>5 2</p>") {
		t.Errorf("got %s", got)
	}
}

func TestTheLessonInTheManualBuilds(t *testing.T) {
	manual, err := os.ReadFile("../../docs/authoring.md")
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, match := range regexp.MustCompile("`course/(.+)`:\n\n((?:    .*\n|\n)+)").FindAllStringSubmatch(string(manual), -1) {
		files[match[1]] = regexp.MustCompile(`(?m)^    `).ReplaceAllString(match[2], "")
	}
	if got := html(t, files, "en/garden.html"); !strings.Contains(got, "BFS takes 3 moves") {
		t.Errorf("got %s", got)
	}
}

func TestTheManualNamesEveryDirectiveAndMoment(t *testing.T) {
	manual, err := os.ReadFile("../../docs/authoring.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range directiveNames() {
		if !regexp.MustCompile(`\{\{` + name + `[ }]`).Match(manual) {
			t.Errorf("docs/authoring.md has no {{%s}}", name)
		}
	}
	for _, name := range solver.MomentNames {
		if !strings.Contains(string(manual), "`"+name+"`") {
			t.Errorf("docs/authoring.md has no moment %s", name)
		}
	}
}

func TestNumbersFollowTheMaze(t *testing.T) {
	const lesson = "# A\n\nIt takes {{= m/bfs.moves}} moves to {{= m/bfs@goal.cell}}, not `{{= x}}` or \\{{this}}.\n"
	for maze, want := range map[string]string{"0 0\n0 0\n": `2 moves to <span class="cell">(1, 1)`, "0 0 0 0\n": `3 moves to <span class="cell">(0, 3)`} {
		want = "It takes " + want + "</span>, not <code>{{= x}}</code> or {{this}}."
		if got := html(t, map[string]string{"en/a.md": lesson, "mazes/m.txt": maze}, "en/a.html"); !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

func TestALessonSavedOnWindowsGivesTheSamePage(t *testing.T) {
	const lesson = "# A\n\n## B {#b}\n\n{{run m/bfs}}\n\n1. Why?\n\n   > {{answer}}\n   > {{= m.open}} cells.\n\n```go\nx := 1\n```\n"
	clean := html(t, map[string]string{"en/a.md": lesson}, "en/a.html")
	if !regexp.MustCompile(`<details class="answer"><summary>Answer</summary><p>5 cells.</p>\s*</details>`).MatchString(clean) {
		t.Errorf("the answer is not folded in\n%s", clean)
	}
	utf16 := "\xff\xfe" + strings.Join(strings.Split(lesson, ""), "\x00") + "\x00"
	for _, saved := range []string{"\ufeff" + strings.ReplaceAll(lesson, "\n", "\r\n"), utf16} {
		if html(t, map[string]string{"en/a.md": saved}, "en/a.html") != clean {
			t.Errorf("%q gives another page", saved)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	const name = "<img src=x onerror=alert(1)> & #%'"
	files := map[string]string{
		"en/a.md":             "# A \\<b\\>\n\n{{run \"" + name + "/bfs\"}}\n\n{{table \"" + name + "\"}}\n\n{{maze \"" + name + "\"}}\n",
		"en/" + name + ".txt": "0 0\n",
	}
	for _, path := range []string{"en/a.html", "en/gallery.html", "index.html"} {
		if got := html(t, files, path); strings.Contains(got, "<img src=x") || strings.Contains(got, "<b>") {
			t.Errorf("%s has a name as markup:\n%s", path, got)
		}
	}
	if got, want := html(t, files, "en/a.html"), "%20%26%20%23%25%27/bfs/figure/0001.png"; !strings.Contains(got, want) {
		t.Errorf("no %s in\n%s", want, got)
	}
}

func TestALessonInOneLanguageLinksToTheOtherFrontPage(t *testing.T) {
	files := map[string]string{"en/1-a.md": "# A\n\n[b](2-b.md#x) ![p](p.png)", "en/2-b.md": "# B\n## X", "en/p.png": "png", "fr/1-a.md": "# Ah"}
	for path, want := range map[string]string{
		"en/a.html": `href="../fr/a.html" lang="fr"(?s:.*)href="../en/b.html#x".*src="../files/en/p.png"`,
		"en/b.html": `href="../fr/index.html"(?s:.*)Lesson 2`,
		"fr/a.html": `<html lang="fr"`,
	} {
		if got := html(t, files, path); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("no %s in\n%s", want, got)
		}
	}
}

func TestACommentInAHeadingStaysOutOfItsID(t *testing.T) {
	got := html(t, map[string]string{"en/a.md": "# A\n\n## Quiz<!-- it is secret --> one <!-- secret -->\n"}, "en/a.html")
	if strings.Contains(got, "secret") || !strings.Contains(got, `id="quiz-one"`) {
		t.Errorf("got %s", got)
	}
}

func TestALinkToAProgramSavesIt(t *testing.T) {
	got := html(t, map[string]string{"en/a.md": "# A\n\n[it](../programs/x.c)", "programs/x.c": "int x;\n"}, "en/a.html")
	if !strings.Contains(got, `href="../programs/x.c" download="x.c"`) {
		t.Errorf("got %s", got)
	}
}
