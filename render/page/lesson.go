package page

import (
	"bytes"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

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
	Sections       []heading
	Previous, Next *lesson
	downloads

	standIn  bool       // a front page that the author did not write
	outline  []landmark // headings and block directives, in order
	inline   []landmark
	links    []ast.Node
	listings []listing
	mainRun  *story.Run

	citedSteps   map[*story.Run][]int // see noteCitedSteps
	offSlides    map[ast.Node]bool
	pictureFiles map[*ast.Image]string // the author's own pictures, as paths in the course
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
	l.key = l.key.With(l.Title, string(l.source))
	l.document = l.markdown.Parser().Parse(text.NewReader(l.source))
	l.nameHeadings()
	l.dropComments()
	l.readChildren(l.document)
	l.noteCitedSteps()
	l.leaveOffSlides()
	l.takeTitle()
}

// descendants lists the nodes of one type under root. Being a list, it lets the caller change the tree.
func descendants[T ast.Node](root ast.Node) (found []T) {
	for child := root.FirstChild(); child != nil; child = child.NextSibling() {
		if n, ok := child.(T); ok {
			found = append(found, n)
		}
		found = append(found, descendants[T](child)...)
	}
	return found
}

func children(parent ast.Node) (all []ast.Node) {
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		all = append(all, child)
	}
	return all
}

// adopt moves first and the siblings after it into parent.
func adopt(parent, first ast.Node) {
	for first != nil {
		next := first.NextSibling()
		parent.AppendChild(parent, first)
		first = next
	}
}

func (l *lesson) readChildren(parent ast.Node) {
	for _, node := range children(parent) {
		l.readNode(node)
	}
}

func (l *lesson) readNode(node ast.Node) {
	switch n := node.(type) {
	case *blockDirective:
		l.outline = append(l.outline, landmark{n.call.String(), n.call.offset})
		n.element = l.resolveBlock(n.call)
		l.noteListing(n.element)
		n.forPaper = l.paperAddition(n.element)
		if _, contains := n.element.(container); contains {
			l.takeQuote(n)
		}
	case *inlineDirective:
		l.inline = append(l.inline, landmark{n.call.String(), n.call.offset})
		n.text = l.resolveInline(n.call)
	case *codeChoice:
		l.inline = append(l.inline, landmark{n.call.String(), n.call.offset})
		l.resolveCodeChoice(n)
	case *ast.Paragraph, *ast.TextBlock:
		l.readParagraph(n)
	case *ast.Heading:
		l.readChildren(n)
		l.noteHeading(n)
	case *ast.Link:
		l.readChildren(n)
		l.noteLink(n, n.Title)
	case *ast.Image:
		l.readChildren(n)
		l.noteLink(n, n.Title)
		l.flattenAltText(n)
	case *ast.CodeSpan: // what it holds is not Markdown
	default:
		l.checkProse(n)
		l.readChildren(n)
	}
}

func (l *lesson) readParagraph(n ast.Node) {
	n = l.takePoint(n)
	l.readChildren(n)
	if l.Opening == "" && n.Kind() == ast.KindParagraph && readersOf(n) == nil {
		l.Opening = l.plainText(n, l.site.Code)
	}
}

// takeQuote puts a directive in the place of the quote that it begins, with the rest of the quote as its content.
func (l *lesson) takeQuote(n *blockDirective) {
	quote, ok := n.Parent().(*ast.Blockquote)
	if !ok || n.PreviousSibling() != nil {
		l.fail(n.call.offset, fmt.Errorf("%s must be the first line of a quote: > %[1]s", n.call))
		return
	}
	adopt(n, n.NextSibling())
	quote.Parent().ReplaceChild(quote.Parent(), quote, n)
}

// Text is the lesson as HTML.
func (l *lesson) Text() (template.HTML, error) {
	html, err := l.render(l.markdown)
	return template.HTML(html), err // goldmark escapes the author's text
}

func (l *lesson) render(markdown goldmark.Markdown) (string, error) {
	var html strings.Builder
	err := markdown.Renderer().Render(&html, l.source, l.document)
	return html.String(), err
}

// Href leads to another lesson.
func (l *lesson) Href(other *lesson) string { return l.URL(other.path) }
