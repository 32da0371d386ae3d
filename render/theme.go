// Package render turns the state of a search into a picture. It knows no language: it is handed strings.
//
// A picture is first a Scene, a short list of shapes. gg draws each distinct shape once, as a
// mask; a Painter stamps the masks onto a paletted canvas and compresses only the bands of
// rows that it has not met before.
package render

import (
	"image/color"
	"sync"
)

// Theme picks the colours of a picture. Its pixels' palette indexes are the same in both.
type Theme uint8

// The themes.
const (
	Light Theme = iota
	Dark
)

// ink is a colour's role, and its index in the palette.
type ink uint8

const (
	paper ink = iota
	panel
	rule
	text
	muted
	open
	wall
	done
	waiting
	waitingEdge
	waitingBlock
	current
	answer
	answerLine
	danger
	dangerTint
	highlight
	keyword
	inks
)

var colours = [inks][2]uint32{
	paper:        {0xffffff, 0x14181f},
	panel:        {0xf5f7fa, 0x1c222b},
	rule:         {0xc5ccd6, 0x465060},
	text:         {0x18202c, 0xeef1f5},
	muted:        {0x556070, 0xadb7c5},
	open:         {0xedf0f4, 0x262d38},
	wall:         {0x2b3442, 0x7d8898},
	done:         {0xa9cfee, 0x27547c},
	waiting:      {0xffe29b, 0x5a4210},
	waitingEdge:  {0x8a5700, 0xf4bd55},
	waitingBlock: {0xf0a419, 0xd99a1c},
	current:      {0x0a5fa8, 0x85c5ff},
	answer:       {0xb4e4c3, 0x1d5236},
	answerLine:   {0x0c6b3a, 0x7adfa3},
	danger:       {0xb82618, 0xff9688},
	dangerTint:   {0xfde3df, 0x4a2320},
	highlight:    {0xfff0c4, 0x413514},
	keyword:      {0x8a2ba6, 0xdcaaf5},
}

// meetings lists the inks that are drawn on each background. Each pair gets a ramp of
// in-between colours in the palette, which keeps its edges smooth.
var meetings = [inks][]ink{
	paper:      {text, muted, rule, panel, open, wall, done, waiting, waitingEdge, current, answer, answerLine, danger, dangerTint},
	panel:      {text, muted, keyword, current, waitingEdge, highlight},
	highlight:  {text, muted, keyword, current, waitingEdge},
	open:       {text, muted},
	done:       {text, current},
	waiting:    {text, waitingEdge},
	answer:     {text, answerLine},
	dangerTint: {text, danger},
	current:    {text, waitingEdge},
}

// opaque is full coverage. Six levels look smooth at 200% zoom; more only cost bytes.
const opaque = 5

// shade is a palette entry: its red, green and blue in the light theme, then in the dark.
type shade [6]int

func (i ink) shade() (s shade) {
	for c := range s {
		s[c] = int(colours[i][c/3] >> (16 - c%3*8) & 0xff)
	}
	return s
}

func (s shade) mix(over shade, part, whole int) shade {
	for c := range s {
		s[c] = (s[c]*(whole-part) + over[c]*part + whole/2) / whole
	}
	return s
}

func (s shade) distance(other shade) (squared int) {
	for c := range s {
		squared += (s[c] - other[c]) * (s[c] - other[c])
	}
	return squared
}

var shades = func() (all []shade) {
	for i := range inks {
		all = append(all, i.shade())
	}
	for under, overs := range meetings {
		for _, over := range overs {
			parts := opaque
			if all[under].distance(all[over]) < 30_000 {
				parts = 3 // near colours need few steps between them
			}
			for part := 1; part < parts; part++ {
				all = append(all, all[under].mix(all[over], part, parts))
			}
		}
	}
	return all
}()

var palettes = func() (both [2]color.Palette) {
	for theme := range both {
		for _, s := range shades {
			rgb := s[3*theme:]
			both[theme] = append(both[theme], color.RGBA{uint8(rgb[0]), uint8(rgb[1]), uint8(rgb[2]), 0xff})
		}
	}
	return both
}()

// Background is the colour behind a picture.
func (t Theme) Background() color.RGBA { return palettes[t][paper].(color.RGBA) }

// blendTable gives, by coverage and by the palette index beneath, the index that an ink leaves.
type blendTable [opaque][256]uint8

var blends = func() (tables [inks]func() *blendTable) {
	for i := range inks {
		tables[i] = sync.OnceValue(func() *blendTable {
			var table blendTable
			for level := 1; level < opaque; level++ {
				for index, under := range shades {
					table[level][index] = nearest(under.mix(shades[i], level, opaque))
				}
			}
			return &table
		})
	}
	return tables
}()

func nearest(want shade) uint8 {
	best, bestDistance := 0, want.distance(shades[0])
	for i := range shades {
		if d := want.distance(shades[i]); d < bestDistance {
			best, bestDistance = i, d
		}
	}
	return uint8(best)
}
