package page

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	stdhtml "html"
	"regexp"
	"strings"

	"mazebook/render/code"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	goldhtml "github.com/yuin/goldmark/renderer/html"
)

// unescape resolves backslashes and entities. It goes by way of goldmark's HTML, so as to say just what the page says.
func unescape(markdown []byte) string {
	if !bytes.ContainsAny(markdown, `\&`) {
		return string(markdown)
	}
	var escaped strings.Builder
	w := bufio.NewWriterSize(&escaped, len(markdown))
	goldhtml.DefaultWriter.Write(w, markdown)
	_ = w.Flush() // a Builder never fails
	return stdhtml.UnescapeString(escaped.String())
}

// plainText is what a node says to a reader of that code language.
func (l *lesson) plainText(node ast.Node, language code.Language) string {
	return strings.TrimSpace(l.spacedText(node, language))
}

// spacedText is plainText with the spaces at its ends, which part it from its neighbours.
func (l *lesson) spacedText(node ast.Node, language code.Language) string {
	switch n := node.(type) {
	case *inlineDirective:
		return n.text
	case *codeChoice:
		return n.in(language)
	case *ast.String:
		return string(n.Value)
	case *ast.AutoLink:
		return string(n.Label(l.source))
	case *ast.Text:
		if n.IsRaw() {
			return strings.ReplaceAll(string(n.Value(l.source)), "\n", " ")
		}
		if n.SoftLineBreak() || n.HardLineBreak() {
			return unescape(n.Value(l.source)) + l.L.Word("slide.space")
		}
		return unescape(n.Value(l.source))
	}
	var plain strings.Builder
	for _, child := range children(node) {
		plain.WriteString(l.spacedText(child, language))
	}
	return plain.String()
}

// flattenAltText spells out a picture's values, which goldmark would pass over.
func (l *lesson) flattenAltText(n *ast.Image) {
	alt := ast.NewString([]byte(l.plainText(n, l.site.Code)))
	alt.SetRaw(true)
	n.RemoveChildren(n)
	n.AppendChild(n, alt)
}

var escapes = regexp.MustCompile(`\\.`)

func hasUnescaped(markdown []byte, mark string) bool {
	return bytes.Contains(markdown, []byte(mark)) && bytes.Contains(escapes.ReplaceAll(markdown, []byte(" ")), []byte(mark))
}

var nearlyHeading = regexp.MustCompile(`^(#{2,6}\pL|#{1,6}[\x{a0}\x{3000}])`)

func beginsLine(n *ast.Text) bool {
	if before, ok := n.PreviousSibling().(*ast.Text); ok {
		return before.SoftLineBreak()
	}
	return n.PreviousSibling() == nil && n.Parent().Kind() == ast.KindParagraph
}

// checkProse catches what Markdown would get wrong in silence.
func (l *lesson) checkProse(node ast.Node) {
	switch n := node.(type) {
	case *ast.Text:
		written := n.Value(l.source)
		if bytes.Count(written, []byte("**")) > bytes.Count(written, []byte(" ** ")) {
			l.fail(n.Segment.Start, errors.New("this ** would be printed, not made bold; move the punctuation outside it, as in **注意**："))
		}
		// Goldmark may split the text inside the mark, so look a little past its end.
		if hasUnescaped(l.source[n.Segment.Start:min(len(l.source), n.Segment.Stop+len(commentStart)-1)], string(commentStart)) {
			l.fail(n.Segment.Start, errors.New("this comment would be printed; end it with --> in the same paragraph, or begin it on a line of its own"))
		}
		if bytes.Contains(written, []byte("｛｛")) {
			l.fail(n.Segment.Start, errors.New("these braces are full-width, and would be printed; a directive needs {{ and }}"))
		}
		if beginsLine(n) && nearlyHeading.Match(l.source[n.Segment.Start:min(len(l.source), n.Segment.Start+16)]) {
			l.fail(n.Segment.Start, errors.New(`this # would be printed; a heading needs one plain space after it, and \# is the character itself`))
		}
	case *extast.TableRow:
		l.checkRow(n)
	}
}

// checkRow refuses a row that goes on past the table's last column.
func (l *lesson) checkRow(row *extast.TableRow) {
	last := row.LastChild().Lines()
	if last.Len() == 0 {
		return
	}
	rest, _, _ := bytes.Cut(l.source[last.At(0).Stop:], []byte("\n"))
	if len(bytes.Trim(rest, "| \t")) > 0 {
		l.fail(row.Pos(), fmt.Errorf(`this row has more cells than the table's %d, and the rest would be dropped; write \| for the character itself`, row.ChildCount()))
	}
}
