package deck

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
)

// indexedPNG is the content of a PNG, still compressed.
type indexedPNG struct {
	size    image.Point
	palette []byte // red, green and blue of each colour
	pixels  []byte // a zlib stream of filtered rows
}

var errNotIndexedPNG = errors.New("the picture is not a whole 8-bit paletted PNG without interlacing")

// splitPNG takes a PNG apart without decoding it.
func splitPNG(data []byte) (indexedPNG, error) {
	const (
		signature    = "\x89PNG\r\n\x1a\n"
		indexed8Bit  = "\x08\x03\x00\x00\x00" // the header after width and height
		chunkFraming = 12                     // length, type and checksum
	)
	var p indexedPNG
	data, isPNG := bytes.CutPrefix(data, []byte(signature))
	for isPNG && len(data) >= chunkFraming {
		length := binary.BigEndian.Uint32(data)
		if uint64(length) > uint64(len(data)-chunkFraming) {
			break
		}
		body := data[8 : 8+length]
		switch string(data[4:8]) {
		case "IHDR":
			if len(body) < 8 || string(body[8:]) != indexed8Bit {
				return p, errNotIndexedPNG
			}
			p.size = image.Pt(int(binary.BigEndian.Uint32(body)), int(binary.BigEndian.Uint32(body[4:])))
		case "PLTE":
			p.palette = body
		case "IDAT":
			p.pixels = append(p.pixels, body...)
		case "IEND":
			return p, nil
		}
		data = data[chunkFraming+length:]
	}
	return p, errNotIndexedPNG
}
