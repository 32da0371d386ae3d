// Package deck turns a sequence of drawn frames into the files a lecturer
// presents from: PowerPoint, PDF, GIF, Beamer and Marp.
//
// Every format writes a frame's picture as it arrives and keeps none, and
// gives the same bytes for the same deck.
package deck

import (
	"errors"
	"image"
	"image/color"
	"iter"
)

// Frame is one step of a run, and becomes one slide.
type Frame struct {
	Step    int    // the true step number, from 1; a deck may skip steps
	Title   string // for the outline
	Caption string // the speaker's notes
	Alt     string // the picture in words

	// PNG is 8-bit, paletted and not interlaced. All formats but GIF need it.
	PNG []byte

	// Image is for GIF alone, and may be redrawn once the next frame is asked
	// for. All frames share one palette of at most 255 colours.
	Image *image.Paletted
}

// Deck is a run to export.
type Deck struct {
	Title         string
	Lang          string          // a BCP 47 tag, such as "en" or "zh"
	Credit        string          // the licence line
	Pictures      string          // where Beamer and Marp keep theirs, such as "frames/"
	Width, Height int             // of every frame, in pixels
	Background    color.RGBA      // fills the margins of frames that are not 16:9
	Frames        iter.Seq[Frame] // ranged over once; at least one
}

var errNoFrames = errors.New("the deck has no frames")

// fit returns the largest rectangle of the frames' shape centred on a page.
func (d Deck) fit(page image.Point) image.Rectangle {
	// A PowerPoint page is millions of units wide: too much for a 32-bit int.
	scale := func(n, by, over int) int { return int(int64(n) * int64(by) / int64(over)) }
	size := image.Pt(
		min(page.X, scale(page.Y, d.Width, d.Height)),
		min(page.Y, scale(page.X, d.Height, d.Width)),
	)
	return image.Rectangle{Max: size}.Add(page.Sub(size).Div(2))
}
