package page

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"golang.org/x/text/unicode/norm"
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

// setting is an argument like go="len(stack)". Its value may hold braces, and the other kind of quote.
const setting = `\w+=(?:"[^"]*"|'[^']*')`

var (
	wholeCall = regexp.MustCompile(`^\{\{((?:` + setting + `|.)*?)\}\}`)
	// An argument is a setting, "some words", a cell like (1, 2) or a word.
	argument = regexp.MustCompile(setting + `|"[^"]*"|\([^)]*\)|[^\s\p{Zs}]+`)
)

// readCall reads the directive that line starts with, and returns its length.
func readCall(line []byte, offset int) (call, int) {
	if !bytes.Contains(line, []byte("}}")) {
		return call{offset: offset, problem: `this {{ has no }} on its line; write \{{ for the characters themselves`}, 2
	}
	match := wholeCall.FindSubmatch(line)
	words := argument.FindAllString(norm.NFC.String(string(match[1])), -1) // as mazes are named
	if len(words) == 0 {
		return call{offset: offset, problem: "this directive is empty"}, len(match[0])
	}
	for i, word := range words {
		if word[0] == '"' {
			words[i] = strings.Trim(word, `"`)
		}
	}
	return call{name: words[0], args: words[1:], offset: offset}, len(match[0])
}

// inSentences are the directives that never stand as a block, each with how it is written.
var inSentences = map[string]string{
	"=":     "{{= ring/bfs.moves}}",
	"code":  `{{code go="q.Len()" cpp="q.size()" python="len(q)" java="q.size()"}}`,
	"point": "{{point}} A queue visits near cells first.",
}

var (
	kindBlockDirective  = ast.NewNodeKind("BlockDirective")
	kindInlineDirective = ast.NewNodeKind("InlineDirective")
)

// blockDirective stands on a line of its own.
type blockDirective struct {
	ast.BaseBlock
	call     call
	element  element // nil if it shows nothing
	forPaper element // what follows it on paper, if anything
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
	if length < len(line) || inSentences[c.name] != "" {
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
	if c.name == "code" {
		return &codeChoice{call: c}
	}
	return &inlineDirective{call: c}
}
