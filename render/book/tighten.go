package book

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"io"
	"slices"
)

// tighten returns one of the painter's PNGs in two thirds of the bytes, with the same pixels and text.
// The painter compresses for speed, band by band, into a single chunk.
func tighten(png []byte) ([]byte, error) {
	const signature, lengthAndKind, checksum = 8, 8, 4
	length := func(chunk int) int { return int(binary.BigEndian.Uint32(png[chunk:])) }
	start := signature
	for string(png[start+4:start+lengthAndKind]) != "IDAT" {
		start += lengthAndKind + length(start) + checksum
	}
	end := start + lengthAndKind + length(start)
	rows, err := zlib.NewReader(bytes.NewReader(png[start+lengthAndKind : end]))
	if err != nil {
		return nil, err
	}
	chunk := bytes.NewBufferString("IDAT")
	deflater, _ := zlib.NewWriterLevel(chunk, 8) // 9 saves 2% in three times as long
	if _, err := io.Copy(deflater, rows); err != nil {
		return nil, err
	}
	_ = deflater.Close() // a bytes.Buffer takes every write
	file := binary.BigEndian.AppendUint32(slices.Clone(png[:start]), uint32(chunk.Len()-len("IDAT")))
	file = binary.BigEndian.AppendUint32(append(file, chunk.Bytes()...), crc32.ChecksumIEEE(chunk.Bytes()))
	return append(file, png[end+checksum:]...), nil
}
