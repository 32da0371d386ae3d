package deck

import (
	"bytes"
	"fmt"
	"image"
	"image/color/palette"
	"image/gif"
	"io"
	"math/rand/v2"
	"slices"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// animation redraws one canvas for each frame, as the real frames do.
func animation(canvas *image.Paletted, frames int, draw func(step int)) Deck {
	return Deck{Width: canvas.Rect.Dx(), Height: canvas.Rect.Dy(), Frames: func(yield func(Frame) bool) {
		for step := 1; step <= frames; step++ {
			if draw(step); !yield(Frame{Step: step, Image: canvas}) {
				return
			}
		}
	}}
}

func paint(img *image.Paletted, area image.Rectangle, index func(x, y int) byte) {
	area = area.Intersect(img.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			img.Pix[img.PixOffset(x, y)] = index(x, y)
		}
	}
}

// checkPlayback plays d's GIF as a viewer would, and compares each frame with the one drawn.
func checkPlayback(t *testing.T, d Deck) {
	t.Helper()
	var want [][]byte
	frames := d.Frames
	d.Frames = func(yield func(Frame) bool) {
		frames(func(f Frame) bool {
			drawn := image.NewPaletted(f.Image.Rect, nil)
			paint(drawn, drawn.Rect, f.Image.ColorIndexAt)
			want = append(want, drawn.Pix)
			return yield(f)
		})
	}
	decoded, err := gif.DecodeAll(bytes.NewReader(exported(t, GIF, d)))
	must(t, err)
	if len(decoded.Image) != len(want) {
		t.Fatalf("got %d frames, want %d", len(decoded.Image), len(want))
	}
	shown := image.NewPaletted(image.Rect(0, 0, d.Width, d.Height), nil)
	for i, patch := range decoded.Image {
		paint(shown, patch.Rect, func(x, y int) byte {
			if _, _, _, alpha := patch.At(x, y).RGBA(); alpha == 0 {
				return shown.ColorIndexAt(x, y)
			}
			return patch.ColorIndexAt(x, y)
		})
		if !bytes.Equal(shown.Pix, want[i]) || decoded.Disposal[i] != gif.DisposalNone {
			t.Fatalf("frame %d is not the one drawn", i+1)
		}
	}
}

func TestGIFDecodesToEveryFrame(t *testing.T) {
	for seed := range uint64(40) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			// Mostly small, so that sizes of a few pixels come up too.
			length := func() int { return 1 + random.IntN(1<<random.IntN(10)) }
			backing := image.NewPaletted(image.Rect(0, 0, 600, 600), palette.Plan9[:255])
			canvas := backing.SubImage(image.Rect(3, 5, 3+length(), 5+length())).(*image.Paletted)
			checkPlayback(t, animation(canvas, 1+random.IntN(8), func(int) {
				for range random.IntN(5) {
					corner := image.Pt(random.IntN(canvas.Rect.Dx()), random.IntN(canvas.Rect.Dy()))
					colours, rarity := 1+random.IntN(255)>>random.IntN(8), 1<<random.IntN(8)
					area := image.Rect(-length(), -length(), length(), length()).Add(canvas.Rect.Min).Add(corner)
					paint(canvas, area, func(x, y int) byte {
						if random.IntN(rarity) > 0 {
							return canvas.ColorIndexAt(x, y)
						}
						return byte(254 - random.IntN(colours))
					})
				}
			}))
		})
	}
}

func TestGIFLoopsAndRests(t *testing.T) {
	decoded, err := gif.DecodeAll(bytes.NewReader(exported(t, GIF, sampleDeck(t, 3))))
	must(t, err)
	if decoded.LoopCount != 0 || !slices.Equal(decoded.Delay, []int{stepDelay, stepDelay, restDelay}) {
		t.Errorf("got loop count %d and delays %v", decoded.LoopCount, decoded.Delay)
	}
	if got := decoded.Image[2].At(0, 0); got != palette.WebSafe[9] {
		t.Errorf("got colour %v, want %v", got, palette.WebSafe[9])
	}
}

func TestGIFHoldsOnlyWhatChanged(t *testing.T) {
	canvas := image.NewPaletted(image.Rect(0, 0, 200, 100), palette.WebSafe)
	decoded, err := gif.DecodeAll(bytes.NewReader(exported(t, GIF, animation(canvas, 2, func(step int) {
		canvas.SetColorIndex(190, 10, byte(step))
		canvas.SetColorIndex(20, 90, byte(step))
	}))))
	must(t, err)
	patch := decoded.Image[1]
	opaque := len(patch.Pix) - bytes.Count(patch.Pix, []byte{transparent})
	if patch.Rect != image.Rect(20, 10, 191, 91) || opaque != 2 {
		t.Errorf("got %d opaque pixels in %v", opaque, patch.Rect)
	}
}

func TestGIFRefusesOtherImages(t *testing.T) {
	for name, img := range map[string]*image.Paletted{
		"none":         nil,
		"wrong size":   image.NewPaletted(image.Rect(0, 0, 9, 9), palette.WebSafe),
		"full palette": image.NewPaletted(image.Rect(0, 0, 90, 90), palette.Plan9),
	} {
		d := sampleDeck(t, 0)
		d.Frames = slices.Values([]Frame{{Step: 1, Image: img}})
		if GIF(io.Discard, d) == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

// slides draws n pictures that differ as slides do: in the step number, the
// caption, a cell and the highlighted line, all far apart.
func slides(t testing.TB, n int) []Frame {
	regular, err := opentype.Parse(goregular.TTF)
	must(t, err)
	face, err := opentype.NewFace(regular, &opentype.FaceOptions{Size: 36, DPI: 72})
	must(t, err)
	var frames []Frame
	for step := range n {
		img := image.NewPaletted(image.Rect(0, 0, 1920, 1080), palette.WebSafe)
		// Text is a ramp of 16 indices, from its paper's.
		write := func(area image.Rectangle, paper byte, text string) {
			ink := image.NewAlpha(area)
			pen := font.Drawer{Dst: ink, Src: image.Opaque, Face: face, Dot: fixed.P(area.Min.X+8, area.Max.Y-14)}
			pen.DrawString(text)
			paint(img, area, func(x, y int) byte { return paper + ink.AlphaAt(x, y).A/16 })
		}
		write(image.Rect(1600, 40, 1900, 90), 0, fmt.Sprintf("step %d / 120", step))
		write(image.Rect(60, 980, 1800, 1030), 0, []string{
			"Take (1,2) from the front of the queue, and look at its neighbours.",
			"(2,2) is open and new: mark it and add it to the back of the queue.",
		}[step%2])
		write(image.Rect(0, 0, 130, 130).Add(image.Pt(60+step%5*130, 200+step/5%5*130)), 16, "(2,2)")
		for line := range 12 {
			paper := byte(0)
			if line == step%12 {
				paper = 32
			}
			write(image.Rect(0, 0, 760, 50).Add(image.Pt(1100, 200+line*50)), paper, "for _, next := range open(cell) {")
		}
		frames = append(frames, Frame{Step: step + 1, Image: img})
	}
	return frames
}

func BenchmarkGIF(b *testing.B) {
	const steps = 120
	frames := slides(b, 12)
	d := Deck{Width: 1920, Height: 1080, Frames: func(yield func(Frame) bool) {
		for step := 0; step < steps && yield(frames[step%len(frames)]); step++ {
		}
	}}
	var size int
	for b.Loop() {
		size = len(exported(b, GIF, d))
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*steps), "ms/frame")
	b.ReportMetric(float64(size)/1000, "KB")
}
