package page

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"mazebook/render"
)

// call is a directive as the author wrote it: {{name args…}}.
type call struct {
	name    string
	args    []string
	offset  int
	problem string // why it can't be read
}

func (c call) String() string {
	return "{{" + strings.Join(append([]string{c.name}, c.args...), " ") + "}}"
}

// An argument is a word, "some words" or a cell like (1, 2).
var argument = regexp.MustCompile(`"[^"]*"|\([^)]*\)|[^\s\p{Zs}]+`)

// readCall reads the directive that line starts with, and returns its length.
func readCall(line []byte, offset int) (call, int) {
	end := bytes.Index(line, []byte("}}"))
	if end < 0 {
		return call{offset: offset, problem: `this {{ has no }} on its line; write \{{ for the characters themselves`}, 2
	}
	words := argument.FindAllString(string(line[2:end]), -1)
	if len(words) == 0 {
		return call{offset: offset, problem: "this directive is empty"}, end + 2
	}
	for i := range words {
		words[i] = strings.Trim(words[i], `"`)
	}
	return call{name: words[0], args: words[1:], offset: offset}, end + 2
}

var (
	kindBlockDirective  = ast.NewNodeKind("BlockDirective")
	kindInlineDirective = ast.NewNodeKind("InlineDirective")
)

// blockDirective stands on a line of its own.
type blockDirective struct {
	ast.BaseBlock
	call    call
	element element // nil if it shows nothing
}

func (n *blockDirective) Kind() ast.NodeKind            { return kindBlockDirective }
func (n *blockDirective) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// inlineDirective stands in a sentence.
type inlineDirective struct {
	ast.BaseInline
	call call
	text string
}

func (n *inlineDirective) Kind() ast.NodeKind            { return kindInlineDirective }
func (n *inlineDirective) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

type blockParser struct{}

func (blockParser) Trigger() []byte { return []byte{'{'} }

func (blockParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	if line = bytes.TrimSpace(line); !bytes.HasPrefix(line, []byte("{{")) {
		return nil, parser.NoChildren
	}
	c, length := readCall(line, segment.Start)
	if length < len(line) || c.name == "=" {
		return nil, parser.NoChildren
	}
	reader.AdvanceToEOL()
	return &blockDirective{call: c}, parser.NoChildren
}

func (blockParser) Continue(ast.Node, text.Reader, parser.Context) parser.State { return parser.Close }
func (blockParser) Close(ast.Node, text.Reader, parser.Context)                 {}
func (blockParser) CanInterruptParagraph() bool                                 { return true }
func (blockParser) CanAcceptIndentedLine() bool                                 { return false }

type inlineParser struct{}

func (inlineParser) Trigger() []byte { return []byte{'{'} }

func (inlineParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	if !bytes.HasPrefix(line, []byte("{{")) {
		return nil
	}
	c, length := readCall(line, segment.Start)
	reader.Advance(length)
	return &inlineDirective{call: c}
}

// cellText finds the cells in a value, which must not break across lines.
var cellText = regexp.MustCompile(`\(\d+, \d+\)`)

type nodeRenderer struct{}

func (nodeRenderer) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(kindInlineDirective, func(w util.BufWriter, _ []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			escaped := util.EscapeHTML([]byte(n.(*inlineDirective).text))
			_, _ = w.Write(cellText.ReplaceAll(escaped, []byte(`<span class="cell">$0</span>`))) // goldmark reports write errors on flushing
		}
		return ast.WalkContinue, nil
	})
	r.Register(kindBlockDirective, func(w util.BufWriter, _ []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
		e := n.(*blockDirective).element
		if _, folds := e.(answer); folds && !entering {
			_, _ = w.WriteString("</details>\n")
		}
		if e == nil || !entering {
			return ast.WalkContinue, nil
		}
		return ast.WalkContinue, show(w, e)
	})
	r.Register(ast.KindFencedCodeBlock, func(w util.BufWriter, source []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		return ast.WalkContinue, show(w, fenced(string(n.(*ast.FencedCodeBlock).Language(source)), string(n.Lines().Value(source))))
	})
}

func fenced(language, source string) code {
	source = strings.TrimSuffix(source, "\n")
	switch strings.ToLower(language) {
	case "go", "c", "cpp", "c++", "java":
		return code{Lines: render.Highlight(source)}
	}
	var plain code
	for line := range strings.SplitSeq(source, "\n") {
		plain.Lines = append(plain.Lines, []render.Token{{Text: line}})
	}
	return plain
}

func newMarkdown(languageCode string) goldmark.Markdown {
	extensions := []goldmark.Extender{extension.Table, extension.Strikethrough}
	if strings.HasPrefix(languageCode, "zh") || strings.HasPrefix(languageCode, "ja") {
		extensions = append(extensions, extension.CJK) // in English it would eat spaces at line breaks
	}
	return goldmark.New(
		goldmark.WithExtensions(extensions...),
		goldmark.WithParserOptions(
			parser.WithHeadingAttribute(), parser.WithAutoHeadingID(),
			parser.WithBlockParsers(util.Prioritized(blockParser{}, 100)),
			parser.WithInlineParsers(util.Prioritized(inlineParser{}, 100)),
		),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(nodeRenderer{}, 100))),
	)
}
