package book

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"mazebook/render/live/bundle/bundletest"
	"mazebook/render/story"
)

// The players of testdata/players.
const (
	player       = `[id="poj-3984/bfs"] `
	secondPlayer = `[id="poj-3984/bfs-dirs"] `
	ringPlayer   = `[id="ring/compare"] `
	detourPlayer = `[id="detour/compare"] `
)

func playersBuilder(name string) func() (string, error) {
	return sync.OnceValues(func() (string, error) {
		const course = "testdata/players"
		dir := filepath.Join(scratch, name)
		return dir, Build(story.Course{FS: os.DirFS(course), Dir: course}, quiet(dir))
	})
}

var buildPlayers, buildLivePlayers = playersBuilder("players"), playersBuilder("live players")

// openPlayers opens a page of a small book that has no engine.
func openPlayers(t testing.TB, page string) (b *browser, dir string) {
	t.Helper()
	b = openBrowser(t)
	dir, err := buildPlayers()
	must(t, err)
	b.visit(fileURL(dir, page))
	return b, dir
}

// openLivePlayers opens a page of the same book with an engine.
func openLivePlayers(t testing.TB, page string) (b *browser, dir string) {
	t.Helper()
	b = openBrowser(t)
	bundletest.Install(t)
	dir, err := buildLivePlayers()
	must(t, err)
	b.visit(fileURL(dir, page))
	return b, dir
}

// agrees waits until a player's picture, slider and counter all give the step.
func (b *browser) agrees(player string, step int) {
	b.t.Helper()
	b.await(fmt.Sprintf(`((image) => image.naturalWidth > 0 && (image.src.startsWith("blob:") ? /\b%[2]d\b/.test(image.alt) : image.src.endsWith("/%04[2]d.png")))($('%[1]s.stage img'))
		&& $('%[1]s[type=range]').value === "%[2]d" && $('%[1]s.counter').textContent.match(/\d+/)[0] === "%[2]d"`, player, step))
}

// awaitStep also waits for the address to give it.
func (b *browser) awaitStep(step int) {
	b.t.Helper()
	b.agrees(player, step)
	b.await(fmt.Sprintf(`location.hash === "#poj-3984/bfs/%d"`, step))
}

func (b *browser) says(selector, text string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`$('%s').textContent.includes(%q)`, selector, text))
}

// choose picks from a menu.
func (b *browser) choose(selector, value string) {
	b.t.Helper()
	b.value(fmt.Sprintf(`Object.assign($('%s'), {value: %q}).dispatchEvent(new Event("change", {bubbles: true}))`, selector, value))
}

// scrollTo puts an element's top at a share of the window's height.
func (b *browser) scrollTo(selector string, share float64) {
	b.t.Helper()
	b.await(`document.readyState === "complete" && new Promise((done) => setTimeout(done, 0, true))`) // the page has found its own place
	b.value(fmt.Sprintf(`(scrollBy(0, $('%s').getBoundingClientRect().top - innerHeight * %g), new Promise((done) => requestAnimationFrame(() => setTimeout(done))))`, selector, share))
}

func topOf(selector string) string { return `$('` + selector + `').getBoundingClientRect().top` }

func TestPlayer(t *testing.T) {
	b, _ := openPlayers(t, "en/players.html#poj-3984/bfs/15")
	b.awaitStep(15)
	b.says(player+".running[data-for=go] .now", "queue.Push(next)")
	b.await(`$('` + player + `.caption').textContent.startsWith("(1, 2)") && $('` + player + `.stage img').alt.includes("(4, 0), (2, 3), (1, 2)")`)
	b.await(`Math.abs(` + topOf(player) + `) < 100`)

	height := b.value(`$('` + player + `').offsetHeight`)
	b.press(kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft)
	b.awaitStep(16)
	b.click(player + "[name=last]")
	b.awaitStep(45)
	if now := b.value(`$('` + player + `').offsetHeight`); now != height {
		t.Errorf("the player was %s px high, and is now %s", height, now)
	}
	b.click(player + "[name=back]")
	b.awaitStep(44)
	b.press(kb.Home)
	b.awaitStep(1)
	b.click(player + "[type=range]")
	b.awaitStep(23)

	b.choose(player+"[name=speed]", "64")
	b.click(player + "[name=play]")
	b.awaitStep(45)
	b.says(player+"[name=play]", "Play")

	b.click(player + "[name=link]")
	b.await(`$('` + player + `.notice input').value === location.href && $('` + player + `.notice span').textContent !== ""`)
}

