// Package deck writes slides as the files that a lecturer presents from: PowerPoint, PDF, Beamer,
// Marp, and plain pictures.
//
// Every format writes a slide as it arrives and keeps none of its pictures, and gives the same
// bytes for the same deck.
package deck

import (
	"errors"
	"image"
	"iter"
	"strings"

	"mazebook/render/ink"
	"mazebook/render/scene"
)

// Deck is the frames of a run, or a lecture.
type Deck struct {
	Title   string
	Lang    string // a BCP 47 tag, such as "en" or "zh"
	Credit  string // the licence line
	Theme   ink.Theme
	Lecture bool // it has other slides than frames
	Slides  iter.Seq[Slide]
}

var (
	errNoSlides   = errors.New("the deck has no slides")
	errOnlyFrames = errors.New("this format holds only frames")
)

// Slide is a title, some text and one exhibit. Either of the last two may be missing.
type Slide struct {
	Cover   bool
	Section string // the name of the section that it begins, if it does
	Title   string
	Text    []Paragraph
	Exhibit Exhibit
	Label   string // names the exhibit, in small print beneath it
	Key     string // says how to read the exhibit, beneath its label
	Notes   string // for the speaker, a paragraph a line
}

// Paragraph is a statement, or an item of a list.
type Paragraph struct {
	Spans  []Span
	Depth  int  // in lists; 0 outside them
	Number int  // of an item in a numbered list
	Quiet  bool // it only recalls or explains the rest
}

// Deepest is the greatest Depth.
const Deepest = 3

// Span is text in one style.
type Span struct {
	Text               string
	Bold, Italic, Code bool
}

// Plain is a paragraph in no style.
func Plain(text string) Paragraph { return Paragraph{Spans: []Span{{Text: text}}} }

func (p Paragraph) String() string {
	var all strings.Builder
	for _, span := range p.Spans {
		all.WriteString(span.Text)
	}
	return all.String()
}

// Exhibit is a Frame, a Picture, an Image, a Listing or a Table.
type Exhibit interface {
	// fit returns the exhibit's size in so much room, and how large its details are then:
	// 1 is as large as they should be.
	fit(room image.Point) (size image.Point, scale float64)
}

// Picture is a scene, which PowerPoint gets as shapes.
type Picture struct {
	Scene *scene.Scene
	Alt   string
	Meta  scene.Metadata
}

func (p Picture) fit(room image.Point) (image.Point, float64) {
	return fitInto(image.Pt(p.Scene.Width, p.Scene.Height), room, 1.25)
}

// Frame is a step of a run. It has its slide to itself.
type Frame struct {
	Picture
	Step int
}

// Image is an author's own picture.
type Image struct {
	Data []byte
	JPEG bool // or else PNG
	Size image.Point
	Alt  string
}

func (i Image) fit(room image.Point) (image.Point, float64) { return fitInto(i.Size, room, 4) }

func (i Image) extension() string {
	if i.JPEG {
		return ".jpg"
	}
	return ".png"
}

// fitInto scales a size to fill the room, but by no more than most. It returns the share of that which it reached.
func fitInto(size, room image.Point, most float64) (image.Point, float64) {
	scale := min(most, float64(room.X)/float64(size.X), float64(room.Y)/float64(size.Y))
	return image.Pt(max(1, int(float64(size.X)*scale)), max(1, int(float64(size.Y)*scale))), scale / most
}
