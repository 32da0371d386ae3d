package book

import (
	"bytes"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"mazebook/render/live/bundle/bundletest"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/yuin/goldmark"
)

// saveDownloads sends the browser's downloads to a new folder, far from the book.
func (b *browser) saveDownloads() (dir string) {
	b.t.Helper()
	dir = b.t.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: cdpbrowser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir,
	})
	must(b.t, err)
	return dir
}

func awaitDownload(t *testing.T, dir, pattern string) []byte {
	t.Helper()
	for range 1000 {
		names, err := fs.Glob(os.DirFS(dir), pattern)
		must(t, err)
		for _, name := range names {
			if file, _ := os.ReadFile(filepath.Join(dir, name)); len(file) > 0 {
				return file
			}
		}
		time.Sleep(20 * time.Millisecond)
	}
	t.Fatalf("no %s among the downloads: %v", pattern, sizes(t, dir))
	return nil
}

func sameAsInBook(t *testing.T, got []byte, dir, name string) {
	t.Helper()
	want, err := os.ReadFile(filepath.Join(dir, name))
	must(t, err)
	if !bytes.Equal(got, want) {
		t.Errorf("the download is not %s", name)
	}
}

// cite makes the choices in the open dialog, and presses its last button.
func (b *browser) cite(choices ...string) (text string) {
	b.t.Helper()
	for _, choice := range choices {
		b.click(".citation [value=" + choice + "]")
	}
	b.await(`$(".citation .preview").ariaBusy === "false"`)
	b.click(".citation [name=copy-text]")
	b.await(`$(".citation [role=status]").textContent !== ""`)
	return b.value(`$(".citation textarea").value`)
}

// paste puts a citation in a page of its own in dir, and checks that its picture and licence show there.
func (b *browser) paste(dir, citation string) {
	b.t.Helper()
	page := bytes.NewBufferString(`<meta charset="utf-8">`)
	if strings.HasPrefix(citation, "![") {
		must(b.t, goldmark.Convert([]byte(citation), page))
	} else {
		page.WriteString(citation)
	}
	must(b.t, os.WriteFile(filepath.Join(dir, "pasted.html"), page.Bytes(), 0o666))
	b.visit(fileURL(dir, "pasted.html"))
	b.await(`$("img").naturalWidth > 400 && $("img").alt.length > 20 && $$("a").at(-1).href === "https://creativecommons.org/licenses/by/4.0/"`)
}

func serveUnderSubPath(t *testing.T, dir string) (address string) {
	server := httptest.NewServer(http.StripPrefix("/a/b", http.FileServer(http.Dir(dir))))
	t.Cleanup(server.Close)
	return server.URL + "/a/b/"
}

func TestACitationShowsItsPictureInAnotherFolder(t *testing.T) {
	blocks := []string{"{{run poj-3984/bfs}}", "{{maze ring}}", "{{frame poj-3984/bfs 3}}"}
	dir, b := buildWithEngine(t, blocks...), openBrowser(t)
	pack := filepath.Join(t.TempDir(), "book.zip")
	must(t, Pack(oneLesson(t, blocks...), quiet(pack), false))
	disk, served, packed := fileURL(dir, ""), serveUnderSubPath(t, dir), fileURL(unzip(t, pack), "")
	const step = "/one.html#poj-3984/bfs/15"
	for _, c := range []struct {
		page, button, choices, name, inBook string
	}{
		{disk + "en" + step, ".player", "markdown", "poj-3984-bfs-step-15-figure-en-*.png", "frames/poj-3984/bfs/figure/0015.png"},
		{served + "zh" + step, ".player", "html slide", "poj-3984-bfs-step-15-slide-zh-go-*.png", "frames/poj-3984/bfs/slide-zh/0015.png"},
		{packed + "en" + step, ".player", "slide", "poj-3984-bfs-step-15-slide-en-go-*.png", "frames/poj-3984/bfs/slide-en/0015.png"},
		{served + "en" + step, ".player", "slide python dark svg", "poj-3984-bfs-step-15-slide-en-python-dark-*.svg", ""},
		{disk + "en" + step, ".still.frame", "large html", "poj-3984-bfs-step-3-large-en-*.png", ""},
		{packed + "en" + step, ".still.maze", "dark svg", "ring-maze-en-dark-*.svg", ""},
		{disk + "en/playground.html#maze=...-.x.&start=0,0&goal=1,2&algo=bfs&name=mine&step=2", ".player", "", "mine-bfs-step-2-figure-en-*.png", ""},
	} {
		downloads := b.saveDownloads()
		b.visit(c.page)
		b.await(`/ (15|2) /.test($(".player .counter").textContent)`)
		b.click(c.button + " .cite")
		text := b.cite(strings.Fields(c.choices)...)
		if strings.Contains(text, "file:") || strings.Contains(text, "127.0.0.1") || strings.Contains(text, ".html") {
			t.Errorf("a citation has an address that only this machine can open:\n%s", text)
		}
		if file := awaitDownload(t, downloads, "mazebook-"+c.name); c.inBook != "" {
			sameAsInBook(t, file, dir, c.inBook)
		}
		b.paste(downloads, text)
	}
}

func TestTwoMazesOfOneNameAreSavedApart(t *testing.T) {
	dir, b := buildWithEngine(t, "{{run tiny/bfs}}"), openBrowser(t)
	b.saveDownloads()
	var names []string
	for query, grid := range map[string]string{"?a": "...-...", "?b": "...-.x."} {
		b.visit(fileURL(dir, "en/playground.html"+query+"#maze="+grid+"&start=0,0&goal=1,2&algo=bfs&step=2"))
		b.await(`/ 2 /.test($(".player .counter").textContent)`)
		b.click(".player .cite")
		b.cite()
		names = append(names, b.value(`$(".citation .download").download`))
	}
	if names[0] == names[1] {
		t.Errorf("both are %s", names[0])
	}
}

