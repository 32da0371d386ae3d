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

// subject finds the maze or function that the question names, or else takes the exhibit before the
// questions, if the question or its answer takes a value from that.
func (t *lecturer) subject(item ast.Node, before deck.Slide) deck.Slide {
	if question := item.FirstChild(); question != nil {
		for _, n := range descendants[*ast.CodeSpan](question) {
			name := strings.SplitAfter(t.plainText(n, t.code), "(")[0]
			if slide, found := t.pictured[name]; found {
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
			t.addAbout(title, about)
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

// addAbout ends the slide with the exhibit of another.
func (t *lecturer) addAbout(title string, about deck.Slide) {
	t.next.Key = about.Key
	t.add(title, about.Exhibit, about.Label)
}

// answer shows an answer's points, or else its first sentences, and then whatever it exhibits. What happens in the
// reader's own language is told in full, and a later paragraph that leads up to an exhibit stays with that.
func (t *lecturer) answer(title string, question []deck.Paragraph, n *blockDirective, about deck.Slide) {
	t.flush()
	var prose, ownLanguage, points []deck.Paragraph
	var others []ast.Node
	blocks := visible(t.blocks(n, t.code))
	pointedAnswer := slices.ContainsFunc(blocks, isPoint)
	for i, node := range blocks {
		_, isOwn := asOnly(node.Parent())
		switch {
		case isPoint(node):
			points = append(points, t.paragraph(node))
		case !isPlainProse(node), i > 0 && !isOwn && !pointedAnswer && leadsToExhibit(blocks[i:]):
			others = append(others, node)
		default:
			paragraph := t.paragraph(node)
			if t.next.Notes = strings.TrimSpace(t.next.Notes + "\n" + paragraph.String()); isOwn {
				ownLanguage = append(ownLanguage, paragraph)
			} else {
				prose = append(prose, paragraph)
			}
		}
	}
	if points == nil {
		points = append(leadingSentences(prose, answerEms), ownLanguage...)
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
		t.addAbout(title, about)
	}
	sectionTitle, pointed := t.title, t.pointed
	t.title, t.pointed = title, true
	for _, node := range others {
		if isPlainProse(node) {
			t.next.Text = append(t.next.Text, t.paragraph(node).Opening(answerEms))
		}
		t.block(node)
	}
	t.title, t.pointed = sectionTitle, pointed
}

func isPoint(node ast.Node) bool { return node.Kind() == kindPoint }

func isPlainProse(node ast.Node) bool {
	return node.Kind() == ast.KindParagraph && len(descendants[*ast.Image](node)) == 0
}

// leadsToExhibit reports whether a directive follows the first of the blocks.
func leadsToExhibit(blocks []ast.Node) bool {
	if len(blocks) < 2 {
		return false
	}
	_, isDirective := blocks[1].(*blockDirective)
	return isDirective && asAnswer(blocks[1]) == nil
}
