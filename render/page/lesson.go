package page

import (
	"bytes"
	"errors"
	"html/template"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"mazebook/render/story"
)

// lesson is one Markdown file on its way to a page.
type lesson struct {
	*view
	book     *book
	file     string
	source   []byte
	markdown goldmark.Markdown
	document ast.Node

	Number         int // 0 for the front page and the appendices
	Opening        string
	Sections       []link
	Previous, Next *lesson
	DeckURL        string
	GIFURL         string

	standIn bool       // a front page that the author did not write
	outline []landmark // headings and block directives, in order
	inline  []landmark
	links   []ast.Node
	slides  []DeckPart
	mainRun *story.Run
}

// landmark is something that a lesson's translations must have too.
type landmark struct {
	text   string
	offset int
}

func (*lesson) templateName() string { return "lesson" }

func (l *lesson) line(offset int) int {
	return 1 + bytes.Count(l.source[:max(0, offset)], []byte("\n"))
}

func (l *lesson) fail(offset int, err error) {
	// Once is enough: index.html is a second copy, and a broken maze gives the same error wherever it is used.
	if l.path == "index.html" || slices.Contains(l.book.causes, err) {
		return
	}
	l.book.causes = append(l.book.causes, err)
	l.book.errs = append(l.book.errs, l.book.course.At(l.file, l.line(offset), err))
}

// read parses the lesson and resolves its directives.
func (l *lesson) read() {
	l.key = l.key.With(string(l.source))
	l.document = l.markdown.Parser().Parse(text.NewReader(l.source))
	var answers []*blockDirective
	_ = ast.Walk(l.document, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // errors go to l.fail
		if !entering {
			l.leave(node)
			return ast.WalkContinue, nil
		}
		switch n := node.(type) {
		case *blockDirective:
			l.outline = append(l.outline, landmark{n.call.String(), n.call.offset})
			if n.element = l.resolveBlock(n.call); n.call.name == "answer" {
				answers = append(answers, n)
			}
		case *inlineDirective:
			l.inline = append(l.inline, landmark{n.call.String(), n.call.offset})
			n.text = l.resolveInline(n.call)
		case *ast.Link, *ast.Image:
			l.links = append(l.links, n)
		case *ast.CodeSpan:
			return ast.WalkSkipChildren, nil
		default:
			l.checkProse(n)
		}
		return ast.WalkContinue, nil
	})
	for _, n := range answers {
		l.fold(n)
	}
	l.takeTitle()
}

func (l *lesson) leave(node ast.Node) {
	switch n := node.(type) {
	case *ast.Paragraph:
		if l.Opening == "" {
			l.Opening = l.plainText(n)
		}
	case *ast.Heading:
		attribute, _ := n.AttributeString("id")
		id, _ := attribute.([]byte)
		if n.Level == 1 {
			return
		}
		if l.ids[string(id)] {
			l.fail(n.Pos(), errors.New("the id #"+string(id)+" is taken; give this heading another"))
		}
		l.ids[string(id)] = true
		l.outline = append(l.outline, landmark{"the heading {#" + string(id) + "}", n.Pos()})
		if n.Level == 2 {
			l.Sections = append(l.Sections, link{URL: "#" + string(id), Text: l.plainText(n)})
		}
	}
}

// checkProse catches what Markdown would get wrong in silence.
func (l *lesson) checkProse(node ast.Node) {
	const rawHTML = "raw HTML would be dropped; use Markdown, or put it in `backticks`"
	switch n := node.(type) {
	case *ast.HTMLBlock:
		if n.HTMLBlockType != ast.HTMLBlockType2 { // a comment
			l.fail(n.Lines().At(0).Start, errors.New(rawHTML))
		}
	case *ast.RawHTML:
		if !bytes.HasPrefix(n.Segments.Value(l.source), []byte("<!--")) {
			l.fail(n.Segments.At(0).Start, errors.New(rawHTML))
		}
	case *ast.Text:
		if bytes.Count(n.Value(l.source), []byte("**")) > bytes.Count(n.Value(l.source), []byte(" ** ")) {
			l.fail(n.Segment.Start, errors.New("this ** would be printed, not made bold; move the punctuation outside it, as in **注意**："))
		}
	}
}

// fold turns the quote that begins with {{answer}} into that directive's content.
func (l *lesson) fold(n *blockDirective) {
	quote, ok := n.Parent().(*ast.Blockquote)
	if !ok || n.PreviousSibling() != nil {
		l.fail(n.call.offset, errors.New("{{answer}} must be the first line of a quote: > {{answer}}"))
		return
	}
	for n.NextSibling() != nil {
		n.AppendChild(n, n.NextSibling())
	}
	quote.Parent().ReplaceChild(quote.Parent(), quote, n)
}

// takeTitle moves the opening heading out of the text, since the template places it.
func (l *lesson) takeTitle() {
	for n := l.document.FirstChild(); n != nil; n = n.NextSibling() {
		if heading, ok := n.(*ast.Heading); ok && heading.Level == 1 {
			l.Title = l.plainText(heading)
			l.document.RemoveChild(l.document, heading)
			return
		}
	}
	l.fail(0, errors.New("the lesson needs a title: a line like `# My lesson`"))
}

func (l *lesson) plainText(node ast.Node) string {
	switch n := node.(type) {
	case *inlineDirective:
		return n.text
	case *ast.Text:
		plain := string(util.UnescapePunctuations(util.ResolveEntityNames(n.Value(l.source))))
		if n.SoftLineBreak() {
			return plain + l.L.Word("slide.space")
		}
		return plain
	}
	var plain strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		plain.WriteString(l.plainText(child))
	}
	return plain.String()
}

// Text is the lesson as HTML.
func (l *lesson) Text() (template.HTML, error) {
	var html strings.Builder
	err := l.markdown.Renderer().Render(&html, l.source, l.document)
	return template.HTML(html.String()), err // goldmark escapes the author's text
}

// Href leads to another lesson.
func (l *lesson) Href(other *lesson) string { return l.URL(other.path) }

// addSlides puts steps of a run into the lesson's deck.
func (l *lesson) addSlides(run *story.Run, steps []int) {
	i := slices.IndexFunc(l.slides, func(part DeckPart) bool { return part.Run == run })
	if i < 0 {
		i, l.slides = len(l.slides), append(l.slides, DeckPart{Run: run})
	}
	l.slides[i].Steps = slices.Compact(slices.Sorted(slices.Values(append(l.slides[i].Steps, steps...))))
}

// offerDecks adds the main run as a GIF, and its key frames and the lesson's single frames as PowerPoint.
func (l *lesson) offerDecks() {
	if l.mainRun == nil || l.path == "index.html" {
		return
	}
	l.addSlides(l.mainRun, l.mainRun.Keys)
	name := "decks/" + strings.TrimSuffix(l.path, ".html")
	l.site.Decks = append(l.site.Decks,
		Deck{name + ".pptx", l.Title, l.L, l.slides},
		Deck{name + ".gif", l.Title, l.L, []DeckPart{{l.mainRun, l.mainRun.Shown}}})
	l.DeckURL, l.GIFURL = l.URL(name+".pptx"), l.URL(name+".gif")
}
