package book

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"mazebook/render/story"
	"mazebook/solver/generate"
)

const (
	playground = "en/playground.html#"
	onlyPlayer = "#run "
	smallSetup = "maze=...-.x.-...&start=0,0&goal=2,2"
)

func openRoom(rows, cols int, cell, rowEnd string) string {
	return strings.TrimSuffix(strings.Repeat(strings.Repeat(cell, cols)+rowEnd, rows), rowEnd)
}

func TestThePlaygroundsAddressHoldsItAll(t *testing.T) {
	b, _ := openLivePlayers(t, playground+smallSetup+"&algo=bfs")
	b.says(".outcome", "4 moves")
	b.click("[name=diagonal]")
	b.says(".outcome", "3 moves")
	b.click("[name=costs]")
	b.click(`.brushes [value="9"]`)
	b.drag(onlyPlayer, place{0, 1})
	b.click("[value=dijkstra]")
	b.choose("[name=order]", "ULDR")
	b.choose("[name=cols]", "4")
	b.addressHas("maze=1911-1x11-1111&")
	b.addressHas("goal=2,3")
	b.click("[name=first]")
	b.click("[name=forward]")
	b.addressHas("step=2")
	b.await(`$$("[data-extra=table]:not(.outdated) tbody th").map((head) => head.textContent.trim()).join() === "BFS,Dijkstra"`)

	const state = `[$$(".settings :checked").map((control) => control.name + control.value), $(".caption").textContent, $(".heading strong").textContent].join()`
	other := openBrowser(t)
	other.visit(b.value("location.href"))
	other.agrees(onlyPlayer, 2)
	if got, want := other.value(state), b.value(state); got != want || !strings.Contains(got, "ULDR") {
		t.Errorf("the link opens\n%s\nand not\n%s", got, want)
	}
}

func TestThePlaygroundDrawsThinWallsAndRandomMazes(t *testing.T) {
	b, _ := openLivePlayers(t, playground+smallSetup)
	b.says(".outcome", "4 moves")
	b.click("[name=fences]")
	b.addressHas("fences=000-000-000")
	b.drag(onlyPlayer, place{0, 0.5}, place{2, 0.5})
	b.addressHas("fences=100-100-100")
	b.says(".outcome", "no path")
	b.drag(onlyPlayer, place{2, 0.5})
	b.says(".outcome", "4 moves")

	b.click("[name=random][value=tree]")
	b.await(`location.hash.includes("x") && !location.hash.includes("fences")`)
	b.click("[name=undo]")
	b.addressHas("fences=100-100-000")
}

func TestABadLinkGetsAMessageAndAnotherMaze(t *testing.T) {
	b, dir := openLivePlayers(t, "en/index.html")
	for link, want := range map[string]string{
		"maze=...-.x":                         "damaged or cut short",
		smallSetup + "&algo=<b>":              "<b>",
		"maze=" + openRoom(65, 2, ".", "-"):   "65×2",
		"maze=" + strings.Repeat(".", 200000): "too long",
	} {
		b.visit("about:blank")
		b.visit(fileURL(dir, playground+link))
		b.says(".message", want)
		b.says(".outcome", "moves")
	}
}

func TestThePlaygroundReadsWhatSolveReads(t *testing.T) {
	b, _ := openLivePlayers(t, playground)
	b.says(".outcome", "moves")
	file := filepath.Join(t.TempDir(), "迷宫.c")
	must(t, os.WriteFile(file, []byte("int maze[2][3] = {\r\n{0, 1, 0},\r\n{0, 0, 0}};\r\n"), 0o666))
	b.do(chromedp.SetUploadFiles(chromedp.CSS("[name=file]"), []string{file}))
	b.addressHas("maze=.x.-...&")
	b.says(".heading", "迷宫")

	transfer := func(event, property, text string) {
		b.value(fmt.Sprintf(`((data) => (data.setData("text/plain", %q), document.body.dispatchEvent(new %s, { %s: data, bubbles: true }))))(new DataTransfer())`, text, event, property))
	}
	transfer(`ClipboardEvent("paste"`, "clipboardData", "S#\n.G\n")
	b.addressHas("maze=.x-..&")
	transfer(`DragEvent("drop"`, "dataTransfer", "S99G\n1111\n")
	b.click(".message button")
	b.addressHas("maze=1991-1111&")

	b.value(`(Download.save = async (blob) => (window.saved = await blob.text()))`)
	b.click("[name=save]")
	b.await(`window.saved?.includes("9") && $(".message").textContent.includes("--costs")`)
}

