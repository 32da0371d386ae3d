package render

import (
	_ "embed"
	"math"
	"strings"
	"sync"
	"unicode"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

var (
	//go:embed fonts/sans.otf
	sansFile []byte
	//go:embed fonts/sans-bold.otf
	boldFile []byte
	//go:embed fonts/mono.ttf
	monoFile []byte
	//go:embed fonts/cjk.otf
	cjkFile []byte
	//go:embed fonts/cjk-bold.otf
	cjkBoldFile []byte
)

type family uint8

const (
	sans family = iota
	bold
	mono
)

// families gives each family's Latin font and the font for what that one lacks.
var families = sync.OnceValue(func() [3][2]*sfnt.Font {
	cjk := must(sfnt.Parse(cjkFile))
	return [3][2]*sfnt.Font{
		sans: {must(sfnt.Parse(sansFile)), cjk},
		bold: {must(sfnt.Parse(boldFile)), must(sfnt.Parse(cjkBoldFile))},
		mono: {must(sfnt.Parse(monoFile)), cjk},
	}
})

// must is for calls that can fail only if an embedded font is damaged.
func must[T comparable](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// find returns the font that has r. Where none has, it gives a box to draw in its place.
func (f family) find(r rune) (*sfnt.Font, rune) {
	for _, candidate := range families()[f] {
		if must(candidate.GlyphIndex(nil, r)) != 0 {
			return candidate, r
		}
	}
	return f.find('□')
}

// MissingGlyph returns the first character of s that the embedded fonts can't draw.
func MissingGlyph(s string) (r rune, missing bool) {
	for _, r := range s {
		if _, drawn := sans.find(r); drawn != r {
			return r, true
		}
	}
	return 0, false
}

type font struct {
	family family
	size   int // pixels
}

func (f font) face(source *sfnt.Font) xfont.Face {
	return must(opentype.NewFace(source, &opentype.FaceOptions{Size: float64(f.size), DPI: 72}))
}

var advances memo[int64, float64]

// advance is how far r moves the pen.
func (f font) advance(r rune) float64 {
	if f.family == mono && r < unicode.MaxASCII {
		return math.Round(0.6 * float64(f.size)) // whole pixels keep code in its columns
	}
	return float64(f.size) * advances.get(int64(r)<<2|int64(f.family), func() float64 {
		const em = 1000
		source, drawn := f.family.find(r)
		return float64(must(source.GlyphAdvance(nil, must(source.GlyphIndex(nil, drawn)), fixed.I(em), xfont.HintingNone))) / (64 * em)
	})
}

func (f font) width(s string) int {
	width := 0.0
	for _, r := range s {
		width += f.advance(r)
	}
	return int(math.Ceil(width))
}

// fit shrinks the font until s is no wider than width.
func (f font) fit(s string, width int) font {
	for f.size > 6 && f.width(s) > width {
		f.size--
	}
	return f
}

// clip shortens s with an ellipsis until it is no wider than width.
func (f font) clip(s string, width int) string {
	if f.width(s) <= width {
		return s
	}
	runes := []rune(s)
	for len(runes) > 0 && f.width(string(runes)+"…") > width {
		runes = runes[:len(runes)-1]
	}
	return string(runes) + "…"
}

// wrap breaks s into lines at spaces and between Chinese characters, but not inside "(1, 2)".
func (f font) wrap(s string, width int) []string {
	var lines []string
	start, lastBreak, used, bracketed, previous := 0, 0, 0.0, false, ' '
	for i, r := range s {
		between := previous == ' ' || unicode.Is(unicode.Han, r) || previous > unicode.MaxLatin1 && r == '('
		if between && !bracketed {
			lastBreak = i
		}
		if used += f.advance(r); used > float64(width) && r != ' ' && lastBreak > start {
			lines = append(lines, strings.TrimSpace(s[start:lastBreak]))
			start, used = lastBreak, float64(f.width(s[lastBreak:i]))+f.advance(r)
		}
		bracketed, previous = r == '(' || bracketed && r != ')', r
	}
	return append(lines, s[start:])
}
