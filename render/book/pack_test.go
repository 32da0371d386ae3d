package book

import (
	"archive/zip"
	"bytes"
	"cmp"
	"image/gif"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"mazebook/render/live/bundle/bundletest"
	"mazebook/render/story"
)

func unzip(t *testing.T, file string) (dir string) {
	t.Helper()
	archive, err := zip.OpenReader(file)
	must(t, err)
	defer archive.Close()
	dir = filepath.Join(t.TempDir(), "my book")
	must(t, os.CopyFS(dir, archive))
	return dir
}

func TestThePackedBook(t *testing.T) {
	bundletest.Install(t)
	file := filepath.Join(t.TempDir(), "book.zip")
	must(t, Pack(story.BuiltIn, quiet(file), false))
	dir := unzip(t, file)

	t.Run("fits an e-mail", func(t *testing.T) {
		if size := sizes(t, filepath.Dir(file))["book.zip"]; size > 20e6 {
			t.Errorf("it has %d bytes", size)
		}
	})
	t.Run("links only to what it has, or to GIFs", func(t *testing.T) {
		checkLinks(t, dir, func(name string) bool { return path.Ext(name) == ".gif" })
	})

	server := httptest.NewServer(http.StripPrefix("/course/week 3", http.FileServer(http.Dir(dir))))
	defer server.Close()
	for place, top := range map[string]string{"from disk": fileURL(dir, ""), "from a host": server.URL + "/course/week%203/"} {
		t.Run("draws what it left out "+place, func(t *testing.T) {
			b := openBrowser(t)
			b.visit(top + "zh/runs/ring/bfs.html#ring/bfs/20")
			b.await(`$(".counter").textContent.includes("20") && $(".stage img").src.startsWith("blob:") && $(".stage img").naturalWidth === 1440`)
			b.click(`button[name=forward]`)
			b.await(`$(".counter").textContent.includes("21")`)
			b.await(`Engine.file("frames/ring/bfs/slide-zh/0021.png").then(createImageBitmap).then((slide) => slide.width === 1920)`)

			downloads := b.saveDownloads()
			b.visit(top + "zh/bfs.html?code=python")
			save := func(ending string) (name string) {
				return b.value(`((link) => (link.click(), link.download))($("a[download][href$='` + ending + `']"))`)
			}
			film, program, lecture := save("bfs.gif"), save("bfs.py"), save("python.pptx")
			if strings.HasPrefix(top, "file:") {
				lecture = "bfs-zh-python.pptx" // there the browser keeps the file's own name
			}
			if _, err := gif.DecodeAll(bytes.NewReader(awaitDownload(t, downloads, film))); err != nil {
				t.Error(err)
			}
			sameAsInBook(t, awaitDownload(t, downloads, cmp.Or(program, "bfs.py")), dir, "programs/bfs.py")
			sameAsInBook(t, awaitDownload(t, downloads, lecture), dir, "decks/zh/bfs-zh-python.pptx")
			// On a host, the engine asks for a file before it draws it.
			if _, messages := b.drain(); len(messages) > 2 || slices.ContainsFunc(messages, func(m string) bool { return !strings.Contains(m, "404") }) {
				t.Errorf("the console says %q", messages)
			}

			b.visit(top + "en/playground.html")
			b.await(`$(".stage img").src.startsWith("blob:") && $(".stage img").naturalWidth > 0`)
		})
	}

	t.Run("shows key frames without scripts", func(t *testing.T) {
		b := openBrowser(t)
		_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
		must(t, err)
		b.visit(fileURL(dir, "en/bfs.html"))
		b.await(`$$(".key-frames img").filter((img) => img.checkVisibility() && img.naturalWidth >= 500).length >= 8`)
	})
}

func TestAPackReplacesOnlyItself(t *testing.T) {
	bundletest.Install(t)
	course, file := newSmallCourse().course(), filepath.Join(t.TempDir(), "new", "book.zip")
	pack := func() []byte {
		must(t, Pack(course, quiet(file), false))
		data, err := os.ReadFile(file)
		must(t, err)
		return data
	}
	pack()
	edited := pack()
	edited[100]++
	must(t, os.WriteFile(file, edited, 0o666))
	if err := Pack(course, quiet(file), false); err == nil || !strings.Contains(err.Error(), "--force") {
		t.Errorf("over an edited pack: %v", err)
	}
	must(t, Pack(course, quiet(file), true))
}

func TestAPacksPicturesAreTheBooksInFewerBytes(t *testing.T) {
	dir := t.TempDir()
	must(t, Build(newSmallCourse().course(), quiet(dir)))
	loose, err := os.ReadFile(filepath.Join(dir, "frames/a/path-dfs/slide-en/0001.png"))
	must(t, err)
	tight, err := tighten(loose)
	must(t, err)
	want, _ := png.Decode(bytes.NewReader(loose))
	got, err := png.Decode(bytes.NewReader(tight))
	if err != nil || !reflect.DeepEqual(got, want) || len(tight) >= len(loose) || !bytes.Contains(tight, []byte("Copyright")) {
		t.Errorf("%d bytes became %d, and other pixels or text: %v", len(loose), len(tight), err)
	}
}