func TestBackAndReloadKeepThePlace(t *testing.T) {
	b, dir := openPlayers(t, "en/players.html#poj-3984/bfs/20")
	b.click(player + "[name=forward]")
	b.click("details.answer summary")
	b.click(`.tabs [value="detour/compare"]`)
	b.click(detourPlayer + "[name=forward]")
	b.agrees(detourPlayer, 2)
	b.scrollTo("#second", 0.3)
	top := b.value(topOf("#second"))
	for _, leave := range []func(){
		func() { b.do(chromedp.Reload()) },
		func() { b.visit(fileURL(dir, "en/gallery.html")); b.value("history.back()") },
	} {
		leave()
		b.agrees(player, 21)
		b.agrees(detourPlayer, 2)
		b.await(`$("details.answer").open && $('` + detourPlayer + `').offsetParent !== null && Math.abs(` + topOf("#second") + ` - ` + top + `) < 2`)
	}

	b.visit(fileURL(dir, "en/gallery.html"))
	b.visit(fileURL(dir, "en/players.html"))
	b.agrees(player, 1)
	b.await(`!$("details.answer").open`)
}

func TestTheAddressFollowsThePlayerInUse(t *testing.T) {
	b, _ := openPlayers(t, "en/players.html#poj-3984/bfs/1")
	b.choose(player+"[name=speed]", "2")
	b.click(player + "[name=play]")
	b.await(`location.hash === "#poj-3984/bfs/3" && $('` + player + `[name=play]').textContent === "Pause"`)
	b.scrollTo(ringPlayer, 0.2)
	b.says(player+"[name=play]", "Play")

	b.click(ringPlayer + "[name=play]")
	b.await(`location.hash === "#ring/compare/2"`)
	b.click(`.tabs [value="detour/compare"]`)
	b.await(`location.hash === "#detour/compare/1" && !$('` + ringPlayer + `').offsetParent && $('` + ringPlayer + `[name=play]').textContent === "Play"`)

	// A frame that comes between a link and its event must not take the address back.
	b.value(`new Promise((done) => setTimeout(done, 400)).then(() => {
		location.hash = "#poj-3984/bfs/9";
		$('` + detourPlayer + `').dispatchEvent(new Event("mazebook:frame"));
	})`)
	b.awaitStep(9)
}

func TestLanguageSwitchKeepsThePlace(t *testing.T) {
	b, _ := openPlayers(t, "en/players.html#poj-3984/bfs-dirs/10")
	b.do(chromedp.EmulateViewport(360, 740))
	b.agrees(secondPlayer, 10)
	b.scrollTo(secondPlayer, 0.45)
	b.click(".translation")
	b.await(`document.documentElement.lang === "zh-Hans" && location.hash === "#poj-3984/bfs-dirs/10" && Math.abs(` + topOf(secondPlayer) + ` - 333) < 2`)
	b.agrees(secondPlayer, 10)

	// A middle click never makes a click event, and its new tab has no storage.
	b.scrollTo("#second", 0.38)
	address := b.value(`($(".translation").dispatchEvent(new Event("pointerdown")), $(".translation").href)`)
	tab := openBrowser(t)
	tab.do(chromedp.EmulateViewport(360, 740))
	tab.visit(address)
	tab.agrees(secondPlayer, 10)
	tab.await(`location.href.endsWith("/en/players.html#second") && Math.abs(` + topOf("#second") + ` - 281) < 2`)
}

