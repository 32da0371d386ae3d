package deck

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"slices"

	"github.com/cespare/xxhash/v2"
)

// A seal is a comment near the end of a file that names its format and holds a hash of all
// that comes before. Editors keep comments, but none can keep the hash true.
func seal(format Format, sum uint64) string {
	return fmt.Sprintf("Made by Mazebook as %s, %016x", format, sum)
}

// ending says where a format has room for a seal.
type ending struct {
	length int // of the fixed bytes that close the file
	sealed func(seal string, closing []byte) []byte
}

var pngEnding = ending{len("....IEND...."), func(seal string, closing []byte) []byte {
	chunk := []byte("tEXtSoftware\x00" + seal)
	end := append(binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-len("tEXt"))), chunk...)
	return append(binary.BigEndian.AppendUint32(end, crc32.ChecksumIEEE(chunk)), closing...)
}}

// A zip closes with the length of its comment.
var zipEnding = ending{2, func(seal string, _ []byte) []byte {
	return append(binary.LittleEndian.AppendUint16(nil, uint16(len(seal))), seal...)
}}

var endings = map[Format]ending{
	AsPNG:   pngEnding,
	AsSheet: pngEnding,
	AsGIF: {1, func(seal string, closing []byte) []byte {
		return slices.Concat([]byte{0x21, 0xfe, byte(len(seal))}, []byte(seal), []byte{0}, closing)
	}},
	AsPDF:  {len(pdfClosing(0)), func(seal string, closing []byte) []byte { return fmt.Appendf(nil, "%% %s\n%s", seal, closing) }},
	AsSVG:  {0, func(seal string, _ []byte) []byte { return []byte("<!-- " + seal + " -->\n") }},
	AsPPTX: zipEnding,
	AsZip:  zipEnding,
}

// Seal passes on the file that write makes, with a seal in it.
func Seal(w io.Writer, format Format, write func(io.Writer) error) error {
	end, known := endings[format]
	if !known {
		return fmt.Errorf("%s is not a format of one file", format)
	}
	digest := xxhash.New()
	body := &laggard{to: io.MultiWriter(w, digest), lag: end.length}
	if err := write(body); err != nil {
		return err
	}
	_, err := w.Write(end.sealed(seal(format, digest.Sum64()), body.held))
	return err
}

// laggard passes on all but the last bytes written.
type laggard struct {
	to   io.Writer
	lag  int
	held []byte
}

func (l *laggard) Write(data []byte) (int, error) {
	l.held = append(l.held, data...)
	ready := max(0, len(l.held)-l.lag)
	_, err := l.to.Write(l.held[:ready])
	l.held = append(l.held[:0], l.held[ready:]...)
	return len(data), err
}

// Sealed reports whether the file is an export in this format, just as it was written.
// What can't be read is not.
func Sealed(path string, format Format) bool {
	end, known := endings[format]
	if !known {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	digest := xxhash.New()
	body := &laggard{to: digest, lag: len(end.sealed(seal(format, 0), make([]byte, end.length)))}
	_, err = io.Copy(body, file)
	return err == nil && bytes.Contains(body.held, []byte(seal(format, digest.Sum64())))
}
