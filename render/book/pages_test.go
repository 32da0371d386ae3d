package book

import (
	"bytes"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"mazebook/solver/search"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const player = `[id="poj-3984/bfs"] `

func (b *browser) awaitStep(step int) {
	b.t.Helper()
	b.await(fmt.Sprintf(`$('%s.stage img').src.endsWith("/%04d.png") && $('%[1]s.stage img').naturalWidth > 0 && location.hash.endsWith("/%[2]d")`, player, step))
}

func TestPlayer(t *testing.T) {
	dir, b := wholeBook(t), openBrowser(t)
	b.visit(fileURL(dir, "en/bfs.html#poj-3984/bfs/15"))
	b.awaitStep(15)
	b.await(`$('` + player + `.running .now').textContent.includes("queue.Push(next)")`)
	b.await(`$('` + player + `[aria-live]').textContent.startsWith("(1, 2)") && $('` + player + `.stage img').alt.includes("(4, 0), (2, 3), (1, 2)")`)
	b.await(`Math.abs($('` + player + `').getBoundingClientRect().top) < 100`)

	height := b.value(`$('` + player + `').offsetHeight`)
	b.press(kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft)
	b.awaitStep(16)
	b.press(kb.End)
	b.awaitStep(45)
	if now := b.value(`$('` + player + `').offsetHeight`); now != height {
		t.Errorf("the player was %s px high, and is now %s", height, now)
	}
	b.click(player + "[name=back]")
	b.awaitStep(44)
	b.click(player + "[name=first]")
	b.awaitStep(1)
	b.click(player + "input")
	b.awaitStep(23)

	b.value(`(location.hash = "#poj-3984/bfs/42", $('` + player + `select').value = "4")`)
	b.awaitStep(42)
	b.click(player + "[name=play]")
	b.awaitStep(45)
	b.await(`$('` + player + `[name=play]').textContent === "Play"`)
}

func TestLanguageSwitchKeepsThePlace(t *testing.T) {
	dir, b := wholeBook(t), openBrowser(t)
	b.visit(fileURL(dir, "en/bfs.html#poj-3984/bfs/15"))
	b.awaitStep(15)
	b.click(".translation")
	b.await(`document.documentElement.lang === "zh-Hans"`)
	b.awaitStep(15)
	b.value(`$("#ties").scrollIntoView()`)
	b.click(".translation")
	b.await(`location.href.includes("/en/bfs.html#") && Math.abs($("#ties").getBoundingClientRect().top) < 300`)
}

func TestComparisonHasAChoiceOfMazeAndLiveCounts(t *testing.T) {
	dir, b := wholeBook(t), openBrowser(t)
	shown := `$$(".choice .player").filter((p) => p.offsetParent).map((p) => p.id).join()`
	b.visit(fileURL(dir, "en/comparison.html#ring/compare/61"))
	b.await(shown + ` === "ring/compare" && $$('[id="ring/compare"] dd').map((d) => parseInt(d.textContent)).join() === "9,29,18"`)
	b.click(`.tabs [value="detour/compare"]`)
	b.await(shown + ` === "detour/compare"`)
}

func TestExercise(t *testing.T) {
	dir, b := wholeBook(t), openBrowser(t)
	pick := func(cell string) { b.click(`.cells [aria-label="` + cell + `"]`) }
	says := func(text string) { b.await(`$(".feedback").textContent.includes("` + text + `")`) }
	b.visit(fileURL(dir, "en/bfs.html"))
	pick("(0, 0)")
	pick("(0, 0)")
	says("already stand on (0, 0)")
	b.press(kb.ArrowRight + "\r")
	says("(0, 1) is new")
	b.press(kb.ArrowDown + kb.ArrowLeft + "\r")
	b.await(`$(".progress").textContent.includes("4") && $(".exercise img").src.endsWith("0004.png")`)
	pick("(1, 0)")
	says("(1, 0) is the back of the queue")
	total := b.value(`(() => {
		const { questions } = JSON.parse($("script.quiz").text);
		questions.slice(3).forEach((q) => $$(".cells button")[q.answer].click());
		return questions.length;
	})()`)
	b.await(`$(".prompt").textContent.includes((` + total + ` - 2) + " of ` + total + `")`)
	b.click("[name=again]")
	b.await(`$(".progress").textContent.includes("1 of")`)
}

func TestKeyFramesStandInForThePlayer(t *testing.T) {
	dir, b := wholeBook(t), openBrowser(t)
	const keyFramesOnly = `!$(".player .live").offsetParent && $$('` + player + `.key-frames img').filter((i) => i.offsetParent).length >= 8`
	b.visit(fileURL(dir, "en/bfs.html"))
	b.await(`!$(".key-frames").offsetParent`)
	b.emulate("print", "light")
	b.await(keyFramesOnly)
	b.emulate("screen", "light")
	_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	must(t, err)
	b.do(chromedp.Reload())
	b.await(keyFramesOnly)
}

func pagesOf(t *testing.T, dir string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(sizes(t, dir))), func(name string) bool { return path.Ext(name) != ".html" })
}