func TestALinkToAMissingStepSaysSo(t *testing.T) {
	b, dir := openPlayers(t, "en/players.html#poj-3984/bfs/99")
	b.awaitStep(45)
	b.says(player+".notice", "There is no step 99")
	b.visit(fileURL(dir, "en/players.html#digits/backtrack/30"))
	b.says(`[id="digits/backtrack"] .notice`, "no picture of step 30. This is step 20.")
}

func TestKeysGoToThePlayerInView(t *testing.T) {
	b, _ := openPlayers(t, "en/players.html")
	b.scrollTo(secondPlayer, 0.1)
	b.press(kb.ArrowRight + kb.ArrowRight)
	b.agrees(secondPlayer, 3)
	b.agrees(player, 1)

	b.click(secondPlayer + "[type=range]")
	b.await(`$('` + secondPlayer + `[type=range]').value > 9`)
	step := b.value(`$('` + secondPlayer + `[type=range]').value`)
	b.scrollTo(player, 0.1)
	b.press(kb.ArrowRight)
	b.awaitStep(2)
	b.press(kb.End)
	b.await(`scrollY + innerHeight > document.body.offsetHeight - 2 && $('` + secondPlayer + `[type=range]').value === "` + step + `"`)
	b.agrees(player, 2)
}

func TestAFrameThatFailedIsAskedForAgain(t *testing.T) {
	b, dir := openPlayers(t, "en/index.html")
	var mended atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !mended.Load() && strings.HasSuffix(r.URL.Path, "/0006.png") {
			http.Error(w, "later", http.StatusServiceUnavailable)
			return
		}
		http.FileServer(http.Dir(dir)).ServeHTTP(w, r)
	}))
	defer server.Close()
	b.visit(server.URL + "/en/players.html#poj-3984/bfs/5")
	b.awaitStep(5)
	b.press(kb.ArrowRight)
	b.says(player+".notice", "0006.png could not be loaded")
	b.awaitStep(5)
	mended.Store(true)
	b.click(player + ".notice button")
	b.awaitStep(6)
	b.drain() // the console has noted the failures
}

func TestTheCodeSwitchIsFollowedAndRemembered(t *testing.T) {
	b, dir := openPlayers(t, "en/players.html#poj-3984/bfs/15")
	const shown = `[...new Set($$("pre[data-for]").filter((pre) => pre.offsetParent).map((pre) => pre.dataset.for))].join()`
	b.await(shown + ` === "go"`)
	b.choose(".code-switch", "python")
	b.await(shown + ` === "python" && $$(".now").find((line) => line.offsetParent).textContent.includes(".append(")`)
	b.awaitStep(15)
	b.visit(fileURL(dir, "zh/players.html"))
	b.await(shown + ` === "python" && $(".code-switch").value === "python"`)
	b.visit(fileURL(dir, "en/players.html?code=java#second"))
	b.await(shown + ` === "java" && location.href.endsWith("players.html#second")`)
}

func TestKeyFramesStandInForThePlayer(t *testing.T) {
	b, _ := openPlayers(t, "en/players.html")
	const keyFramesOnly = `!$(".player .live").offsetParent && $$('` + player + `.key-frames img').filter((i) => i.offsetParent).length >= 8`
	b.await(`!$(".key-frames").offsetParent`)
	b.emulate("print", "light")
	b.await(keyFramesOnly)
	b.emulate("screen", "light")
	_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	must(t, err)
	b.do(chromedp.Reload())
	b.await(keyFramesOnly + ` && $$("button, select").every((control) => !control.offsetParent)`)
}

func TestWithoutAnEnginePagesSaySo(t *testing.T) {
	b, dir := openPlayers(t, "en/players.html#poj-3984/bfs/4")
	b.click(player + "[name=change]")
	b.says(player+".notice", "can't run searches")
	b.awaitStep(4)
	b.visit(fileURL(dir, "en/players.html#poj-3984/bfs/3?maze=..&start=0,0&goal=0,1"))
	b.await(`$('` + player + `.notice').textContent !== "" && !$(".changed")`)
	b.visit(fileURL(dir, "en/playground.html"))
	b.says("main", "can't run searches")
}
