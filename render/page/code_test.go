package page

import (
	"strings"
	"testing"
)

func courseOf(body string, more ...string) map[string]string {
	files := map[string]string{"en/01-a.md": "# A\n\n" + body + "\n"}
	for i := 0; i < len(more); i += 2 {
		files[more[i]] = more[i+1]
	}
	return files
}

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("there is no %q in\n%s", part, text)
		}
	}
}

func TestListingsAndDiffsComeInEveryCodeLanguage(t *testing.T) {
	wantAll(t, html(t, courseOf("{{listing bfs}}\n\n{{diff no-unmark}}"), "en/a.html"),
		`data-listing="bfs" data-for="go"`, `data-listing="bfs" data-for="java"`,
		`data-anchors="pop goal">    cell = queue.<span class="call">popleft</span>()`+"\n",
		`<del class="line">            mark[r][c] = <span class="literal">False</span>`)
}

func TestAProgramShowsWhatItPrintsForTheLessonsMaze(t *testing.T) {
	files := courseOf("{{program backtrack m}}\n\n{{program digits}}\n\n{{program graph-bfs m}}\n\n{{program regions m}}\n\n{{task shortest m}}")
	wantAll(t, html(t, files, "en/a.html"),
		">2 3\nS..\n.#G\n<", ">(0, 0)-&gt;(0, 1)-&gt;(0, 2)-&gt;(1, 2)\n1\n<", "python3 backtrack.py &lt; maze.txt", "programs/backtrack.java",
		">5 0 4\n2 1 3\n2 2 0\n2 4 1\n1 0\n1 2\n<", ">0 1 2 4\n<", ">1\n<", "659=783\n", "…\n336\n", ">(0, 0)\n(0, 1)\n(0, 2)\n(1, 2)\n<", "mazebook check shortest -- ./mine")
	if download := html(t, files, "programs/backtrack.py"); strings.Contains(download, "@") || !strings.Contains(download, "def explore") {
		t.Errorf("the download is\n%s", download)
	}
}

func TestACoursesOwnProgramIsOfferedAsItIs(t *testing.T) {
	const own = "// <b>mine</b> @param\nint main() {}"
	files := courseOf("{{program bfs}}\n\n{{program bfs.cpp}}", "programs/bfs.cpp", own)
	wantAll(t, html(t, files, "en/a.html"), "&lt;b&gt;mine")
	if got := html(t, files, "programs/bfs.cpp"); got != own {
		t.Errorf("the download is %q", got)
	}
}

func TestCodeDirectivesNameTheirFault(t *testing.T) {
	for directive, cause := range map[string]string{
		"{{listing bsf}}":           `no listing is called "bsf"`,
		"{{diff bfs}}":              `no wrong program is called "bfs"`,
		"{{program bsf}}":           `program is called "bsf"`,
		"{{program gone.c}}":        "programs/gone.c",
		"{{program own.c m}}":       "only the book's own programs take a maze",
		"{{program digits m}}":      "takes no maze",
		"{{program mark-late m}}":   "a wrong program takes no maze",
		"{{program poj3984 m}}":     "5×5",
		"{{program bfs dear}}":      "dear has costs",
		"{{task count dear}}":       "dear has costs",
		"{{task shortest slanted}}": "four moves",
		"{{task longest m}}":        `no task is called "longest"`,
	} {
		_, err := read(courseOf(directive, "programs/own.c", "", "mazes/dear.txt", "S9G\n", "mazes/dear.flags", "--costs",
			"mazes/slanted.txt", "S.\n.G\n", "mazes/slanted.flags", "--diagonal"))
		if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "01-a.md:3:") {
			t.Errorf("%s gave %v", directive, err)
		}
	}
}
