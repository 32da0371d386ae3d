package book

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/chromedp/chromedp"

	"mazebook/render/story"
)

// servePaperCourse serves two lessons, slowly enough that a picture is not there the moment that it is asked for.
func servePaperCourse(t *testing.T) (address string) {
	t.Helper()
	farDown := strings.Repeat("Text.\n\n", 150)
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"mazes/m.txt": "0 0 0\n0 1 0\n",
		"mazes/n.txt": "0 0\n0 0\n",
		"en/1-one.md": "# One\n\n" + farDown + "{{run m/bfs-dirs}}\n\n{{compare m n}}\n\n## Try {#end}\n\n{{exercise n/stack-dfs}}\n\n" +
			"> {{answer}}\n> Unfolded.\n>\n> {{graph m}}\n\n    " + strings.Repeat("wide ", 60) + "margin\n",
		"en/2-two.md": "# Two \"\\</style>\n\n## Again {#end}\n\n[a](one.md#end) [b](one.md#m/bfs-dirs/2) [c](#end) [d](index.md)\n\n{{maze m}}\n",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	out := t.TempDir()
	must(t, Build(story.Course{FS: files, Dir: "course"}, quiet(out)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(20 * time.Millisecond)
		http.FileServer(http.Dir(out)).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

var listedImage = regexp.MustCompile(`(?m)^ *\d+ +\d+ image`)

// printOut prints the page, and returns the words and the number of pictures that reached the paper.
func (b *browser) printOut(paper chromedp.PaperSize) (text string, pictures int) {
	b.t.Helper()
	pdf, err := chromedp.Run(b.ctx, chromedp.PrintToPDF(chromedp.PDFPaper(paper)))
	must(b.t, err)
	poppler := func(program string, args ...string) string {
		if _, err := exec.LookPath(program); err != nil {
			lacking(b.t, "Poppler")
		}
		command := exec.Command(program, args...)
		command.Stdin = bytes.NewReader(pdf)
		output, err := command.Output()
		must(b.t, err)
		return string(output)
	}
	return strings.Join(strings.Fields(poppler("pdftotext", "-raw", "-", "-")), " "), len(listedImage.FindAllString(poppler("pdfimages", "-list", "-"), -1))
}

func TestAFirstPrintHasEverything(t *testing.T) {
	if testing.Short() {
		t.Skip("starts a browser")
	}
	address := servePaperCourse(t)
	for page, paper := range map[string]chromedp.PaperSize{"one.html": chromedp.PaperA4, "print.html": chromedp.PaperLetter} {
		b := openBrowser(t)
		b.visit(address + "/en/" + page)
		text, pictures := b.printOut(paper)
		b.emulate("print", "light")
		if want := b.value(`$$("main img").filter((img) => img.checkVisibility()).length`); strconv.Itoa(pictures) != want || pictures < 20 {
			t.Errorf("%s: %d of %s pictures were printed", page, pictures, want)
		}
		for _, want := range []string{"Unfolded.", "came", "first visits them", "(0, 0), (1, 0), (1, 1)", "wide margin", "https://creativecommons.org/licenses/by/4.0/"} {
			if !strings.Contains(text, want) {
				t.Errorf("%s: %q was not printed", page, want)
			}
		}
		for _, control := range []string{"Cite", "Play", "Print", "Gallery"} {
			if strings.Contains(text, control) {
				t.Errorf("%s: the control %q was printed", page, control)
			}
		}
		b.emulate("screen", "light")
		if page == "one.html" {
			b.await(`!$(".answer[open]")`)
		} else if !strings.Contains(text, `Lesson 2 · Two "</style>`) {
			t.Error("the running head is missing")
		}
	}
}