func TestWorksheetsFitOnePage(t *testing.T) {
	dir, b := wholeBook(t), openBrowser(t)
	sheets := slices.DeleteFunc(pagesOf(t, dir), func(name string) bool { return !strings.Contains(name, "/worksheets/") })
	if want := 2 * 2 * len(search.Basic); len(sheets) != want {
		t.Errorf("%d worksheets and keys, want %d", len(sheets), want)
	}
	for _, sheet := range sheets {
		b.visit(fileURL(dir, sheet))
		for _, paper := range []chromedp.PaperSize{chromedp.PaperA4, chromedp.PaperLetter} {
			pdf, err := chromedp.Run(b.ctx, chromedp.PrintToPDF(chromedp.PDFPaper(paper)))
			must(t, err)
			if pages := bytes.Count(pdf, []byte("/Type /Page\n")); pages != 1 {
				t.Errorf("%s takes %d pages of %v", sheet, pages, paper)
			}
		}
	}
}

func TestEveryPageIsLightOfflineAccessibleAndFitsAPhone(t *testing.T) {
	dir, b := wholeBook(t), openBrowser(t)
	axe, err := os.ReadFile("../../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		lacking(t, "axe-core")
	}
	for _, name := range pagesOf(t, dir) {
		generated := strings.Count(name, "/") > 1
		if generated && os.Getenv("CI") != "true" && !strings.Contains(name, "/practice/bfs-key") && !strings.Contains(name, "/ring/compare.") {
			continue // they share two templates; CI checks them all
		}
		b.do(chromedp.EmulateViewport(1280, 800))
		b.emulate("screen", "light")
		b.visit(fileURL(dir, name))
		b.value(`new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))`)
		checkTransfer(t, b, name, !generated && path.Base(name) != "gallery.html")

		b.do(chromedp.Evaluate[chromedp.Void](string(axe)))
		b.value(`$$("details").forEach((d) => (d.open = true))`)
		for _, scheme := range []string{"light", "dark"} {
			b.emulate("screen", scheme)
			if found := b.value(`axe.run({ preload: false, resultTypes: ["violations"] }).then((r) => r.violations.map((v) => v.id + " " + v.nodes[0].html))`); found != "" {
				t.Errorf("%s, %s: %s", name, scheme, found)
			}
			b.do(chromedp.EmulateViewport(360, 740))
		}
		if over := b.value(`document.documentElement.scrollWidth - document.documentElement.clientWidth`); over != "0" {
			t.Errorf("%s scrolls sideways by %s px on a phone", name, over)
		}
		b.visit("about:blank")
		if _, messages := b.drain(); len(messages) > 0 {
			t.Errorf("%s: the console says %q", name, messages)
		}
	}
}

func checkTransfer(t *testing.T, b *browser, name string, isLesson bool) {
	requests, messages := b.drain()
	total := int64(0)
	for _, request := range slices.Compact(slices.Sorted(slices.Values(requests))) {
		address, err := url.Parse(request)
		if err != nil || address.Scheme != "file" && address.Scheme != "data" {
			t.Errorf("%s requests %s", name, request)
		} else if info, err := os.Stat(address.Path); err == nil {
			total += info.Size()
		}
	}
	if len(messages) > 0 || total == 0 || isLesson && total > 500_000 {
		t.Errorf("%s loads %d bytes, and the console says %q", name, total, messages)
	}
}

// BenchmarkPlayerStep times a click on Forward until the new frame is in the page.
func BenchmarkPlayerStep(b *testing.B) {
	dir, tab := wholeBook(b), openBrowser(b)
	tab.visit(fileURL(dir, "en/bfs.html#poj-3984/bfs/1"))
	median, err := strconv.ParseFloat(tab.value(`(async () => {
		const times = [];
		for (let i = 0; i < 41; i++) {
			await new Promise((done) => setTimeout(done, 50));
			const start = performance.now();
			$('`+player+`[name=forward]').click();
			await new Promise((done) => new MutationObserver(done).observe($('`+player+`.stage'), { childList: true }));
			times.push(performance.now() - start);
		}
		return times.sort((a, b) => a - b)[20];
	})()`), 64)
	must(b, err)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median, "ms")
}
