package book

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// inWindow is true if the parts of a player are wholly in the window, and not under the masthead.
func inWindow(player string, parts ...string) string {
	return fmt.Sprintf(`$$('%s:is(%s)').map((part) => part.getBoundingClientRect()).every((box) =>
		box.height > 0 && box.top >= ($(".presenting") ? 0 : Math.max(0, $(".masthead").getBoundingClientRect().bottom)) - 1 && box.bottom <= innerHeight + 1)`, player, strings.Join(parts, ","))
}

func TestButtonsMazeAndCaptionAreInViewTogether(t *testing.T) {
	b, dir := openPlayers(t, "en/index.html")
	for _, size := range [][2]int64{{1366, 641}, {880, 700}, {740, 360}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		for _, id := range []string{"poj-3984/bfs", "ring/compare", "open-3x3/compare-bfs-mark-late"} {
			b.visit(fileURL(dir, "en/players.html#"+id+"/1"))
			b.await(inWindow(`[id="`+id+`"] `, ".controls", ".stage", ".caption"))
		}
	}
}

func TestAPhoneStacksPanelsAndEnlargesPictures(t *testing.T) {
	b, _ := openPlayers(t, "zh/players.html#ring/compare/61")
	panels := `$$('` + ringPlayer + `.stage .panel')`
	b.await(panels + `.map((panel) => panel.querySelector(".name").textContent + panel.querySelector(".count").textContent.match(/\d+/)).join() === "栈式 DFS9,回溯29,BFS18"`)
	b.await(`new Set(` + panels + `.map((panel) => panel.offsetTop)).size === 1`)

	b.do(chromedp.EmulateViewport(360, 740))
	b.await(`new Set(` + panels + `.map((panel) => panel.offsetTop)).size === 3 && $$(".still .window").every((pane) => pane.offsetWidth > 300)`)
	b.await(`$(".still.tree img").width >= parseInt($(".still.tree img").style.getPropertyValue("--legible")) && document.documentElement.scrollWidth === 360`)
	b.await(`((range) => (range.selectNodeContents($("td")), range.getClientRects().length))(new Range()) === 1`) // "Backtracking" is not broken

	for _, picture := range []string{".still.tree a", player + ".window"} {
		b.click(picture)
		b.await(`$(".zoom").open && $(".zoom img").width > 700 && $(".zoom img").naturalWidth > 0`)
		b.click(".zoom button")
		b.await(`!$(".zoom").open`)
	}
}

func TestPresentObeysAClicker(t *testing.T) {
	b, _ := openPlayers(t, "en/players.html#poj-3984/bfs/5")
	b.do(chromedp.EmulateViewport(1920, 1080))
	b.click(player + "[name=present]")
	b.await(`document.fullscreenElement?.id === "poj-3984/bfs" && $('` + player + `.window').offsetHeight > innerHeight * 0.9`)
	b.await(inWindow(player, ".controls", ".stage", ".caption"))
	b.press(kb.PageDown + kb.PageDown + " " + kb.PageUp)
	b.awaitStep(7)
	b.press("b")
	b.await(`$(".blank") !== null`)
	b.press(kb.ArrowRight)
	b.awaitStep(8)
	b.await(`!$(".blank")`)
	b.press(kb.Escape)
	b.await(`!document.fullscreenElement && !$(".presenting") && ` + inWindow(player, ".stage"))
}

func TestPresentKeepsItsButtonsAndTheLitLineInView(t *testing.T) {
	b, dir := openPlayers(t, "en/players.html#poj-3984/bfs/15")
	b.do(chromedp.EmulateViewport(1366, 560))
	b.click(player + "[name=present]")
	b.await(`$$(".presenting .line.now").some((line) => line.offsetParent && line.getBoundingClientRect().bottom <= line.closest("pre").getBoundingClientRect().bottom)`)
	b.press(kb.Escape)
	b.await(`!document.fullscreenElement`)

	b.do(chromedp.EmulateViewport(360, 740))
	b.visit(fileURL(dir, "zh/players.html#ring/compare/20"))
	b.click(ringPlayer + "[name=present]")
	b.await(`$(".presenting .stage")?.getBoundingClientRect().top >= $(".presenting [name=present]")?.getBoundingClientRect().bottom`)
	b.await(inWindow(ringPlayer, ".controls", ".stage", ".caption"))
}

// These came too late for the browsers that docs/reading.md names, and fail in silence there.
func TestAssetsSuitTheOldestBrowsers(t *testing.T) {
	files, _ := filepath.Glob("../page/assets/*.[cj]s*")
	if len(files) == 0 {
		t.Fatal("no assets")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		must(t, err)
		for _, feature := range []string{"light-dark(", "color-mix(", " & ", ".toSorted(", ".toReversed(", "withResolvers(", ".groupBy(", "checkVisibility(", "popover"} {
			if strings.Contains(string(text), feature) && (feature != " & " || strings.HasSuffix(file, ".css")) {
				t.Errorf("%s uses %q", file, feature)
			}
		}
	}
}
