package page

import (
	"errors"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// heading is a section's entry in a list of contents.
type heading struct {
	ID   string
	Text []wording
	For  string // the code languages that have the section; empty for all
}

// nameHeadings gives every heading an id. Goldmark's own way of doing so panics at {id=1}.
func (l *lesson) nameHeadings() {
	ids := parser.NewContext().IDs()
	for _, n := range descendants[*ast.Heading](l.document) {
		attribute, given := n.AttributeString("id")
		if id, isText := attribute.([]byte); isText {
			ids.Put(id)
			continue
		} else if given {
			l.fail(n.Pos(), errors.New("write a heading's id as {#name}"))
		}
		var lastLine text.Segment
		if lines := n.Lines(); lines.Len() > 0 {
			lastLine = lines.At(lines.Len() - 1)
		}
		var words []byte
		for _, remark := range descendants[*ast.RawHTML](n) { // an id is published, and a comment is not
			if end := remark.Segments.At(remark.Segments.Len() - 1); end.Start >= lastLine.Start {
				words, lastLine.Start = append(words, l.source[lastLine.Start:end.Start]...), end.Stop
			}
		}
		n.SetAttributeString("id", ids.Generate(append(words, lastLine.Value(l.source)...), ast.KindHeading))
	}
}

func (l *lesson) noteHeading(n *ast.Heading) {
	if n.Level == 1 {
		return
	}
	attribute, _ := n.AttributeString("id")
	id, _ := attribute.([]byte)
	if l.ids[string(id)] {
		l.fail(n.Pos(), errors.New("the id #"+string(id)+" is taken; give this heading another"))
	}
	l.ids[string(id)] = true
	l.outline = append(l.outline, landmark{"the heading {#" + string(id) + "}", n.Pos()})
	if n.Level == 2 {
		l.Sections = append(l.Sections, heading{string(id), l.wordings(n), dataFor(readersOf(n))})
	}
}

// takeTitle moves the opening heading out of the text, since the template places it.
func (l *lesson) takeTitle() {
	for _, n := range children(l.document) {
		if heading, ok := n.(*ast.Heading); ok && heading.Level == 1 {
			l.Title = l.plainText(heading, l.site.Code)
			l.document.RemoveChild(l.document, heading)
			return
		}
	}
	if l.Title == "" {
		l.fail(0, errors.New("the lesson needs a title: a line like `# My lesson`"))
	}
}
