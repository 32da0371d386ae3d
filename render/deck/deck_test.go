package deck

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"iter"
	"runtime"
	"slices"
	"testing"
	"weak"

	"mazebook/render/code"
	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/raster"
	"mazebook/render/scene"
)

// awkward holds what is special in one format or another.
const awkward = `& < > % _ # $ \ { } ~ ^ " --> [ ] * 迷宫`

func pdf(w io.Writer, d Deck) error { return PDF(w, d, &raster.Painter{}) }

type folderFormat func(Deck, string, *raster.Painter) iter.Seq[File]

// everyFormat strings together the files of those that are folders.
func everyFormat() map[string]func(io.Writer, Deck) error {
	joined := func(list folderFormat) func(io.Writer, Deck) error {
		return func(w io.Writer, d Deck) error {
			for file := range list(d, "frames/", &raster.Painter{}) {
				data, err := file.Make()
				if err == nil {
					_, err = w.Write(data)
				}
				if err != nil {
					return err
				}
			}
			return nil
		}
	}
	return map[string]func(io.Writer, Deck) error{"pptx": PPTX, "pdf": pdf, "beamer": joined(Beamer), "marp": joined(Marp)}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sampleDeck has square frames for steps 1, 5, 9, ….
func sampleDeck(frames int) Deck {
	return Deck{Title: "Deck " + awkward, Lang: "zh", Credit: "Credit " + awkward, Theme: ink.Dark, Slides: func(yield func(Slide) bool) {
		for i := range frames {
			step := 4*i + 1
			title := fmt.Sprintf("Step %d %s", step, awkward)
			if !yield(Slide{Title: title, Notes: "Caption\x00" + awkward + "\r\nsecond line", Exhibit: Frame{samplePicture(), step}}) {
				return
			}
		}
	}}
}

func samplePicture() Picture {
	cell := image.Rect(100, 100, 500, 500)
	label := scene.Paragraph{Font: font.Font{Size: 40}, Leading: 60, Spans: []scene.Span{{Text: "7", Ink: ink.Text}}}
	return Picture{Alt: "Alt " + awkward, Scene: &scene.Scene{Width: 1080, Height: 1080, Groups: []scene.Group{{Name: "maze", Items: []scene.Item{
		scene.Box{Rect: cell, Radius: 8, Ink: ink.Waiting},
		scene.Box{Rect: cell, Radius: 8, Border: 4, Ink: ink.WaitingEdge},
		scene.Bitmap{Rect: image.Rect(600, 600, 700, 700), Rows: [][]byte{{byte(ink.Wall), byte(ink.Open)}}},
		scene.Text{Rect: image.Rect(280, 270, 320, 330), Align: scene.Centre, Paragraphs: []scene.Paragraph{label}},
	}}}}}
}

func samplePNG() []byte {
	return new(raster.Painter).PNG(samplePicture().Scene, ink.Light, scene.Metadata{})
}

// sampleLecture has every kind of slide, and awkward text in every place.
func sampleLecture() Deck {
	text := []Paragraph{
		Plain(awkward), {Depth: 1, Spans: []Span{{Text: "[bold] ", Bold: true}, {Text: awkward, Code: true}}},
		{Depth: 2, Number: 3, Quiet: true, Spans: []Span{{Text: "1. d − 1 ≤ 3ⁿ", Italic: true}}},
	}
	listing := Listing{"go", []Line{{Tokens: []code.Token{{Text: "```" + awkward, Class: code.Keyword}}, Change: Wrong}, {}}}
	table := Table{{{Paragraph: Plain("a|b")}, {}}, {{Paragraph: Plain("[" + awkward)}, {Plain("held"), true}}}
	d := sampleDeck(1)
	slides := []Slide{{Cover: true, Section: awkward, Title: awkward, Text: text[:1]}}
	for _, exhibit := range []Exhibit{nil, samplePicture(), listing, table, Image{Data: samplePNG(), Size: image.Pt(1080, 1080), Alt: awkward}} {
		slides = append(slides, Paginate(Slide{Title: awkward, Text: text, Exhibit: exhibit, Label: awkward, Notes: awkward})...)
	}
	d.Lecture, d.Slides = true, slices.Values(slices.AppendSeq(slides, d.Slides))
	return d
}

func exported(t testing.TB, export func(io.Writer, Deck) error, d Deck) []byte {
	t.Helper()
	var out bytes.Buffer
	must(t, export(&out, d))
	return out.Bytes()
}

func TestSameDeckGivesSameBytes(t *testing.T) {
	for name, export := range everyFormat() {
		if !bytes.Equal(exported(t, export, sampleDeck(3)), exported(t, export, sampleDeck(3))) {
			t.Errorf("%s: two exports differ", name)
		}
	}
}

func TestEmptyDeckIsAnError(t *testing.T) {
	for name, export := range everyFormat() {
		if err := export(io.Discard, sampleDeck(0)); !errors.Is(err, errNoSlides) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

var errDiskFull = errors.New("disk full")

type smallDisk struct{ free int }

func (d *smallDisk) Write(data []byte) (int, error) {
	if d.free -= len(data); d.free < 0 {
		return 0, errDiskFull
	}
	return len(data), nil
}

func TestWriteErrorsAreReturned(t *testing.T) {
	for name, export := range everyFormat() {
		size := len(exported(t, export, sampleDeck(5)))
		for _, free := range []int{0, size / 2, size - 1} {
			if err := export(&smallDisk{free}, sampleDeck(5)); !errors.Is(err, errDiskFull) {
				t.Errorf("%s with room for %d of %d bytes: got %v", name, free, size, err)
			}
		}
	}
}

func TestScenesAreNotKept(t *testing.T) {
	for name, export := range everyFormat() {
		d := sampleDeck(0)
		d.Slides = func(yield func(Slide) bool) {
			var first weak.Pointer[scene.Scene]
			for step := range 4 {
				picture := samplePicture()
				if step == 0 {
					first = weak.Make(picture.Scene)
				}
				if !yield(Slide{Exhibit: Frame{picture, step}}) {
					return
				}
			}
			if runtime.GC(); first.Value() != nil {
				t.Errorf("%s still holds the first scene", name)
			}
		}
		must(t, export(io.Discard, d))
	}
}
