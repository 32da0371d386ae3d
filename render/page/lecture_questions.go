package page

import (
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"mazebook/render/deck"
)

// takeExhibit returns the slide whose exhibit a question is about. If that slide says nothing else,
// the question takes its place.
func (t *lecturer) takeExhibit() deck.Slide {
	t.flush()
	last := t.last()
	if last == nil {
		return deck.Slide{}
	}
	if _, isFrame := last.Exhibit.(deck.Frame); isFrame {
		return deck.Slide{}
	}
	taken := *last
	if t.bare() != nil {
		t.slides, t.next.Section, t.next.Notes = t.slides[:len(t.slides)-1], taken.Section, taken.Notes
	}
	return taken
}

// questions asks those of a list. The first is about the exhibit that stands before them.
func (t *lecturer) questions(list *ast.List) {
	before := t.takeExhibit()
	for i, item := range t.blocks(list, t.code) {
		about := t.subject(item, before)
		if i == 0 && about.Exhibit == nil {
			about = before
		}
		number := strconv.Itoa(max(1, list.Start) + slices.Index(children(list), item))
		t.ask(t.T("lecture.question", "n", number), t.T("lecture.answer", "n", number), t.blocks(item, t.code), about)
	}
}

// subject finds the picture of a maze that the question names, or else takes the exhibit before the
// questions, if the question or its answer takes a value from that.
func (t *lecturer) subject(item ast.Node, before deck.Slide) deck.Slide {
	if question := item.FirstChild(); question != nil {
		for _, n := range descendants[*ast.CodeSpan](question) {
			if slide, found := t.pictured[t.plainText(n, t.code)]; found {
				return slide
			}
		}
	}
	for _, n := range descendants[*inlineDirective](item) {
		if len(n.call.args) > 0 && before.Label != "" && t.pictured[mazeNamed(n.call.args[0])].Label == before.Label {
			return before
		}
	}
	return deck.Slide{}
}

// mazeNamed is the start of a reference such as ring/bfs.moves or ring.goal.
func mazeNamed(reference string) string {
	if maze, _, isRun := strings.Cut(reference, "/"); isRun {
		return maze
	}
	maze, _, _ := strings.Cut(reference, ".")
	return maze
}

// predict asks a question that stands in the text. If the slide that is showing asks it already, the answer follows at once.
func (t *lecturer) predict(question ast.Node, answer *blockDirective) {
	title := t.title + " · " + t.T("answer")
	t.flush()
	if last := t.last(); last != nil && t.pointed && len(last.Text) == 1 && asks(last.Text[0]) {
		t.note(t.paragraph(question).String())
		t.answer(title, last.Text, answer, deck.Slide{})
	} else {
		t.ask(t.title, title, []ast.Node{question, answer}, t.takeExhibit())
	}
}

// ask gives a question a slide, with the exhibit of another, and its answer the next.
func (t *lecturer) ask(title, answerTitle string, blocks []ast.Node, about deck.Slide) {
	var question []deck.Paragraph
	sectionTitle, pointed, asked := t.title, t.pointed, false
	t.title, t.pointed, t.first = title, true, len(t.slides)
	pose := func() {
		if asked = true; t.next.Text != nil {
			t.add(title, about.Exhibit, about.Label)
		}
	}
	for _, node := range visible(blocks) {
		switch {
		case asAnswer(node) != nil:
			pose()
			t.answer(answerTitle, question, asAnswer(node), about)
		case !asked && (node.Kind() == ast.KindParagraph || node.Kind() == ast.KindTextBlock):
			if paragraph := t.paragraph(node); paragraph.String() != "" {
				question, t.next.Text = append(question, paragraph), append(t.next.Text, paragraph)
			}
			t.images(node)
		default:
			t.block(node)
		}
	}
	pose()
	t.title, t.pointed, t.told = sectionTitle, pointed, true
}

// answer shows an answer's points, or else its first sentences, and then whatever it exhibits.
func (t *lecturer) answer(title string, question []deck.Paragraph, n *blockDirective, about deck.Slide) {
	t.flush()
	var prose, points []deck.Paragraph
	var others []ast.Node
	for _, node := range visible(t.blocks(n, t.code)) {
		switch {
		case node.Kind() == kindPoint:
			points = append(points, t.paragraph(node))
		case node.Kind() == ast.KindParagraph && len(descendants[*ast.Image](node)) == 0:
			prose = append(prose, t.paragraph(node))
			t.next.Notes = strings.TrimSpace(t.next.Notes + "\n" + prose[len(prose)-1].String())
		default:
			others = append(others, node)
		}
	}
	if points == nil {
		points = leadingSentences(prose, answerEms)
	}
	if points != nil {
		if t.next.Text = bulleted(points); len(question) == 1 && deck.Ems(question)+deck.Ems(points) < answerEms {
			reminder := question[0]
			reminder.Quiet = true
			t.next.Text = slices.Insert(t.next.Text, 0, reminder)
		}
		if _, isPicture := about.Exhibit.(deck.Picture); !isPicture {
			about = deck.Slide{}
		}
		t.add(title, about.Exhibit, about.Label)
	}
	sectionTitle, pointed := t.title, t.pointed
	t.title, t.pointed = title, true
	t.read(others)
	t.title, t.pointed = sectionTitle, pointed
}
