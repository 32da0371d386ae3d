package raster

import (
	"encoding/binary"
	"hash/crc32"
	"image/color"

	"mazebook/render/ink"
	"mazebook/render/scene"
)

// chunks builds a PNG file.
type chunks []byte

func (c *chunks) begin(kind string) (start int) {
	start = len(*c)
	*c = append(append(*c, 0, 0, 0, 0), kind...)
	return start
}

func (c *chunks) end(start int) {
	binary.BigEndian.PutUint32((*c)[start:], uint32(len(*c)-start-8))
	*c = binary.BigEndian.AppendUint32(*c, crc32.ChecksumIEEE((*c)[start+4:]))
}

func (c *chunks) add(kind, data string) {
	start := c.begin(kind)
	*c = append(*c, data...)
	c.end(start)
}

var paletteChunks = func() (both [2]chunks) {
	for theme, palette := range palettes {
		var rgb []byte
		for _, entry := range palette {
			c := entry.(color.RGBA)
			rgb = append(rgb, c.R, c.G, c.B)
		}
		both[theme].add("PLTE", string(rgb))
	}
	return both
}()

// assemble joins compressed bands into a PNG file. image/png can't: it compresses every row itself.
func assemble(width, height int, theme ink.Theme, meta scene.Metadata, bands []*band) []byte {
	size := 2048
	for _, b := range bands {
		size += len(b.deflated)
	}
	file := append(make(chunks, 0, size), "\x89PNG\r\n\x1a\n"...)
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(width)), uint32(height))
	file.add("IHDR", string(header)+"\x08\x03\x00\x00\x00") // 8 bits, paletted
	file = append(file, paletteChunks[theme]...)
	for _, field := range [][2]string{{"Title", meta.Title}, {"Description", meta.Description}, {"Copyright", meta.Copyright}} {
		file.add("iTXt", field[0]+"\x00\x00\x00\x00\x00"+field[1]) // not compressed, no language tag
	}

	start := file.begin("IDAT")
	file = append(file, 0x78, 0x01) // zlib
	sum := uint32(1)
	for _, b := range bands {
		file = append(file, b.deflated...)
		sum = joinAdler(sum, b.adler, b.length)
	}
	file = binary.BigEndian.AppendUint32(append(file, 0x03, 0x00), sum) // an empty last block
	file.end(start)

	file.add("tEXt", "Software\x00Mazebook")
	file.add("IEND", "")
	return file
}

// joinAdler gives the Adler-32 of two texts in a row from their own sums and the second's length.
func joinAdler(first, second uint32, length int) uint32 {
	const modulus = 65521
	grown := uint64(first&0xffff) + modulus - 1
	low := (grown + uint64(second&0xffff)) % modulus
	high := (uint64(first>>16) + uint64(second>>16) + grown*uint64(length)) % modulus
	return uint32(high<<16 | low)
}
