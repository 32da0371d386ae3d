package deck

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Ems measures how much a paragraph gives to read: its width over its font's size. A word of English is about 3.
func (p Paragraph) Ems() int { return p.width(100) / 100 }

// Ems adds up those of the paragraphs.
func Ems(text []Paragraph) (total int) {
	for _, p := range text {
		total += p.Ems()
	}
	return total
}

// cut returns the stretch of the paragraph between two offsets in its text.
func (p Paragraph) cut(from, to int) Paragraph {
	spans, at := p.Spans, 0
	p.Spans = nil
	for _, span := range spans {
		first, last := max(from-at, 0), min(to-at, len(span.Text))
		if at += len(span.Text); first < last {
			span.Text = span.Text[first:last]
			p.Spans = append(p.Spans, span)
		}
	}
	return p
}

// Trimmed is the paragraph without spaces at its ends.
func (p Paragraph) Trimmed() Paragraph {
	text := p.String()
	return p.cut(len(text)-len(strings.TrimLeft(text, " ")), len(strings.TrimRight(text, " ")))
}

var (
	sentenceEnd  = regexp.MustCompile(`[.?!]+["'”’)]* +|[。？！]+[”’）」]* *`)
	abbreviation = regexp.MustCompile(`(?i)(^|[ (])(e\.g|i\.e|vs|cf|fig|dr|mr|mrs|ms|prof|al)$`)
)

// Sentences splits a paragraph. Each keeps the space that follows it.
func (p Paragraph) Sentences() (sentences []Paragraph) {
	text, from := p.String(), 0
	for _, end := range sentenceEnd.FindAllStringIndex(text, -1) {
		next, _ := utf8.DecodeRuneInString(text[end[1]:])
		following := p.cut(end[1], end[1]+1).Spans
		goesOn := following == nil || unicode.IsLower(next) && !following[0].Code && !following[0].Italic && text[end[0]] < utf8.RuneSelf
		if !goesOn && !p.cut(end[0], end[1]).Spans[0].Code && !abbreviation.MatchString(text[max(from, end[0]-6):end[0]]) {
			sentences, from = append(sentences, p.cut(from, end[1])), end[1]
		}
	}
	if from < len(text) {
		sentences = append(sentences, p.cut(from, len(text)))
	}
	return sentences
}

// Joined is the paragraph followed by another.
func (p Paragraph) Joined(next Paragraph) Paragraph {
	p.Spans = slices.Concat(p.Spans, next.Spans)
	return p
}

// Bolded is the paragraph in bold.
func (p Paragraph) Bolded() Paragraph {
	p.Spans = slices.Clone(p.Spans)
	for i := range p.Spans {
		p.Spans[i].Bold = true
	}
	return p
}

// Opening is as many of the paragraph's first sentences as fit in so many ems. A first sentence
// that is twice too long is itself cut short.
func (p Paragraph) Opening(ems int) Paragraph {
	opening := p.cut(0, 0)
	for i, sentence := range p.Sentences() {
		if i > 0 && opening.Ems()+sentence.Ems() > ems {
			break
		}
		opening = opening.Joined(sentence)
	}
	if whole := opening.Ems(); whole > 2*ems {
		text := opening.String()
		end := len(text) * ems / whole
		if space := strings.LastIndexByte(text[:end], ' '); space > end/2 {
			end = space
		}
		return opening.cut(0, len(strings.ToValidUTF8(text[:end], ""))).Joined(Plain("…"))
	}
	return opening.Trimmed()
}
