package deck

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Beamer hands put the files of a folder: the pictures under frames/; run.tex,
// one frame with an overlay a step, for \input; and main.tex and handout.tex,
// which compile as they are.
func Beamer(put func(name string, data []byte) error, d Deck) error {
	return putFolder(put, d, "run.tex", "main.tex", "handout.tex")
}

// Marp hands put the files of a folder: the pictures under frames/, and
// slides.md with a frame a slide.
func Marp(put func(name string, data []byte) error, d Deck) error {
	return putFolder(put, d, "slides.md")
}

// putFolder stores the pictures, then the sources from templates of the same names.
func putFolder(put putFunc, d Deck, sources ...string) error {
	v := view{Deck: d}
	for f := range d.Frames {
		picture := fmt.Sprintf("%s%04d.png", d.Pictures, f.Step)
		if err := put(picture, f.PNG); err != nil {
			return err
		}
		v.Slides = append(v.Slides, newSlide(len(v.Slides)+1, picture, f))
	}
	if len(v.Slides) == 0 {
		return errNoFrames
	}
	for _, name := range sources {
		if err := v.putParts(put, part{name, name}); err != nil {
			return err
		}
	}
	return nil
}

// HasChineseNotes reports whether TeX needs Chinese fonts to show the notes.
// Lang cannot tell: an English caption may name a maze in Chinese.
func (v view) HasChineseNotes() bool {
	return slices.ContainsFunc(v.Slides, func(s slide) bool {
		return strings.ContainsFunc(s.Caption, func(r rune) bool { return unicode.Is(unicode.Han, r) })
	})
}
