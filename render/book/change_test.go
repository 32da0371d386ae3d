package book

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"mazebook/render/ink"
	"mazebook/render/live/bundle/bundletest"
	"mazebook/solver"
	"mazebook/solver/search"
)

// place is a point on a maze, in cells from the middle of the top left one.
type place struct{ row, col float64 }

func (b *browser) pointAt(player string, at place) (x, y float64) {
	b.t.Helper()
	b.await(`$('` + player + `.pad')?.offsetWidth > 0`)
	_, err := fmt.Sscan(b.value(fmt.Sprintf(`((pad, box = pad.getBoundingClientRect(), count = (name) => pad.style.getPropertyValue(name)) =>
		[box.left + box.width * %g / count("--cols"), box.top + box.height * %g / count("--rows")].join(" "))($('%s.pad'))`, at.col+0.5, at.row+0.5, player)), &x, &y)
	must(b.t, err)
	return x, y
}

// drag presses the mouse at the first place and releases it at the last.
func (b *browser) drag(player string, places ...place) {
	b.t.Helper()
	send := func(kind input.DispatchMouseEventType, at place) {
		x, y := b.pointAt(player, at)
		b.do(chromedp.MouseEvent(kind, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	}
	send("mousePressed", places[0])
	for _, at := range places[1:] {
		send("mouseMoved", at)
	}
	send("mouseReleased", places[len(places)-1])
}

// swipe is drag with a finger.
func (b *browser) swipe(player string, from, to place) {
	b.t.Helper()
	send := func(kind input.DispatchTouchEventType, places ...place) {
		points := []*input.TouchPoint{}
		for _, at := range places {
			x, y := b.pointAt(player, at)
			points = append(points, &input.TouchPoint{X: x, Y: y})
		}
		_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
		must(b.t, err)
	}
	send("touchStart", from)
	send("touchMove", to)
	send("touchEnd")
}

func (b *browser) addressHas(text string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`location.hash.includes(%q)`, text))
}

func TestChangeThisMaze(t *testing.T) {
	b, _ := openLivePlayers(t, "en/players.html#poj-3984/bfs/3")
	b.click(player + "[name=change]")
	b.await(`$(".editing .pad") !== null`)
	b.awaitStep(3) // the ending is not given away before an edit
	x, y := b.pointAt(player, place{})
	b.drag(player, place{2, 3})
	b.says(player+".outcome", "8 moves, now 12")
	b.says(player+".heading", "poj-3984 (changed)")
	b.says(player+".caption", "12 moves")
	if nowX, nowY := b.pointAt(player, place{}); nowX != x || nowY != y {
		t.Errorf("the maze moved under the hand, from %g, %g to %g, %g", x, y, nowX, nowY)
	}

	b.drag(player, place{0, 2}, place{0, 4}) // the cell between them had no event
	b.addressHas("maze=.xxxx-.x.x.-...x.-")
	b.says(player+".outcome", "no path")
	b.click(player + "[name=undo]")
	b.addressHas("maze=.x...-.x.x.-...x.-")
	b.swipe(player, place{4, 4}, place{2, 4})
	b.says(player+".outcome", "8 moves, now 10")

	b.press(kb.Home + kb.ArrowRight) // the mouse has not given the keys to the maze
	b.addressHas("/2?")
	for _, leave := range []func(){func() { b.do(chromedp.Reload()) }, func() { b.click(".translation") }} {
		leave()
		b.agrees(player, 2)
		b.await(`$('` + player + `').matches(".changed.editing") && $('` + player + `.outcome').textContent.includes("10")`)
	}
	b.click(player + "[name=restore]")
	b.awaitStep(45)
	b.await(`!$(".changed") && !$('` + player + `.heading').textContent.includes("已修改")`)
}

func TestChangeSearchesSideBySideWithTheKeys(t *testing.T) {
	b, _ := openLivePlayers(t, "en/players.html#ring/compare/1")
	b.do(chromedp.Focus(chromedp.CSS(ringPlayer + "[name=change]")))
	b.press(" " + kb.ArrowDown + " ")
	b.says(ringPlayer+".spoken", "(1, 0) wall")
	b.says(ringPlayer+".outcome", "no path")
	b.press(kb.ArrowDown + "s" + kb.ArrowRight + "g")
	b.addressHas("start=2,0&goal=2,1")
	b.await(`$$('` + ringPlayer + `.pad').length === 3`)

	b.click(ringPlayer + ".further")
	b.await(`$$(".playground .panel").length === 3 && $(".outcome").textContent.includes("1 move")`)
}

func TestStepsWithNoFileAreDrawn(t *testing.T) {
	const puzzle = `[id="digits/backtrack"] `
	b, _ := openLivePlayers(t, "en/players.html#digits/backtrack/30")
	b.agrees(puzzle, 30)

	bundletest.Install(t)
	to, file := quiet(t.TempDir()), filepath.Join(t.TempDir(), "room.txt")
	must(t, os.WriteFile(file, []byte(openRoom(20, 20, "0", "\n")), 0o666))
	request, err := Choices{Maze: file}.Request([]*solver.Algorithm{search.BFS}, to.Log)
	must(t, err)
	must(t, Draw(request, KeyFramesIfLong, ink.Light, to))
	const room = `[id="room/bfs"] `
	b.visit(fileURL(to.Out, "index.html#room/bfs/301"))
	for step := 301; step < 304; step++ {
		b.agrees(room, step)
		b.press(kb.ArrowRight)
	}
	b.await(`$('` + room + `.stage img').src.startsWith("blob:") && $('` + room + `.now') !== null`)
}
