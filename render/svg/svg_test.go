package svg

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/png"
	"os"
	"os/exec"
	"slices"
	"testing"

	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/raster"
	"mazebook/render/scene"
)

func TestTextStaysText(t *testing.T) {
	const awkward = `a < b && "c" ]]> 迷宫`
	paragraph := func(spans ...scene.Span) scene.Paragraph {
		return scene.Paragraph{Font: font.Font{Family: font.Mono, Size: 20}, Leading: 30, Spans: spans}
	}
	text := scene.Text{Rect: image.Rect(0, 0, 300, 90), Wraps: true, Paragraphs: []scene.Paragraph{
		paragraph(scene.Span{Text: awkward + "\x00", Ink: ink.Text}), paragraph(scene.Span{Text: "one two three four five six", Ink: ink.Text}),
	}}
	s := &scene.Scene{Width: 300, Height: 90, Groups: []scene.Group{{Name: "caption", Items: []scene.Item{text}}, {Name: "caption"}}}
	var file struct {
		Title  string `xml:"title"`
		Groups []struct {
			ID    string   `xml:"id,attr"`
			Lines []string `xml:"text"`
		} `xml:"g"`
	}
	if err := xml.Unmarshal(Encode(s, ink.Light, scene.Metadata{Title: awkward}), &file); err != nil {
		t.Fatal(err)
	}
	want := []string{awkward + " ", "one two three four five", "six"}
	if file.Title != awkward || !slices.Equal(file.Groups[0].Lines, want) || file.Groups[1].ID != "caption-2" {
		t.Errorf("got %+v", file)
	}
}

func TestShapesLookAsTheyDoInPNG(t *testing.T) {
	if _, err := exec.LookPath("rsvg-convert"); err != nil && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	at := image.Rect(10, 10, 90, 90)
	for name, item := range map[string]scene.Item{
		"disc":    scene.Box{Rect: at, Radius: 40, Ink: ink.Current},
		"outline": scene.Box{Rect: at, Radius: 12, Border: 9, Ink: ink.Danger},
		"arrow":   scene.Path{Rect: at, Figure: scene.Arrow, Turn: 270, Ink: ink.Text},
		"tick":    scene.Path{Rect: at, Figure: scene.Tick, Stroke: 10, Ink: ink.Text},
		"slope":   scene.Path{Rect: at, Figure: scene.Rising, Stroke: 10, Ink: ink.Text},
		"bitmap":  scene.Bitmap{Rect: at, Rows: [][]byte{{byte(ink.Wall), byte(ink.Open)}, {byte(ink.Open), byte(ink.Danger)}}},
	} {
		s := &scene.Scene{Width: 100, Height: 100, Groups: []scene.Group{{Name: name, Items: []scene.Item{item}}}}
		convert := exec.CommandContext(t.Context(), "rsvg-convert")
		convert.Stdin = bytes.NewReader(Encode(s, ink.Dark, scene.Metadata{}))
		converted, err := convert.Output()
		if err != nil {
			t.Fatal(err)
		}
		got, err := png.Decode(bytes.NewReader(converted))
		if err != nil {
			t.Fatal(err)
		}
		want, unlike := raster.Paint(s, ink.Dark, nil), 0
		for i := range 100 * 100 {
			_, a, _, _ := got.At(i%100, i/100).RGBA()
			if _, b, _, _ := want.At(i%100, i/100).RGBA(); max(a, b)-min(a, b) > 0x4000 {
				unlike++
			}
		}
		if unlike > 20 {
			t.Errorf("%s: %d pixels differ", name, unlike)
		}
	}
}
