package deck

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"image"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"mazebook/render/ink"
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
	file := string(exported(t, pdf, sampleDeck(3)))
	table := file[numbers(t, `startxref\n(\d+)\n%%EOF\n$`, file)[0]:]
	offsets := numbers(t, `(\d{10}) 00000 n \n`, table)
	if !strings.HasPrefix(table, fmt.Sprintf("xref\n0 %d\n", len(offsets)+1)) {
		t.Fatalf("startxref leads to %.20q", table)
	}
	for _, ref := range numbers(t, `(\d+) 0 R`, file) {
		if object := file[offsets[ref-1]:]; !strings.HasPrefix(object, fmt.Sprintf("%d 0 obj\n", ref)) {
			t.Errorf("the offset of object %d leads to %.20q", ref, object)
		}
	}
}

func TestPDFHasAPageAndBookmarkPerFrame(t *testing.T) {
	file := string(exported(t, pdf, sampleDeck(3)))
	pages := numbers(t, `(\d+) 0 obj\n<< /Type /Page `, file)
	if targets := numbers(t, `/Dest \[(\d+) 0 R`, file); len(pages) != 3 || !slices.Equal(targets, pages) {
		t.Errorf("the pages are %v, and bookmarks lead to %v", pages, targets)
	}
	wantText(t, file, "/Title "+pdfText("Step 9 "+awkward), "1080 0 0 1080 420 0 cm")
}

func TestSplitPNG(t *testing.T) {
	whole := samplePNG()
	p, err := splitPNG(whole)
	must(t, err)
	inflated, err := zlib.NewReader(bytes.NewReader(p.pixels))
	must(t, err)
	rows, err := io.ReadAll(inflated)
	must(t, err)
	if p.size != image.Pt(1080, 1080) || len(p.palette) < 3*int(ink.Count) || len(rows) != 1080*1081 {
		t.Errorf("got size %v, %d bytes of palette and %d of rows", p.size, len(p.palette), len(rows))
	}
	if _, err := splitPNG(whole[:len(whole)/2]); !errors.Is(err, errNotIndexedPNG) {
		t.Errorf("cut short: got %v", err)
	}
}
