package film

import (
	"bytes"
	"encoding/binary"
	"image"
	"math/bits"
)

// screen is what a GIF's viewer shows so far, kept to tell what a frame changes.
type screen struct {
	size    image.Point
	pixels  []byte
	changes []span // of the latest update, in reading order
}

// span is a stretch of one row.
type span struct {
	at     image.Point
	pixels []byte
}

// newScreen is transparent, so all of the first frame counts as changed.
func newScreen(size image.Point) *screen {
	return &screen{size: size, pixels: bytes.Repeat([]byte{transparent}, size.X*size.Y)}
}

// update shows img, lists the changes and returns the rectangle around them.
func (s *screen) update(img *image.Paletted) image.Rectangle {
	s.changes = s.changes[:0]
	var bounds image.Rectangle
	for y := range s.size.Y {
		shown, row := s.pixels[y*s.size.X:][:s.size.X], img.Pix[y*img.Stride:][:s.size.X]
		if bytes.Equal(shown, row) {
			continue
		}
		for start := commonPrefix(shown, row); start < len(row); {
			end := start + changeLength(shown[start:], row[start:])
			copy(shown[start:end], row[start:end])
			s.changes = append(s.changes, span{image.Pt(start, y), shown[start:end]})
			bounds = bounds.Union(image.Rect(start, y, end, y+1))
			start = end + commonPrefix(shown[end:], row[end:])
		}
	}
	return bounds
}

// changeLength measures the change that a and b begin with. It takes in short
// unchanged gaps, as between letters: new text compresses better whole than
// with the old text's outline cut into it.
func changeLength(a, b []byte) int {
	const longestGap = 24
	length := 0
	for x := 0; x < len(a) && x-length <= longestGap; x++ {
		if a[x] != b[x] {
			length = x + 1
		}
	}
	return length
}

// commonPrefix counts the equal bytes that a and b begin with, a word at a time.
func commonPrefix(a, b []byte) int {
	const word = 8
	n := 0
	for ; n+word <= len(a); n += word {
		if diff := binary.LittleEndian.Uint64(a[n:n+word]) ^ binary.LittleEndian.Uint64(b[n:n+word]); diff != 0 {
			return n + bits.TrailingZeros64(diff)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}
