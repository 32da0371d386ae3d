package book

import (
	"maps"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func pagesOf(t *testing.T, dir string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(sizes(t, dir))), func(name string) bool { return path.Ext(name) != ".html" })
}

func TestEveryPageIsLightOfflineAccessibleAndFitsAPhone(t *testing.T) {
	dir, b := wholeBook(t), openBrowser(t)
	for _, name := range pagesOf(t, dir) {
		generated := strings.Count(name, "/") > 1
		if generated && os.Getenv("CI") != "true" && !strings.Contains(name, "/practice/bfs-key") && !strings.Contains(name, "/ring/compare.") {
			continue // they share two templates; CI checks them all
		}
		b.do(chromedp.EmulateViewport(1280, 800))
		b.emulate("screen", "light")
		b.visit(fileURL(dir, name))
		b.value(`new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))`)
		checkTransfer(t, b, name, !generated && path.Base(name) != "gallery.html" && path.Base(name) != "print.html")

		checkAccess(t, b, name)
		b.visit("about:blank")
		if _, messages := b.drain(); len(messages) > 0 {
			t.Errorf("%s: the console says %q", name, messages)
		}
	}
}

func TestLivePagesAreAccessibleAndFitAPhone(t *testing.T) {
	b, dir := openLivePlayers(t, playground+"maze=191-1x1-111&start=0,0&goal=2,2&algo=bfs,a-star&path=0,0")
	b.value(`$$("details").forEach((d) => (d.open = true))`)
	b.await(`$(".exercise .cells button") !== null && !$(".outdated")`)
	checkAccess(t, b, "the playground")
	b.do(chromedp.EmulateViewport(1280, 800))
	b.visit(fileURL(dir, "zh/players.html"))
	b.click(player + "[name=change]")
	b.drag(player, place{2, 3})
	b.says(player+".outcome", "12")
	checkAccess(t, b, "a changed maze")
}

// checkAccess tries a page light and wide, then dark and on a phone.
func checkAccess(t *testing.T, b *browser, name string) {
	axe, err := os.ReadFile("../../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		lacking(t, "axe-core")
	}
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
