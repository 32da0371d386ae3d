package page

import (
	"regexp"
	"slices"
	"strings"

	"mazebook/render/code"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"
)

func newMarkdown(languageCode string, nodes nodeRenderer) goldmark.Markdown {
	extensions := []goldmark.Extender{extension.Table, extension.Strikethrough}
	if strings.HasPrefix(languageCode, "zh") || strings.HasPrefix(languageCode, "ja") {
		extensions = append(extensions, extension.CJK) // in English it would eat spaces at line breaks
	}
	// A block of HTML would swallow the text beside it. Without that parser, each tag is met in a paragraph.
	blocks := slices.DeleteFunc(parser.DefaultBlockParsers(), func(p util.PrioritizedValue) bool {
		return p.Value == parser.NewHTMLBlockParser()
	})
	return goldmark.New(
		goldmark.WithParser(parser.NewParser(
			parser.WithBlockParsers(append(blocks, util.Prioritized(blockParser{}, 100), util.Prioritized(commentParser{}, 100))...),
			parser.WithInlineParsers(append(parser.DefaultInlineParsers(), util.Prioritized(inlineParser{}, 100))...),
			parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
			parser.WithHeadingAttribute(),
		)),
		goldmark.WithExtensions(extensions...),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(nodes, 100))),
	)
}

// cellText finds the cells in a value, which must not break across lines.
var cellText = regexp.MustCompile(`\(-?\d+, -?\d+\)`)

// container is an element that takes the rest of its quote as its content. Its template only opens it.
type container interface {
	element
	closingTag() string
}

// nodeRenderer writes our own nodes, for a lesson's page or for print.html.
type nodeRenderer struct{ paper bool }

func (nodes nodeRenderer) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	leaf := func(kind ast.NodeKind, write func(w util.BufWriter, source []byte, n ast.Node) error) {
		r.Register(kind, func(w util.BufWriter, source []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
			if !entering {
				return ast.WalkContinue, nil
			}
			return ast.WalkSkipChildren, write(w, source, n)
		})
	}
	leaf(kindPoint, func(util.BufWriter, []byte, ast.Node) error { return nil })
	leaf(kindCodeChoice, func(w util.BufWriter, _ []byte, n ast.Node) error { return show(w, n.(*codeChoice)) })
	leaf(kindInlineDirective, func(w util.BufWriter, _ []byte, n ast.Node) error {
		_, err := w.Write(cellText.ReplaceAll(util.EscapeHTML([]byte(n.(*inlineDirective).text)), []byte(`<span class="cell">$0</span>`)))
		return err
	})
	leaf(ast.KindFencedCodeBlock, func(w util.BufWriter, source []byte, n ast.Node) error {
		return show(w, fenced(string(n.(*ast.FencedCodeBlock).Language(source)), string(n.Lines().Value(source))))
	})
	r.Register(kindBlockDirective, func(w util.BufWriter, _ []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
		return ast.WalkContinue, nodes.writeDirective(w, n.(*blockDirective), entering)
	})
}

func (nodes nodeRenderer) writeDirective(w util.BufWriter, n *blockDirective, entering bool) (err error) {
	e := n.element
	if nodes.paper {
		e = onPaper(e)
	}
	c, contains := e.(container)
	switch {
	case entering && e != nil:
		err = show(w, e)
	case !entering && contains:
		_, err = w.WriteString(c.closingTag() + "\n")
	case !entering && n.forPaper != nil:
		err = show(w, n.forPaper)
	}
	return err
}

func fenced(syntax, source string) codeBlock {
	return codeBlock{Lines: code.Colour(strings.TrimSuffix(source, "\n"), syntax)}
}