func TestThePlaygroundJudgesAPathAndAsksQuestions(t *testing.T) {
	b, _ := openLivePlayers(t, playground+smallSetup+"&path=(0,0)+(0,1)+(1,1)")
	b.says("#path .made", "Move 2 goes through the wall at (1, 1)")
	b.await(inWindow("#path ", ".verdict") + ` && $("#path img").naturalWidth > 0`)
	b.do(chromedp.Focus(chromedp.CSS("[name=path]")))
	b.value(`$("[name=path]").select()`)
	b.press("0 0, 0 1, 0 2, 1 2, 2 2")
	b.await(`$(".verdict.right") !== null`)
	b.addressHas("path=0+0,+0+1")

	b.click("[data-extra=tree] summary")
	b.await(`$("[data-extra=tree] img")?.naturalWidth > 0`)
	b.click("[data-extra=exercise] summary")
	b.await(`$$(".exercise .cells button").length === 9`)
	b.click(`.exercise [aria-label="(0, 0)"]`)
	b.says(".exercise .progress", "2 of")

	b.scrollTo("#exercise", 0.1)
	for _, leave := range []func(){func() { b.do(chromedp.Reload()) }, func() { b.value(`$(".translation").click()`) }} {
		leave()
		b.await(`$$(".exercise .cells button").length === 9 && Math.abs(` + topOf("#exercise") + ` - innerHeight * 0.1) < 40`)
	}
}

func TestALongSearchIsCutShortOrInterrupted(t *testing.T) {
	room := "maze=" + openRoom(12, 12, ".", "-") + "&start=0,0&goal=11,11&algo=backtrack"
	b, dir := openLivePlayers(t, playground+room)
	b.await(`/cut short/i.test($(".outcome").textContent)`)

	// The start is walled in. Opening it begins a search of seconds, which is never shown if an edit overtakes it.
	b.visit(fileURL(dir, playground+strings.Replace(room, "............-.", ".x..........-x", 1)+"&budget=20000000"))
	b.says(".outcome", "no path")
	b.value(`$("#run").addEventListener("mazebook:frame", () => (window.outcomes = [...(window.outcomes ?? []), $(".outcome").textContent]))`)
	b.drag(onlyPlayer, place{0, 1})
	b.await(`$("[aria-busy]") !== null && $(".pad .pending") !== null`)
	b.drag(onlyPlayer, place{1, 1})
	b.drag(onlyPlayer, place{0, 2})
	b.await(`location.hash.includes("maze=..x.........-xx.") && window.outcomes.join() === "no path"`)
}

// timeInPage gives the median time from an action to its frame, with a rest before each as a reader would take.
func timeInPage(b *testing.B, tab *browser, player, prepare, action string, readAhead bool) {
	median, err := strconv.ParseFloat(tab.value(`(async () => {
		const times = [];
		const press = (key, count = 1) => Array.from({ length: count }, () => $(".pad").dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })));
		for (let i = 0; i < 41; i++) {
			`+prepare+`;
			await new Promise((done) => setTimeout(done, 100));
			const shown = new Promise((done) => $('`+player+`').addEventListener("mazebook:frame", done, { once: true }));
			const start = performance.now();
			`+action+`;
			await shown;
			if (`+strconv.FormatBool(!readAhead)+`) await createImageBitmap($('`+player+`.stage img')); // the decoding that painting will do
			times.push(performance.now() - start);
		}
		return times.sort((a, b) => a - b)[20];
	})()`), 64)
	must(b, err)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median, "ms")
}

// BenchmarkPlayer times a step, whose target is 16 ms, and an edit, whose target is 33 ms.
// A step forward has been got ready during the rest; a jump has not.
func BenchmarkPlayer(b *testing.B) {
	tab, dir := openLivePlayers(b, "en/players.html#poj-3984/bfs/1")
	b.Run("file/step", func(b *testing.B) { timeInPage(b, tab, player, "", `$('`+player+`[name=forward]').click()`, true) })
	for _, size := range [][2]int{{5, 5}, {10, 15}, {20, 30}} {
		maze, err := generate.Maze(generate.Scatter, size[0], size[1], 1)
		must(b, err)
		for _, searches := range []string{"bfs", "stack-dfs,bfs,a-star"} {
			tab.visit("about:blank")
			tab.visit(fileURL(dir, playground+story.Setup{Maze: &story.Maze{Maze: maze}}.String()+"&step=1&algo="+searches))
			tab.agrees(onlyPlayer, 1)
			for _, action := range [][3]string{
				{"step", "", `$("[name=forward]").click()`},
				{"jump", "", `((slider) => { slider.value = 1 + i * 0.618 % 1 * slider.max; slider.dispatchEvent(new Event("input")) })($("[type=range]"))`},
				// The goal moves about the far corner, so that every edit needs a new and whole search.
				{"edit", `press("ArrowDown", 30); press("ArrowRight", 30); press("ArrowUp", 1 + i % 3); press("ArrowLeft", i % 4)`, `press("g")`},
			} {
				b.Run(fmt.Sprintf("%dx%d/%s/%s", size[0], size[1], searches, action[0]), func(b *testing.B) { timeInPage(b, tab, onlyPlayer, action[1], action[2], action[0] == "step") })
			}
		}
	}
}
