package deck

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// numbers returns what pattern's group matches throughout text.
func numbers(t *testing.T, pattern, text string) []int {
	t.Helper()
	var found []int
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		n, err := strconv.Atoi(match[1])
		must(t, err)
		found = append(found, n)
	}
	if len(found) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return found
}

func TestPDFFindsEveryObject(t *testing.T) {
	pdf := string(exported(t, PDF, sampleDeck(t, 3)))
	table := pdf[numbers(t, `startxref\n(\d+)\n%%EOF\n$`, pdf)[0]:]
	offsets := numbers(t, `(\d{10}) 00000 n \n`, table)
	if !strings.HasPrefix(table, fmt.Sprintf("xref\n0 %d\n", len(offsets)+1)) {
		t.Fatalf("startxref leads to %.20q", table)
	}
	for _, ref := range numbers(t, `(\d+) 0 R`, pdf) {
		if object := pdf[offsets[ref-1]:]; !strings.HasPrefix(object, fmt.Sprintf("%d 0 obj\n", ref)) {
			t.Errorf("the offset of object %d leads to %.20q", ref, object)
		}
	}
}

func TestPDFHasAPageAndBookmarkPerFrame(t *testing.T) {
	pdf := string(exported(t, PDF, sampleDeck(t, 3)))
	pages := numbers(t, `(\d+) 0 obj\n<< /Type /Page `, pdf)
	if targets := numbers(t, `/Dest \[(\d+) 0 R`, pdf); len(pages) != 3 || !slices.Equal(targets, pages) {
		t.Errorf("the pages are %v, and bookmarks lead to %v", pages, targets)
	}
	wantText(t, pdf, "/Title "+pdfText("Step 9 "+awkward), "1080 0 0 1080 420 0 cm")
}

func TestSplitPNG(t *testing.T) {
	frame := sampleFrame(t, 1)
	p, err := splitPNG(frame.PNG)
	must(t, err)
	inflated, err := zlib.NewReader(bytes.NewReader(p.pixels))
	must(t, err)
	rows, err := io.ReadAll(inflated)
	must(t, err)
	if p.size != image.Pt(90, 90) || len(p.palette) != 3*len(frame.Image.Palette) || len(rows) != 90*91 {
		t.Errorf("got size %v, %d bytes of palette and %d of rows", p.size, len(p.palette), len(rows))
	}
}

func TestPDFRefusesOtherPictures(t *testing.T) {
	var grey bytes.Buffer
	must(t, png.Encode(&grey, image.NewGray(image.Rect(0, 0, 90, 90))))
	whole := sampleFrame(t, 1).PNG
	for name, picture := range map[string][]byte{"none": nil, "grey": grey.Bytes(), "cut short": whole[:len(whole)/2]} {
		d := sampleDeck(t, 0)
		d.Frames = slices.Values([]Frame{{Step: 1, PNG: picture}})
		if err := PDF(io.Discard, d); !errors.Is(err, errNotIndexedPNG) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
