package page

import (
	"errors"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"

	"mazebook/render/code"
	"mazebook/render/deck"
	"mazebook/render/ink"
	"mazebook/render/story"
)

// lecturer goes through a lesson and makes its slides. Text for a slide waits for the next exhibit
// of its section, and prose goes to the notes of the slide that is showing.
type lecturer struct {
	*lesson
	code     code.Language
	slides   []deck.Slide
	errs     []error
	taught   map[string]bool                  // the ideas of the steps that have had a slide
	endings  map[*blockDirective][]*story.Run // see showEndings
	pictured map[string]deck.Slide            // the latest slide with a picture of each maze, or the snippet of each function

	title   string // of the section
	pointed bool   // the author has stated its points
	told    bool   // some of its prose has been met
	first   int    // its first slide
	runs    map[*story.Run]*showing
	named   map[string]*showing
	next    deck.Slide
}

// lecture derives the lesson's deck.
func (l *lesson) lecture(language code.Language, theme ink.Theme) (deck.Deck, error) {
	t := &lecturer{
		lesson: l, code: language, title: l.Title,
		taught: map[string]bool{}, endings: map[*blockDirective][]*story.Run{}, pictured: map[string]deck.Slide{},
	}
	t.cover()
	blocks := l.blocks(l.document, language)
	for len(blocks) > 0 {
		end := 1 + slices.IndexFunc(blocks[1:], func(n ast.Node) bool { return n.Kind() == ast.KindHeading })
		if end == 0 {
			end = len(blocks)
		}
		t.section(blocks[:end])
		blocks = blocks[end:]
	}
	var pages []deck.Slide
	for _, slide := range t.slides {
		pages = append(pages, deck.Paginate(slide)...)
	}
	return deck.Deck{
		Title: l.Title, Lang: l.Tag(), Credit: l.L.Credit(), Theme: theme, Lecture: true, Slides: slices.Values(pages),
	}, errors.Join(t.errs...)
}

func (t *lecturer) cover() {
	subtitle, credit := deck.Plain(t.T("book")), deck.Plain(t.L.Credit())
	if credit.Quiet = true; t.Number > 0 {
		subtitle = deck.Plain(t.T("lesson", "n", story.Thousands(t.Number)))
	}
	t.slides = []deck.Slide{{Cover: true, Section: t.Title, Title: t.Title, Text: []deck.Paragraph{subtitle, credit}}}
}

func (t *lecturer) section(blocks []ast.Node) {
	t.first, t.told = len(t.slides), false
	t.plan(blocks)
	t.pointed = slices.ContainsFunc(blocks, isPoint)
	if h, ok := blocks[0].(*ast.Heading); !ok {
		blocks = t.opening(blocks)
	} else if t.title, blocks = t.plainText(h, t.code), blocks[1:]; h.Level <= 2 {
		t.next.Section = t.title
	}
	t.read(blocks)
	t.flush()
	t.showEndings(nil)
}

// opening gives the lesson's first paragraph a slide, and returns the other blocks.
func (t *lecturer) opening(blocks []ast.Node) []ast.Node {
	if blocks[0].Kind() != ast.KindParagraph || len(blocks) > 1 && asAnswer(blocks[1]) != nil {
		return blocks
	}
	paragraph := t.paragraph(blocks[0])
	text, asks := openingText(paragraph)
	if len(text) == 0 || len(descendants[*ast.Image](blocks[0])) > 0 {
		return blocks
	}
	slide := deck.Slide{Title: t.Title, Text: text, Notes: paragraph.String()}
	if asks {
		slide.Title = t.T("lecture.opening")
	}
	t.slides, t.told = append(t.slides, slide), true
	return blocks[1:]
}

func asAnswer(node ast.Node) *blockDirective {
	if n, ok := node.(*blockDirective); ok {
		if _, ok := n.element.(answer); ok {
			return n
		}
	}
	return nil
}

// visible drops the directives that show nothing.
func visible(blocks []ast.Node) []ast.Node {
	return slices.DeleteFunc(blocks, func(node ast.Node) bool {
		n, ok := node.(*blockDirective)
		return ok && n.element == nil
	})
}

func (t *lecturer) read(blocks []ast.Node) {
	blocks = visible(blocks)
	for i := 0; i < len(blocks); i++ {
		if i+1 < len(blocks) && asAnswer(blocks[i+1]) != nil && blocks[i].Kind() == ast.KindParagraph {
			t.predict(blocks[i], asAnswer(blocks[i+1]))
			i++
		} else {
			t.block(blocks[i])
		}
	}
}

