package film

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"iter"
	"math"
	"slices"
)

// transparent is the palette index that leaves a pixel as it was.
const transparent = 255

// How long a frame is shown, in hundredths of a second.
const (
	stepDelay = 90
	restDelay = 400
)

// The blocks of GIF89a that never vary.
const (
	gifLoopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifComment     = "\x21\xfe"
	gifTrailer     = 0x3b
)

// encode writes frames of one size and palette, which leaves its last index free. A frame is
// transparent wherever the one before it will do.
func encode(w io.Writer, credit string, frames iter.Seq[*image.Paletted]) error {
	var shown *screen
	// A frame's delay comes before its pixels and depends on whether it is the
	// last, so each frame is held back until the next arrives.
	var out, held []byte
	for frame := range frames {
		if len(frame.Palette) > transparent {
			return fmt.Errorf("a palette of %d colours leaves no room for transparency", len(frame.Palette))
		}
		if shown == nil {
			shown, out = newScreen(frame.Rect.Size()), appendHeader(out, frame.Rect.Size(), frame.Palette)
		} else {
			out = appendFrame(out[:0], stepDelay, held)
		}
		if _, err := w.Write(out); err != nil {
			return err
		}
		bounds := shown.update(frame)
		held = appendImage(held[:0], bounds, shown.changes)
	}
	if shown == nil {
		return errors.New("the film has no frames")
	}
	out = appendFrame(out[:0], restDelay, held)
	out = appendSubBlocks(append(out, gifComment...), []byte(credit))
	_, err := w.Write(append(out, gifTrailer))
	return err
}

func appendHeader(out []byte, size image.Point, palette color.Palette) []byte {
	const globalPaletteOf256 = 0xf7
	out = appendUint16s(append(out, "GIF89a"...), size.X, size.Y)
	out = append(out, globalPaletteOf256, 0, 0)
	var table [256 * 3]byte
	for i, c := range palette {
		r, g, b, _ := c.RGBA()
		table[3*i], table[3*i+1], table[3*i+2] = byte(r>>8), byte(g>>8), byte(b>>8)
	}
	return append(append(out, table[:]...), gifLoopForever...)
}

// appendFrame appends an image after the block that says how to show it.
func appendFrame(out []byte, delay int, img []byte) []byte {
	const graphicControl, keepAfterwards, hasTransparency = "\x21\xf9\x04", 1 << 2, 1
	out = append(append(out, graphicControl...), keepAfterwards|hasTransparency)
	out = append(appendUint16s(out, delay), transparent, 0)
	return append(out, img...)
}

// appendImage appends the rectangle bounds, transparent but for the changes.
func appendImage(out []byte, bounds image.Rectangle, changes []span) []byte {
	if bounds.Empty() {
		bounds = image.Rect(0, 0, 1, 1) // a step that changes nothing still takes its time
	}
	const literalBits = 8
	var packed bytes.Buffer
	packer := lzw.NewWriter(&packed, lzw.LSB, literalBits)
	blank, row := bytes.Repeat([]byte{transparent}, bounds.Dx()), make([]byte, bounds.Dx())
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		copy(row, blank)
		for ; len(changes) > 0 && changes[0].at.Y == y; changes = changes[1:] {
			copy(row[changes[0].at.X-bounds.Min.X:], changes[0].pixels)
		}
		_, _ = packer.Write(row) // a bytes.Buffer takes every write
	}
	_ = packer.Close()

	const imageDescriptor, noLocalPalette = 0x2c, 0
	out = appendUint16s(append(out, imageDescriptor), bounds.Min.X, bounds.Min.Y, bounds.Dx(), bounds.Dy())
	return appendSubBlocks(append(out, noLocalPalette, literalBits), packed.Bytes())
}

// appendSubBlocks appends data in pieces that each begin with their length.
func appendSubBlocks(out, data []byte) []byte {
	for piece := range slices.Chunk(data, math.MaxUint8) {
		out = append(append(out, byte(len(piece))), piece...)
	}
	return append(out, 0)
}

func appendUint16s(out []byte, values ...int) []byte {
	for _, v := range values {
		out = binary.LittleEndian.AppendUint16(out, uint16(v))
	}
	return out
}
