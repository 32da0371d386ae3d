package book

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestServeGivesOutOnlyTheOutputFolder(t *testing.T) {
	outside := t.TempDir()
	preview := &Preview{Course: newSmallCourse().course(), To: quiet(filepath.Join(outside, "out"))}
	preview.Refresh()
	must(t, os.WriteFile(filepath.Join(outside, "secret"), []byte("private"), 0o666))
	_ = os.Symlink(filepath.Join(outside, "secret"), filepath.Join(outside, "out", "link")) // Windows may refuse

	for address, want := range map[string]int{
		"http://localhost:8080/":                             http.StatusOK,
		"http://127.0.0.1/frames/a/path-dfs/figure/0001.png": http.StatusOK,
		"http://localhost/en":                                http.StatusFound,
		"http://localhost/../secret":                         http.StatusNotFound,
		"http://localhost/%2e%2e/secret":                     http.StatusNotFound,
		"http://localhost/link":                              http.StatusNotFound,
		"http://localhost/frames":                            http.StatusNotFound,
		"http://localhost/.mazebook/ledger":                  http.StatusNotFound,
		"http://elsewhere.test/":                             http.StatusForbidden,
	} {
		response := httptest.NewRecorder()
		preview.ServeHTTP(response, httptest.NewRequest(http.MethodGet, address, nil))
		if response.Code != want || strings.Contains(response.Body.String(), "private") {
			t.Errorf("%s: status %d, want %d", address, response.Code, want)
		}
	}
}

func TestServeReloadsInPlaceAndShowsErrors(t *testing.T) {
	b, c := openBrowser(t), newSmallCourse()
	lesson := "# One\n\n" + strings.Repeat("Text.\n\n", 60) + "{{run a/bfs}}\n\n"
	c.set("en/1-one.md", lesson)
	preview := &Preview{Course: c.course(), To: quiet(t.TempDir())}
	preview.Refresh()
	server := b.serve(preview)
	b.visit(server.URL + "/en/one.html#a/bfs/3")
	b.await(`$(".counter").textContent.includes("3")`)
	b.await(`(scrollTo(0, 700), scrollY === 700)`)

	c.set("en/1-one.md", lesson+"{{<oops>}}\n")
	preview.Refresh()
	b.await(`!$("#build-errors").hidden && $("#build-errors").textContent.includes('course/en/1-one.md:125: no directive is called "<oops>"') && !!$(".player")`)

	c.set("en/1-one.md", lesson+"Mended.\n")
	preview.Refresh()
	b.await(`$("main").textContent.includes("Mended.") && $("#build-errors").hidden && scrollY === 700 && $(".counter").textContent.includes("3")`)
}

// servedCourse is a course on disk, with its preview.
type servedCourse struct {
	*Preview
	t   *testing.T
	dir string
}

func serveCourse(t *testing.T, out string) servedCourse {
	dir := t.TempDir()
	s := servedCourse{&Preview{Course: OpenCourse(dir), To: quiet(filepath.Join(dir, out))}, t, dir}
	s.save("en/1-one.md", "# One\n\nIt takes {{= a/bfs.moves}} moves.\n")
	return s
}

func (s servedCourse) save(name, text string) {
	must(s.t, os.MkdirAll(filepath.Dir(filepath.Join(s.dir, name)), 0o777))
	must(s.t, os.WriteFile(filepath.Join(s.dir, name), []byte(text), 0o666))
}

// expect refreshes, and looks for a text in the response's body or in its redirection.
func (s servedCourse) expect(address, text string) {
	s.t.Helper()
	s.Refresh()
	response := httptest.NewRecorder()
	s.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "http://localhost"+address, nil))
	if got := response.Header().Get("Location") + response.Body.String(); !strings.Contains(got, text) {
		s.t.Errorf("%s lacks %q (status %+v):\n%.600s", address, text, s.status, got)
	}
}

func TestServeSeesEditsWhereverTheFilesAndTheOutputLie(t *testing.T) {
	for _, out := range []string{"out", "site/out", ".", "mazes"} {
		s := serveCourse(t, out)
		s.save(".elsewhere/a.txt", "0 0\n")
		if err := os.Symlink(".elsewhere", filepath.Join(s.dir, "mazes")); err != nil {
			t.Skip(err)
		}
		s.expect("/en/one.html", "takes 1 moves")
		s.save(".elsewhere/a.txt", "0 0 0\n")
		s.expect("/en/one.html", "takes 2 moves")
		s.save("en/2-two.md", "# Two\n")
		s.expect("/en/two.html", "<h1")

		s.Refresh() // the build's own files may call for one more look
		settled := s.inputs
		if s.Refresh(); s.inputs != settled {
			t.Errorf("with --out %s it builds for ever", out)
		}
	}
}

func TestServeRecoversWhenTheOutputFolderIsPutRight(t *testing.T) {
	s := serveCourse(t, "../out")
	s.save("mazes/a.txt", "0 0\n")
	s.save("../out/index.html", "mine")
	s.expect(statusPath, "move or delete it")
	must(t, os.Remove(filepath.Join(s.To.Out, "index.html")))
	s.expect(statusPath, `"error":""`)
	must(t, os.RemoveAll(s.To.Out))
	s.expect("/en/one.html", "takes 1 moves")
}

func TestServeLeadsOnFromAPageThatIsGone(t *testing.T) {
	s := serveCourse(t, "out")
	s.save("mazes/a.txt", "0 0\n")
	s.save("en/2-two.md", "# Two\n")
	s.expect("/en/one.html", "takes 1 moves")
	must(t, os.Rename(filepath.Join(s.dir, "en/1-one.md"), filepath.Join(s.dir, "en/1-first step.md")))
	s.expect("/en/one.html", "/en/first%20step.html")
	must(t, os.Remove(filepath.Join(s.dir, "en/2-two.md")))
	s.expect("/en/two.html", `<a href="../en/first%20step.html">One</a>`)
}