func (t *lecturer) block(node ast.Node) {
	switch n := node.(type) {
	case *point:
		t.next.Text = append(t.next.Text, t.paragraph(n))
	case *ast.Paragraph, *ast.TextBlock, *ast.Heading:
		t.prose(n)
		t.images(n)
	case *ast.List:
		t.list(n)
	case *extast.Table:
		t.show(t.markdownTable(n), "")
	case *ast.FencedCodeBlock:
		t.snippet(string(n.Language(t.source)), string(n.Lines().Value(t.source)))
	case *ast.CodeBlock:
		t.snippet("", string(n.Lines().Value(t.source)))
	case *blockDirective:
		if asAnswer(n) != nil {
			t.answer(t.title+" · "+t.T("answer"), nil, n, deck.Slide{})
		} else {
			t.element(n)
		}
	default: // a quote, or a rule
		t.read(t.blocks(n, t.code))
	}
}

// last is the slide that is showing, if this section has one.
func (t *lecturer) last() *deck.Slide {
	if len(t.slides) == t.first {
		return nil
	}
	return &t.slides[len(t.slides)-1]
}

// bare is the slide that is showing, if it has an exhibit and room for text.
func (t *lecturer) bare() *deck.Slide {
	last := t.last()
	if last == nil || last.Exhibit == nil || last.Text != nil {
		return nil
	}
	if _, isFrame := last.Exhibit.(deck.Frame); isFrame {
		return nil
	}
	return last
}

func (t *lecturer) note(prose string) {
	slide := t.last()
	if slide == nil || t.next.Text != nil {
		slide = &t.next
	}
	slide.Notes = strings.TrimSpace(slide.Notes + "\n" + prose)
}

// prose goes to the notes: those of the step that it cites, if it does. Where the author has stated no point,
// its key sentences stand in.
func (t *lecturer) prose(node ast.Node) {
	paragraph := t.paragraph(node)
	if paragraph.String() == "" {
		return
	}
	if !t.pointed {
		cues := keySentences(paragraph, !t.told)
		if bare := t.bare(); bare != nil && t.next.Text == nil {
			bare.Text = bulleted(cues)
		} else {
			t.next.Text = append(t.next.Text, cues...)
		}
	}
	t.told = true
	if cited := t.slideCited(node); cited != nil {
		cited.Notes = strings.TrimSpace(cited.Notes + "\n" + paragraph.String())
	} else {
		t.note(paragraph.String())
	}
}

// add ends the slide that was being gathered.
func (t *lecturer) add(title string, exhibit deck.Exhibit, label string) {
	t.next.Title, t.next.Exhibit, t.next.Label = title, exhibit, label
	t.slides, t.next = append(t.slides, t.next), deck.Slide{}
}

func (t *lecturer) show(exhibit deck.Exhibit, label string) {
	t.next.Text = bulleted(t.next.Text)
	t.add(t.title, exhibit, label)
}

// flush finds a place for the text that no exhibit came for.
func (t *lecturer) flush() {
	if bare := t.bare(); bare != nil && t.next.Text != nil {
		waiting := t.next
		bare.Text, t.next = bulleted(waiting.Text), deck.Slide{}
		t.note(waiting.Notes)
	} else if t.next.Text != nil {
		t.show(nil, "")
	}
}

func (t *lecturer) list(list *ast.List) {
	if !slices.ContainsFunc(descendants[*blockDirective](list), func(n *blockDirective) bool { return asAnswer(n) != nil }) {
		stated := t.next.Text
		if t.items(list, 1); t.pointed && len(stated) > 1 && t.next.Text != nil { // they are the list, in fewer words
			t.next.Text = bulleted(stated)
		}
		t.told = true
		if t.next.Text != nil {
			t.add(t.title, nil, "")
		}
		return
	}
	t.questions(list)
}

func (t *lecturer) items(list *ast.List, depth int) {
	for i, item := range t.blocks(list, t.code) {
		for j, node := range t.blocks(item, t.code) {
			if inner, ok := node.(*ast.List); ok {
				t.items(inner, min(depth+1, deck.Deepest))
				continue
			}
			if j > 0 || node.Kind() != ast.KindParagraph && node.Kind() != ast.KindTextBlock {
				t.block(node)
				continue
			}
			whole := t.paragraph(node)
			brief := whole.Opening(itemEms)
			if brief.Depth = depth; list.IsOrdered() {
				brief.Number = max(1, list.Start+i)
			}
			t.next.Text = append(t.next.Text, brief)
			t.note(whole.String())
			t.images(node)
		}
	}
}
