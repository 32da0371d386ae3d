package book

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	quizQuestions = `JSON.parse($("script.quiz").text).questions`
	stageTop      = `Math.round($(".exercise .cells").getBoundingClientRect().top)`
)

func openExercise(t *testing.T, run string) *browser {
	dir, b := t.TempDir(), openBrowser(t) // in this order, the files outlast the page
	must(t, Build(oneLesson(t, "{{exercise "+run+"}}"), quiet(dir)))
	b.do(chromedp.EmulateViewport(360, 740))
	b.visit(fileURL(dir, "en/one.html"))
	b.value(`$(".exercise .stage").scrollIntoView({block: "center"})`)
	return b
}

// middleOf gives the place in the window of an element that a script finds.
func (b *browser) middleOf(element string) (x, y float64) {
	b.t.Helper()
	_, err := fmt.Sscan(b.value(`((r) => (r.left + r.width / 2) + " " + (r.top + r.height / 2))(`+element+`.getBoundingClientRect())`), &x, &y)
	must(b.t, err)
	return x, y
}

func (b *browser) clickTimes(element string, times int64) {
	b.t.Helper()
	x, y := b.middleOf(element)
	for count := int64(1); count <= times; count++ {
		for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
			_, err := chromedp.Call(b.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: count})
			must(b.t, err)
		}
	}
}

func cellButton(name string) string { return `$('.cells [aria-label="` + name + `"]')` }

func (b *browser) awaitQuestion(n int) {
	b.t.Helper()
	b.await(`$(".progress").textContent.match(/\d+/)[0] === "` + strconv.Itoa(n) + `"`)
}

func TestAStudentWhoDoubleClicksScoresFullMarksOnAGridThatStaysPut(t *testing.T) {
	b := openExercise(t, "practice/bfs")
	total, _ := strconv.Atoi(b.value(quizQuestions + ".length"))
	top := b.value(stageTop)
	for i := range total {
		b.clickTimes(fmt.Sprintf(`$$(".cells button")[%s[%d].answer]`, quizQuestions, i), 2)
		if now := b.value(stageTop); now != top {
			t.Fatalf("after question %d the grid is at %s, not %s", i+1, now, top)
		}
	}
	b.await(fmt.Sprintf(`$(".prompt").textContent.includes("%d of %d")`, total, total))
	b.click("[name=again]")
	b.awaitQuestion(1)
}

func TestADoubleTapIsOneAnswer(t *testing.T) {
	b := openExercise(t, "practice/bfs")
	// As on a phone that does not count taps.
	b.value(`[1, 2].forEach(() => {
		` + cellButton("(0, 0)") + `.dispatchEvent(new PointerEvent("pointerdown", {pointerType: "touch", bubbles: true}));
		` + cellButton("(0, 0)") + `.dispatchEvent(new MouseEvent("click", {detail: 1, bubbles: true}));
	})`)
	b.awaitQuestion(2)
	b.await(`!$(".feedback.wrong")`)
}

func TestExerciseByKeysAndCardsOutlastsAReloadAndATranslation(t *testing.T) {
	b := openExercise(t, "practice/bfs")
	says := func(text string) { t.Helper(); b.await(`$(".feedback").textContent.includes("` + text + `")`) }
	b.press(kb.ArrowRight) // with no Tab first
	for _, held := range []bool{false, true, true} {
		_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{
			Type: input.DispatchKeyEventTypeKeyDown, Key: "Enter", Code: "Enter", Text: "\r", WindowsVirtualKeyCode: 13, AutoRepeat: new(held),
		})
		must(t, err)
	}
	b.awaitQuestion(2)
	says("Correct.")
	b.press(kb.ArrowRight + "\r" + kb.ArrowDown + kb.ArrowLeft + "\r")
	b.await(`$(".exercise img").src.endsWith("0004.png")`)
	b.clickTimes(`$$(".card")[1]`, 1)
	says("(1, 0) is the back of the queue")
	b.clickTimes(`$$(".card")[0]`, 1)
	b.awaitQuestion(5)

	b.do(chromedp.Reload())
	b.awaitQuestion(5)
	b.click(".translation")
	b.await(`document.documentElement.lang.startsWith("zh") && $(".exercise img").src.endsWith("0005.png")`)
	b.awaitQuestion(5)
	b.value(quizQuestions + `.slice(4).forEach((q) => $$(".cells button")[q.answer].click())`)
	b.await(`$(".prompt").textContent.includes("答对了 " + (` + quizQuestions + `.length - 1) + " 题")`)
}
