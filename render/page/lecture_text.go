package page

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"

	"mazebook/render/deck"
)

// How much of a lesson's prose may stand on a slide, in ems. The notes have all of it.
const (
	cueEms     = 75
	itemEms    = 70
	openingEms = 130
	answerEms  = 150
)

// paragraph gives a block's text in its styles, without its pictures.
func (t *lecturer) paragraph(node ast.Node) deck.Paragraph {
	return deck.Paragraph{Spans: t.spans(nil, node, deck.Span{})}.Trimmed()
}

func (t *lecturer) spans(spans []deck.Span, node ast.Node, style deck.Span) []deck.Span {
	switch n := node.(type) {
	case *ast.Image:
		return spans
	case *extast.Strikethrough: // plain, it would say what the author has taken back
		return spans
	case *ast.CodeSpan, *codeChoice:
		style.Code = true
	case *ast.Emphasis:
		style.Bold, style.Italic = style.Bold || n.Level == 2, style.Italic || n.Level == 1
	}
	for _, child := range children(node) {
		spans = t.spans(spans, child, style)
	}
	if node.HasChildren() {
		return spans
	}
	text := t.spacedText(node, t.code)
	if last := len(spans) - 1; last >= 0 {
		if style.Text = spans[last].Text; style == spans[last] {
			spans[last].Text += text
			return spans
		}
	}
	style.Text = text
	return append(spans, style)
}

func asks(sentence deck.Paragraph) bool {
	text := strings.TrimRight(sentence.String(), ` "'”’)）」`)
	return strings.HasSuffix(text, "?") || strings.HasSuffix(text, "？")
}

// openingText sets a lesson's question under what leads up to it, if there is room for that.
func openingText(paragraph deck.Paragraph) (text []deck.Paragraph, hasQuestion bool) {
	sentences := paragraph.Sentences()
	first := slices.IndexFunc(sentences, asks)
	if first < 0 {
		return leadingSentences([]deck.Paragraph{paragraph}, openingEms), false
	}
	var lead, question deck.Paragraph
	for _, sentence := range sentences[:first] {
		lead = lead.Joined(sentence)
	}
	for _, sentence := range sentences[first:] {
		if asks(sentence) {
			question = question.Joined(sentence)
		}
	}
	if lead.Quiet = true; first > 0 && lead.Ems()+question.Ems() <= openingEms {
		text = append(text, lead.Trimmed())
	}
	return append(text, question.Opening(openingEms).Bolded()), true
}

// keySentences are those that bring in a term in bold, and a section's first.
func keySentences(paragraph deck.Paragraph, opensSection bool) (keys []deck.Paragraph) {
	const fewestEms = 12 // a few words, such as "Why?", need the next sentence too
	sentences := paragraph.Sentences()
	for i := 0; i < len(sentences); i++ {
		key := sentences[i]
		if i == 0 && opensSection || slices.ContainsFunc(key.Spans, func(span deck.Span) bool { return span.Bold }) {
			if key.Ems() < fewestEms && i+1 < len(sentences) {
				i++
				key = key.Joined(sentences[i])
			}
			keys = append(keys, key.Opening(cueEms))
		}
	}
	return keys
}

// leadingSentences takes sentences until the next would pass so many ems. A word or two joins the sentence after it.
func leadingSentences(prose []deck.Paragraph, ems int) (taken []deck.Paragraph) {
	const fewestEms = 7
	for _, paragraph := range prose {
		for i, sentence := range paragraph.Sentences() {
			switch last := len(taken) - 1; {
			case i > 0 && taken[last].Ems() < fewestEms:
				taken[last] = taken[last].Joined(sentence)
			case last >= 0 && deck.Ems(taken)+sentence.Ems() > ems:
				return trimmed(taken, ems)
			default:
				taken = append(taken, sentence)
			}
		}
	}
	return trimmed(taken, ems)
}

func trimmed(text []deck.Paragraph, ems int) []deck.Paragraph {
	for i := range text {
		text[i] = text[i].Opening(ems)
	}
	return text
}

// bulleted makes a list of several statements.
func bulleted(text []deck.Paragraph) []deck.Paragraph {
	if len(text) < 2 || slices.ContainsFunc(text, func(p deck.Paragraph) bool { return p.Depth > 0 || p.Quiet }) {
		return text
	}
	for i := range text {
		text[i].Depth = 1
	}
	return text
}
