package scene

import (
	"image"
	"iter"
	"strings"

	"mazebook/render/font"
	"mazebook/render/ink"
)

// Text is one text box. Its lines begin at the top of Rect, and each is centred in its leading.
type Text struct {
	Rect       image.Rectangle
	Align      Align
	Wraps      bool
	Paragraphs []Paragraph
}

// Align is the share of a line's spare room, in halves, that lies on its left.
type Align int

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Paragraph is text up to a line break.
type Paragraph struct {
	Font    font.Font
	Leading float64
	Spans   []Span
	Lit     bool // a box behind the text highlights it; a format that can highlight text may do that instead
}

// Span is text of one colour.
type Span struct {
	Text string
	Ink  ink.Ink
}

// Bounds is the text box.
func (t Text) Bounds() image.Rectangle { return t.Rect }

func (p Paragraph) String() string {
	if len(p.Spans) == 1 {
		return p.Spans[0].Text
	}
	var all strings.Builder
	for _, span := range p.Spans {
		all.WriteString(span.Text)
	}
	return all.String()
}

// Run is a span, or the part of it that lies on one line, in its place.
type Run struct {
	Span
	Font               font.Font
	X, Baseline, Width int
}

// Runs sets the text, for formats that can't do so themselves.
func (t Text) Runs() iter.Seq[Run] {
	return func(yield func(Run) bool) {
		top := float64(t.Rect.Min.Y)
		for _, p := range t.Paragraphs {
			for _, line := range t.lines(p) {
				const slack = 1e-6 // a leading of thirds must not round down
				run := Run{Font: p.Font, X: t.Rect.Min.X, Baseline: int(top+p.Leading/2+slack) + p.Font.Size*37/100}
				if top += p.Leading; t.Align != Left {
					run.X += (t.Rect.Dx() - p.Font.Width(Paragraph{Spans: line}.String())) * int(t.Align) / 2
				}
				for _, run.Span = range line {
					if run.Width = p.Font.Width(run.Text); run.Text != "" && !yield(run) {
						return
					}
					run.X += run.Width
				}
			}
		}
	}
}

// lines shares a paragraph's spans out among its lines.
func (t Text) lines(p Paragraph) (lines [][]Span) {
	if !t.Wraps {
		return [][]Span{p.Spans}
	}
	whole, from := p.String(), 0
	for _, text := range p.Font.Wrap(whole, t.Rect.Dx()) {
		from += strings.Index(whole[from:], text) // past the spaces at the break
		var line []Span
		at := 0
		for _, span := range p.Spans {
			if first, last := max(from-at, 0), min(from+len(text)-at, len(span.Text)); first < last {
				line = append(line, Span{span.Text[first:last], span.Ink})
			}
			at += len(span.Text)
		}
		lines, from = append(lines, line), from+len(text)
	}
	return lines
}
