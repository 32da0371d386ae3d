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
	server := httptest.NewServer(preview)
	defer server.Close()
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
