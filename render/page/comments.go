package page

import (
	"bytes"
	"errors"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

var commentStart, commentEnd = []byte("<!--"), []byte("-->")

var kindComment = ast.NewNodeKind("Comment")

// comment is an HTML comment that begins a line. It may hold blank lines.
type comment struct {
	ast.BaseBlock
	closed bool
}

func (n *comment) Kind() ast.NodeKind            { return kindComment }
func (n *comment) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// commentParser reads up to the comment's end and no further, where CommonMark would drop the rest of the line.
type commentParser struct{}

func (commentParser) Trigger() []byte { return []byte{'<'} }

func (commentParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	_, after, closed := bytes.Cut(line, commentEnd)
	if !bytes.HasPrefix(bytes.TrimSpace(line), commentStart) || len(bytes.TrimSpace(after)) > 0 {
		return nil, parser.NoChildren // with text after it, the comment is part of a paragraph
	}
	reader.AdvanceToEOL()
	return &comment{closed: closed}, parser.NoChildren
}

func (commentParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	n := node.(*comment)
	if n.closed {
		return parser.Close
	}
	line, _ := reader.PeekLine()
	if end := bytes.Index(line, commentEnd); end >= 0 {
		n.closed = true
		reader.Advance(end + len(commentEnd))
		return parser.Close
	}
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

func (commentParser) Close(ast.Node, text.Reader, parser.Context) {}
func (commentParser) CanInterruptParagraph() bool                 { return true }
func (commentParser) CanAcceptIndentedLine() bool                 { return false }

// dropComments takes the comments out of the document, and refuses any other HTML.
func (l *lesson) dropComments() {
	for _, n := range descendants[*comment](l.document) {
		if !n.closed {
			l.fail(n.Pos(), errors.New("this <!-- has no -->, so the text after it would be dropped"))
		}
		n.Parent().RemoveChild(n.Parent(), n)
	}
	for _, n := range descendants[*ast.RawHTML](l.document) {
		if !bytes.HasPrefix(n.Segments.Value(l.source), commentStart) {
			l.fail(n.Segments.At(0).Start, errors.New("raw HTML would be dropped; use Markdown, or put it in `backticks`"))
		}
		n.Parent().RemoveChild(n.Parent(), n)
	}
}
