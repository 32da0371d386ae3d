package deck

import (
	"fmt"
	"strings"

	"mazebook/render/ink"
)

// markdownSpans uses HTML for styles, since Markdown's marks fail beside Chinese punctuation.
func markdownSpans(p Paragraph) string {
	var markdown strings.Builder
	for _, span := range p.Spans {
		text := markdownEscaper.ReplaceAllString(wholeCells(spaced(span.Text)), `\$0`)
		for _, style := range []struct {
			on  bool
			tag string
		}{{span.Code, "code"}, {span.Italic, "em"}, {span.Bold, "strong"}} {
			if style.on {
				text = "<" + style.tag + ">" + text + "</" + style.tag + ">"
			}
		}
		markdown.WriteString(text)
	}
	text := listMark.ReplaceAllString(strings.TrimSpace(markdown.String()), `$1\$2`)
	if p.Quiet {
		return "<small>" + text + "</small>"
	}
	return text
}

// MarkdownTitle is the slide's title.
func (p sourcePage) MarkdownTitle() string { return markdownSpans(Plain(p.Title)) }

// MarkdownLabel is the exhibit's label.
func (p sourcePage) MarkdownLabel() string { return markdownSpans(Plain(p.Label)) }

// MarkdownKey is the exhibit's key.
func (p sourcePage) MarkdownKey() string { return markdownSpans(Plain(p.Key)) }

// MarpNotes is the notes, safe inside a comment.
func (p sourcePage) MarpNotes() string { return marpNote(p.Notes) }

// MarkdownText is the slide's text, with its lists.
func (p sourcePage) MarkdownText() string {
	var markdown strings.Builder
	depth := 0
	for i, paragraph := range p.Text {
		if i > 0 && (depth == 0 || paragraph.Depth == 0) {
			markdown.WriteString("\n")
		}
		depth = min(paragraph.Depth, depth+1)
		markdown.WriteString(strings.Repeat("    ", max(0, depth-1)))
		if paragraph.Number > 0 {
			fmt.Fprintf(&markdown, "%d. ", paragraph.Number)
		} else if depth > 0 {
			markdown.WriteString("- ")
		}
		markdown.WriteString(markdownSpans(paragraph) + "\n")
	}
	return markdown.String()
}

// ExhibitSize is the size of a listing's or table's text, or else 0.
func (p sourcePage) ExhibitSize() (size int) {
	switch e := p.Exhibit.(type) {
	case Listing:
		size, _ = e.setting(p.room)
	case Table:
		size = e.setting(p.room).FontSize
	}
	return size
}

// MarkdownExhibit is the slide's picture, listing or table.
func (p sourcePage) MarkdownExhibit() string {
	switch e := p.Exhibit.(type) {
	case Listing:
		return markdownListing(e)
	case Table:
		return markdownTable(e)
	}
	if p.Picture == "" {
		return ""
	}
	// In a Markdown image's alt text, Marp would obey words such as "left" and "blur".
	return fmt.Sprintf("<img src=\"%s\" alt=\"%s\">\n", p.Picture, xmlText(p.Alt))
}

func markdownListing(l Listing) string {
	var text strings.Builder
	syntax := l.Syntax
	for _, r := range l.rows() {
		if r.Ground != ink.Panel {
			syntax = "diff"
		}
		for _, span := range r.Spans {
			text.WriteString(spaced(span.Text))
		}
		text.WriteString("\n")
	}
	fence := "```"
	for strings.Contains(text.String(), fence) {
		fence += "`"
	}
	return fence + notWord.ReplaceAllString(syntax, "") + "\n" + text.String() + fence + "\n"
}

func markdownTable(t Table) string {
	var markdown strings.Builder
	for i, row := range t {
		for _, cell := range row {
			text := markdownSpans(cell.Paragraph)
			if cell.Tinted {
				text = "<mark>" + text + "</mark>"
			}
			markdown.WriteString("| " + text + " ")
		}
		if markdown.WriteString("|\n"); i == 0 {
			markdown.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	return markdown.String()
}
