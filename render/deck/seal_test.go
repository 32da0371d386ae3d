package deck

import (
	"archive/zip"
	"bytes"
	"image"
	"image/gif"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func sealedSamples(t *testing.T) map[Format][]byte {
	picture := func(w io.Writer, _ Deck) error { _, err := w.Write(samplePNG()); return err }
	film := func(w io.Writer, _ Deck) error { return gif.Encode(w, image.NewGray(image.Rect(0, 0, 9, 9)), nil) }
	files := map[Format][]byte{}
	for format, write := range map[Format]func(io.Writer, Deck) error{AsPPTX: PPTX, AsPDF: pdf, AsGIF: film, AsSheet: picture, AsPNG: picture} {
		var file bytes.Buffer
		must(t, Seal(&file, format, func(w io.Writer) error { return write(w, sampleDeck(2)) }))
		files[format] = file.Bytes()
	}
	return files
}

func TestAnyEditBreaksTheSeal(t *testing.T) {
	path := filepath.Join(t.TempDir(), "export")
	holds := func(data []byte, format Format) bool {
		must(t, os.WriteFile(path, data, 0o644))
		return Sealed(path, format)
	}
	for format, data := range sealedSamples(t) {
		for other := range endings {
			if got := holds(data, other); got != (other == format) {
				t.Errorf("an untouched %s is sealed as %s: %v", format, other, got)
			}
		}
		flipped := slices.Clone(data)
		flipped[len(data)/2] ^= 1
		for edit, edited := range map[string][]byte{
			"with a bit changed": flipped, "added to": append(slices.Clone(data), make([]byte, 1)...),
			"with a byte put in": slices.Insert(slices.Clone(data), 20, 0), "cut short": data[:len(data)-1], "emptied": nil,
		} {
			if holds(edited, format) {
				t.Errorf("a %s %s is still sealed", format, edit)
			}
		}
	}
}

func TestSealedFilesStillOpen(t *testing.T) {
	files := sealedSamples(t)
	_, err := png.Decode(bytes.NewReader(files[AsPNG]))
	must(t, err)
	_, err = gif.DecodeAll(bytes.NewReader(files[AsGIF]))
	must(t, err)
	_, err = zip.NewReader(bytes.NewReader(files[AsPPTX]), int64(len(files[AsPPTX])))
	must(t, err)
	wantText(t, string(files[AsPDF]), "\nstartxref\n", "%%EOF\n")
}
