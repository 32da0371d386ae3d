package deck

import (
	"image"
	"slices"

	"mazebook/render/code"
	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/layout"
	"mazebook/render/scene"
)

// Listing is lines of code, or a diff.
type Listing struct {
	Syntax string // such as "go", for a format that colours code itself
	Lines  []Line
}

// Line is a line of a listing.
type Line struct {
	Tokens []code.Token
	Change Change
}

// Change says which side of a diff alone has a line.
type Change uint8

// The changes.
const (
	Unchanged Change = iota
	Right
	Wrong
)

var (
	signs      = [...]scene.Span{Unchanged: {Text: "  ", Ink: ink.Text}, Right: {Text: "- ", Ink: ink.AnswerLine}, Wrong: {Text: "+ ", Ink: ink.Danger}}
	changeInks = [...]ink.Ink{Unchanged: ink.Panel, Right: ink.Answer, Wrong: ink.DangerTint}
)

// row is a line as it is shown.
type row struct {
	Spans  []scene.Span
	Ground ink.Ink
}

func (l Listing) rows() []row {
	isDiff := slices.ContainsFunc(l.Lines, func(line Line) bool { return line.Change != Unchanged })
	rows := make([]row, len(l.Lines))
	for i, line := range l.Lines {
		if rows[i].Ground = changeInks[line.Change]; isDiff {
			rows[i].Spans = []scene.Span{signs[line.Change]}
		}
		for _, token := range line.Tokens {
			rows[i].Spans = append(rows[i].Spans, scene.Span{Text: token.Text, Ink: layout.TokenInks[token.Class]})
		}
	}
	return rows
}

const (
	codeSize  = 40
	codeInset = 24
	mostLines = 22
)

func codeLeading(size int) int { return size * 13 / 10 }

// setting returns the largest size of font that fits the room, and the listing's size in it.
func (l Listing) setting(room image.Point) (fontSize int, size image.Point) {
	const fewestColumns, measured = 30, 100
	widest := fewestColumns * measured * 6 / 10
	for _, r := range l.rows() {
		widest = max(widest, font.Font{Family: font.Mono, Size: measured}.Width(scene.Paragraph{Spans: r.Spans}.String()))
	}
	for fontSize = codeSize; ; fontSize-- {
		size = image.Pt(widest*fontSize/measured+2*codeInset, len(l.Lines)*codeLeading(fontSize)+2*codeInset)
		if size.X <= room.X && size.Y <= room.Y || fontSize == 4 {
			return fontSize, size
		}
	}
}

func (l Listing) fit(room image.Point) (image.Point, float64) {
	fontSize, size := l.setting(room)
	return size, float64(fontSize) / codeSize
}

// pages cuts a long listing into slidefuls of about one length, at blank lines where it can.
func (l Listing) pages() (pages []Exhibit) {
	lines := l.Lines
	for len(lines) > mostLines {
		cut, next := len(lines)/((len(lines)+mostLines-1)/mostLines), 0
		for i := mostLines; i >= mostLines/3 && next == 0; i-- {
			if len(lines[i].Tokens) == 0 {
				cut, next = i, 1
			}
		}
		pages, lines = append(pages, Listing{l.Syntax, lines[:cut]}), lines[cut+next:]
	}
	return append(pages, Listing{l.Syntax, lines})
}
