// Package font holds the embedded fonts, and measures and wraps text in them.
package font

import (
	_ "embed"
	"math"
	"sync"
	"unicode"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

var (
	//go:embed files/sans.otf
	sansFile []byte
	//go:embed files/sans-bold.otf
	boldFile []byte
	//go:embed files/mono.ttf
	monoFile []byte
)

const cjkName, cjkBoldName = "cjk", "cjk-bold"

// Family is a typeface and weight.
type Family uint8

// The families.
const (
	Sans Family = iota
	Bold
	Mono
)

func parsed(file []byte) func() *sfnt.Font {
	return sync.OnceValue(func() *sfnt.Font { return must(sfnt.Parse(file)) })
}

func parsedChinese(name string) func() *sfnt.Font {
	return sync.OnceValue(func() *sfnt.Font { return must(sfnt.Parse(chineseFile(name))) })
}

var cjk = parsedChinese(cjkName)

// sources gives each family's Latin font and the font for what that one lacks.
var sources = [...][2]func() *sfnt.Font{
	Sans: {parsed(sansFile), cjk},
	Bold: {parsed(boldFile), parsedChinese(cjkBoldName)},
	Mono: {parsed(monoFile), cjk},
}

// must is for calls that can fail only if an embedded font is damaged.
func must[T comparable](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// find returns the font that has r. Where none has, it gives a box to draw in its place.
func (f Family) find(r rune) (*sfnt.Font, rune) {
	for _, candidate := range sources[f] {
		if must(candidate().GlyphIndex(nil, r)) != 0 {
			return candidate(), r
		}
	}
	return f.find('□')
}

// MissingGlyph returns the first character of s that the embedded fonts can't draw.
func MissingGlyph(s string) (r rune, missing bool) {
	for _, r := range s {
		if _, drawn := Sans.find(r); drawn != r {
			return r, true
		}
	}
	return 0, false
}

// Font is a family at a size in pixels.
type Font struct {
	Family Family
	Size   int
}

// Face opens the face that has r, and returns the character to draw with it.
func (f Font) Face(r rune) (face xfont.Face, drawn rune) {
	source, drawn := f.Family.find(r)
	return must(opentype.NewFace(source, &opentype.FaceOptions{Size: float64(f.Size), DPI: 72})), drawn
}

// measure is the advance of r, in ems.
func (f Family) measure(r rune) float64 {
	const em = 1000
	source, drawn := f.find(r)
	return float64(must(source.GlyphAdvance(nil, must(source.GlyphIndex(nil, drawn)), fixed.I(em), xfont.HintingNone))) / (64 * em)
}

var asciiAdvances = sync.OnceValue(func() *[Mono][unicode.MaxASCII]float64 {
	var ems [Mono][unicode.MaxASCII]float64
	for family := range Mono {
		for r := ' '; r < unicode.MaxASCII; r++ {
			ems[family][r] = family.measure(r)
		}
	}
	return &ems
})

var otherAdvances [Mono + 1]sync.Map

// Advance is how far r moves the pen.
func (f Font) Advance(r rune) float64 {
	switch {
	case r < unicode.MaxASCII && f.Family == Mono:
		return math.Round(0.6 * float64(f.Size)) // whole pixels keep code in its columns
	case r < unicode.MaxASCII && r >= ' ':
		return float64(f.Size) * asciiAdvances()[f.Family][r]
	}
	ems, known := otherAdvances[f.Family].Load(r)
	if !known {
		ems, _ = otherAdvances[f.Family].LoadOrStore(r, f.Family.measure(r))
	}
	return float64(f.Size) * ems.(float64)
}