func TestACitationOfAPublishedBookUsesItsAddresses(t *testing.T) {
	dir, b := t.TempDir(), openBrowser(t)
	to := quiet(dir)
	to.BaseURL = serveUnderSubPath(t, dir)
	must(t, Build(oneLesson(t, "{{run ring/bfs}}"), to))
	b.visit(fileURL(dir, "en/one.html"))
	b.click(".player .cite")
	b.paste(t.TempDir(), b.cite("slide"))
	b.visit(b.value(`$("a").href`))
	b.await(`location.href === "` + to.BaseURL + `en/one.html#ring/bfs/1" && $("h1").textContent === "One"`)
}

func TestWithoutAnEngineACitationNamesTheFileThatOpens(t *testing.T) {
	dir, b := t.TempDir(), openBrowser(t)
	must(t, Build(oneLesson(t, "{{run tiny/bfs}}"), quiet(dir)))
	b.visit(fileURL(dir, "en/one.html"))
	b.click(".player .cite")
	if text := b.cite(); !strings.Contains(text, "](0001.png)") {
		t.Error(text)
	}
	b.await(`$(".download").href.endsWith("/figure/0001.png") && $(".download").target === "_blank" && $(".needs").textContent.includes("save it as 0001.png")`)
}

func TestALaTeXCitationCompilesAsItsCommentsSay(t *testing.T) {
	const name = "a_b #1 & 50% [x]~{y}"
	for lang, tex := range map[string]string{"en": "pdflatex", "zh": "xelatex"} {
		t.Run(lang, func(t *testing.T) {
			if _, err := exec.LookPath(tex); err != nil {
				lacking(t, tex)
			}
			dir, b := t.TempDir(), openBrowser(t)
			course, to := oneLesson(t, `{{run "`+name+`/bfs"}}`), quiet(dir)
			course.FS.(fstest.MapFS)["mazes/"+name+".txt"] = &fstest.MapFile{Data: []byte("0 0\n")}
			to.BaseURL = serveUnderSubPath(t, dir)
			must(t, Build(course, to))
			downloads := b.saveDownloads()
			b.visit(to.BaseURL + lang + "/one.html")
			b.click(".player .cite")
			text := b.cite("latex")
			awaitDownload(t, downloads, regexp.MustCompile(`mazebook\S+png`).FindString(text))

			preamble := strings.Join(regexp.MustCompile(`\\usepackage\{.*?\}`).FindAllString(text, -1), "")
			const forgetAlt = `\expandafter\let\csname KV@Gin@alt\endcsname\undefined` // as before November 2021
			document := `\documentclass{article}` + preamble + `\begin{document}` + forgetAlt + "\n" + text + `\end{document}`
			must(t, os.WriteFile(filepath.Join(downloads, "pasted.tex"), []byte(document), 0o666))
			compile := exec.Command(tex, "-interaction=nonstopmode", "-halt-on-error", "pasted.tex")
			compile.Dir = downloads
			if log, err := compile.CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s\n%s", err, text, log)
			}
			printed, err := exec.Command("pdftotext", filepath.Join(downloads, "pasted.pdf"), "-").Output()
			must(t, err)
			for _, want := range []string{"#1 & 50% [x]", "creativecommons.org/licenses/by/4.0", map[string]string{"en": "step 1", "zh": "顺序"}[lang]} {
				if !strings.Contains(strings.Join(strings.Fields(string(printed)), " "), want) {
					t.Errorf("the PDF lacks %q:\n%s", want, printed)
				}
			}
		})
	}
}

func TestTheCiteDialogClosesOnlyWhenAsked(t *testing.T) {
	dir, b := t.TempDir(), openBrowser(t)
	must(t, Build(oneLesson(t, "{{run tiny/bfs}}"), quiet(dir)))
	b.visit(fileURL(dir, "en/one.html"))
	b.click(".player .cite")
	b.click(".citation [value=html]")
	b.press("\r")
	drag := func(fromX, toX float64) {
		for i, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
			_, err := chromedp.Call(b.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{
				Type: kind, X: []float64{fromX, toX}[i], Y: 520, Button: input.MouseButtonLeft, ClickCount: 1,
			})
			must(t, err)
		}
	}
	drag(900, 20)
	drag(20, 900)
	b.await(`$(".citation").open`)
	drag(20, 20)
	b.await(`!$(".citation").open`)
}

func TestDownloadLinksSaveFromDisk(t *testing.T) {
	for _, hasEngine := range []bool{false, true} {
		t.Run(fmt.Sprint("engine ", hasEngine), func(t *testing.T) {
			dir, b := t.TempDir(), openBrowser(t)
			if hasEngine {
				bundletest.Install(t)
			}
			must(t, Build(oneLesson(t, "{{run tiny/bfs}}", "{{program own.cpp}}"), quiet(dir)))
			downloads := b.saveDownloads()
			for _, lang := range []string{"en", "zh"} {
				b.visit(fileURL(dir, lang+"/one.html"))
				b.click(`a[href$=".gif"]`)
				sameAsInBook(t, awaitDownload(t, downloads, b.value(`$('a[href$=".gif"]').download`)), dir, "decks/"+lang+"/one.gif")
			}
			b.click(`a[href$="own.cpp"]`)
			sameAsInBook(t, awaitDownload(t, downloads, "own.cpp"), dir, "programs/own.cpp")
			b.await(`location.pathname.endsWith("one.html")`)
		})
	}
}
