package deck

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/color/palette"
	"image/png"
	"io"
	"runtime"
	"testing"
)

// awkward holds what is special in one format or another.
const awkward = `& < > % _ # $ \ { } ~ ^ " --> [ ] * 迷宫`

var fileFormats = map[string]func(io.Writer, Deck) error{"pptx": PPTX, "pdf": PDF, "gif": GIF}

// everyFormat is fileFormats and the folder formats, whose files are strung together.
func everyFormat() map[string]func(io.Writer, Deck) error {
	joined := func(export func(putFunc, Deck) error) func(io.Writer, Deck) error {
		return func(w io.Writer, d Deck) error {
			return export(func(_ string, data []byte) error { _, err := w.Write(data); return err }, d)
		}
	}
	return map[string]func(io.Writer, Deck) error{
		"pptx": PPTX, "pdf": PDF, "gif": GIF, "beamer": joined(Beamer), "marp": joined(Marp),
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sampleDeck has square frames for steps 1, 5, 9, …, each in a colour of its own.
func sampleDeck(t testing.TB, frames int) Deck {
	return Deck{
		Title: "Deck " + awkward, Lang: "zh", Pictures: "frames/", Credit: "Credit " + awkward,
		Width: 90, Height: 90, Background: color.RGBA{0x10, 0x20, 0x30, 0xff},
		Frames: func(yield func(Frame) bool) {
			for i := range frames {
				if !yield(sampleFrame(t, 4*i+1)) {
					return
				}
			}
		},
	}
}

func sampleFrame(t testing.TB, step int) Frame {
	img := image.NewPaletted(image.Rect(0, 0, 90, 90), palette.WebSafe)
	copy(img.Pix, bytes.Repeat([]byte{byte(step % len(img.Palette))}, len(img.Pix)))
	var encoded bytes.Buffer
	must(t, png.Encode(&encoded, img))
	return Frame{
		Step:    step,
		Title:   fmt.Sprintf("Step %d %s", step, awkward),
		Caption: "Caption\x00" + awkward + "\r\nsecond line",
		Alt:     "Alt " + awkward,
		PNG:     encoded.Bytes(),
		Image:   img,
	}
}

func exported(t testing.TB, export func(io.Writer, Deck) error, d Deck) []byte {
	t.Helper()
	var out bytes.Buffer
	must(t, export(&out, d))
	return out.Bytes()
}

func TestSameDeckGivesSameBytes(t *testing.T) {
	for name, export := range everyFormat() {
		if !bytes.Equal(exported(t, export, sampleDeck(t, 3)), exported(t, export, sampleDeck(t, 3))) {
			t.Errorf("%s: two exports differ", name)
		}
	}
}

func TestEmptyDeckIsAnError(t *testing.T) {
	for name, export := range everyFormat() {
		if err := export(io.Discard, sampleDeck(t, 0)); !errors.Is(err, errNoFrames) {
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
		size := len(exported(t, export, sampleDeck(t, 5)))
		for _, free := range []int{0, size / 2, size - 1} {
			if err := export(&smallDisk{free}, sampleDeck(t, 5)); !errors.Is(err, errDiskFull) {
				t.Errorf("%s with room for %d of %d bytes: got %v", name, free, size, err)
			}
		}
	}
}

func TestPicturesAreNotKept(t *testing.T) {
	const frames, pictureSize = 50, 1 << 20
	for name, export := range everyFormat() {
		d, frame := sampleDeck(t, 0), sampleFrame(t, 1)
		var last runtime.MemStats
		d.Frames = func(yield func(Frame) bool) {
			for range frames {
				f, img := frame, *frame.Image
				f.PNG = append(make([]byte, 0, pictureSize), f.PNG...)
				img.Pix = append(make([]byte, 0, pictureSize), img.Pix...)
				if f.Image = &img; !yield(f) {
					return
				}
			}
			runtime.GC()
			runtime.ReadMemStats(&last)
		}
		must(t, export(io.Discard, d))
		if last.HeapAlloc > frames*pictureSize/2 {
			t.Errorf("%s holds %d MB after the last frame", name, last.HeapAlloc>>20)
		}
	}
}

func TestFitCentresWithoutStretching(t *testing.T) {
	for size, want := range map[image.Point]image.Rectangle{
		{1920, 1080}: image.Rect(0, 0, 1920, 1080),
		{1080, 1080}: image.Rect(420, 0, 1500, 1080),
		{3840, 1080}: image.Rect(0, 270, 1920, 810),
	} {
		if got := (Deck{Width: size.X, Height: size.Y}).fit(pdfPage); got != want {
			t.Errorf("%v: got %v, want %v", size, got, want)
		}
	}
}
