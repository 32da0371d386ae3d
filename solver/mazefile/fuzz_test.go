package mazefile_test

import (
	"bytes"
	"errors"
	"image"
	"image/color/palette"
	"image/png"
	"reflect"
	"strings"
	"testing"

	"mazebook/solver"
	"mazebook/solver/mazefile"
)

// checkSound holds for any input: a maze is whole and can be written, and a refusal is one line, with flags that work.
func checkSound(t *testing.T, text, flags string) {
	opt, err := mazefile.ParseLine(flags)
	if err != nil {
		return
	}
	maze, account, err := read(text, opt)
	if err != nil {
		if message := err.Error(); !strings.HasPrefix(message, "m.txt:") || strings.Contains(message, "\n") {
			t.Fatalf("malformed error %q", message)
		}
		if refusal, ok := errors.AsType[*mazefile.Error](err); ok && refusal.Proposal != nil {
			if _, _, err := read(text, refusal.Proposal.Flags); err != nil {
				t.Fatalf("%v was proposed, but: %v", refusal.Proposal.Flags, err)
			}
		}
		return
	}
	if len(maze.Walls) != maze.Rows*maze.Cols || max(maze.Rows, maze.Cols) > solver.MaxSide ||
		!maze.Open(maze.Start) || !maze.Open(maze.Goal) || strings.Contains(account.Text, "\n") {
		t.Fatalf("unsound maze %+v, with account %q", maze, account)
	}
	account.OtherReadings()
	written, writtenFlags := mazefile.Write(maze)
	if again, _, err := read(string(written), writtenFlags); err != nil || !reflect.DeepEqual(again, maze) {
		t.Fatalf("%+v was written as\n%s%v, and read as %+v, %v", maze, written, writtenFlags, again, err)
	}
}

// fuzzText starts from the texts of the other tests that are of one kind.
func fuzzText(f *testing.F, ofKind func(text string) bool) {
	var texts []string
	for _, test := range accepted {
		texts = append(texts, test.text)
	}
	for _, test := range refused {
		texts = append(texts, test.text)
	}
	for _, test := range proposals {
		texts = append(texts, test.text)
	}
	for _, text := range thinForms {
		texts = append(texts, text)
	}
	for i, text := range texts {
		if ofKind(text) {
			f.Add(text, "")
			f.Add(text, []string{"--wall 0", "--costs --diagonal", "--open _ --start 0,0", "--start S --goal S"}[i%4])
		}
	}
	f.Fuzz(checkSound)
}

func containing(part string) func(string) bool {
	return func(text string) bool { return strings.Contains(text, part) }
}

func FuzzLines(f *testing.F) {
	fuzzText(f, func(text string) bool { return !strings.ContainsAny(text, "[{(") })
}

func FuzzLiteral(f *testing.F) {
	fuzzText(f, func(text string) bool { return strings.ContainsAny(text, "[{(") })
}

func FuzzDrawing(f *testing.F)   { fuzzText(f, containing("|")) }
func FuzzWallTable(f *testing.F) { fuzzText(f, containing("cell")) }
func FuzzMovingAI(f *testing.F)  { fuzzText(f, containing("height")) }

// FuzzImage varies the pixels, since a PNG's checksums stop nearly any change to its bytes.
func FuzzImage(f *testing.F) {
	f.Add([]byte{0, 215, 0, 215, 215, 0, 0, 215, 30}, uint8(2), uint8(0))
	f.Fuzz(func(t *testing.T, pixels []byte, width, cut uint8) {
		cols := int(width) + 1
		var file bytes.Buffer
		canvas := image.NewPaletted(image.Rect(0, 0, cols, len(pixels)/cols+1), palette.Plan9)
		copy(canvas.Pix, pixels)
		if err := png.Encode(&file, canvas); err != nil {
			t.Fatal(err)
		}
		checkSound(t, file.String()[:file.Len()-int(cut)], "")
	})
}
