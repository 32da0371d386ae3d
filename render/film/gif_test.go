package film

import (
	"bytes"
	"fmt"
	"image"
	"image/color/palette"
	"image/gif"
	"iter"
	"math/rand/v2"
	"slices"
	"testing"
)

// animation redraws one canvas for each frame, as the real frames do.
func animation(canvas *image.Paletted, frames int, draw func(step int)) iter.Seq[*image.Paletted] {
	return func(yield func(*image.Paletted) bool) {
		for step := 1; step <= frames; step++ {
			if draw(step); !yield(canvas) {
				return
			}
		}
	}
}

func decoded(t *testing.T, frames iter.Seq[*image.Paletted]) *gif.GIF {
	t.Helper()
	var file bytes.Buffer
	if err := encode(&file, "credit", frames); err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	return film
}

func paint(img *image.Paletted, area image.Rectangle, index func(x, y int) byte) {
	area = area.Intersect(img.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			img.Pix[img.PixOffset(x, y)] = index(x, y)
		}
	}
}

// checkPlayback plays the GIF as a viewer would, and compares each frame with the one drawn.
func checkPlayback(t *testing.T, frames iter.Seq[*image.Paletted]) {
	t.Helper()
	var want [][]byte
	decoded := decoded(t, func(yield func(*image.Paletted) bool) {
		frames(func(frame *image.Paletted) bool {
			drawn := image.NewPaletted(frame.Rect, nil)
			paint(drawn, drawn.Rect, frame.ColorIndexAt)
			want = append(want, drawn.Pix)
			return yield(frame)
		})
	})
	if len(decoded.Image) != len(want) {
		t.Fatalf("got %d frames, want %d", len(decoded.Image), len(want))
	}
	shown := image.NewPaletted(image.Rect(0, 0, decoded.Config.Width, decoded.Config.Height), nil)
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
	canvas := image.NewPaletted(image.Rect(0, 0, 9, 9), palette.WebSafe)
	decoded := decoded(t, animation(canvas, 3, func(step int) { canvas.Pix[0] = byte(3 * step) }))
	if decoded.LoopCount != 0 || !slices.Equal(decoded.Delay, []int{stepDelay, stepDelay, restDelay}) {
		t.Errorf("got loop count %d and delays %v", decoded.LoopCount, decoded.Delay)
	}
	if got := decoded.Image[2].At(0, 0); got != palette.WebSafe[9] {
		t.Errorf("got colour %v, want %v", got, palette.WebSafe[9])
	}
}

func TestGIFHoldsOnlyWhatChanged(t *testing.T) {
	canvas := image.NewPaletted(image.Rect(0, 0, 200, 100), palette.WebSafe)
	decoded := decoded(t, animation(canvas, 2, func(step int) {
		canvas.SetColorIndex(190, 10, byte(step))
		canvas.SetColorIndex(20, 90, byte(step))
	}))
	patch := decoded.Image[1]
	opaque := len(patch.Pix) - bytes.Count(patch.Pix, []byte{transparent})
	if patch.Rect != image.Rect(20, 10, 191, 91) || opaque != 2 {
		t.Errorf("got %d opaque pixels in %v", opaque, patch.Rect)
	}
}
