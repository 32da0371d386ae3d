package book

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"path"
	"slices"
	"strings"

	"mazebook/render/deck"
	"mazebook/render/layout"
	"mazebook/render/page"
	"mazebook/render/raster"
	"mazebook/render/scene"
	"mazebook/render/story"
)

// show is some frames, in one view, on their way into a deck.
type show struct {
	title   string
	view    story.View
	parts   []page.DeckPart
	painter *raster.Painter
}

func (s show) length() (frames int) {
	for _, part := range s.parts {
		frames += len(part.Steps)
	}
	return frames
}

func (s show) width() int {
	if s.view.Slide {
		return layout.SlideWidth
	}
	return layout.FigureWidth(len(s.parts[0].Run.Searches))
}

// deck draws each frame as it is asked for, with picture.
func (s show) deck(scale float64, picture func(*deck.Frame, *scene.Scene, scene.Metadata)) deck.Deck {
	language := s.view.Language
	return deck.Deck{
		Title: s.title, Lang: language.Code, Credit: language.Word("slide.credit"), Background: s.view.Theme.Background(),
		Width: int(math.Round(float64(s.width()) * scale)), Height: int(math.Round(layout.Height * scale)),
		Frames: func(yield func(deck.Frame) bool) {
			for _, part := range s.parts {
				for tick := range part.Run.Ticks(part.Steps) {
					meta := part.Run.Metadata(language, tick)
					frame := deck.Frame{Step: tick.Step, Title: meta.Title, Caption: meta.Description, Alt: language.Alt(part.Run, tick)}
					if picture(&frame, part.Run.Scene(tick, s.view), meta); !yield(frame) {
						return
					}
				}
			}
		},
	}
}

func (s show) stills() deck.Deck {
	return s.deck(1, func(frame *deck.Frame, picture *scene.Scene, meta scene.Metadata) {
		frame.PNG = s.painter.PNG(picture, s.view.Theme, meta)
	})
}

// filmScale keeps the GIF of any sample run under 500 KB. A longer one can't be, so it stays legible.
func filmScale(frames int) float64 {
	switch {
	case frames <= 40:
		return 2.0 / 3
	case frames > 80 && frames <= 125:
		return 0.375
	}
	return 0.5
}

func (s show) film() deck.Deck {
	scale := filmScale(s.length())
	s.view.Brief = true
	var canvas *image.Paletted
	return s.deck(scale, func(frame *deck.Frame, picture *scene.Scene, _ scene.Metadata) {
		canvas = raster.Paint(picture.Shrunk(scale), s.view.Theme, canvas)
		frame.Image = canvas
	})
}

// pieces holds a file as it was written. A growing buffer would need several times its size.
type pieces [][]byte

func (p *pieces) Write(data []byte) (int, error) {
	*p = append(*p, bytes.Clone(data))
	return len(data), nil
}

// file returns the frames in a format that is one file.
func (s show) file(format string) (file pieces, err error) {
	switch format {
	case "pptx":
		err = deck.PPTX(&file, s.stills())
	case "pdf":
		err = deck.PDF(&file, s.stills())
	case "gif":
		err = deck.GIF(&file, s.film())
	default:
		return s.sheet()
	}
	return file, err
}

func lessonDeck(d page.Deck, painter *raster.Painter) page.File {
	key := d.Language.SlideKey.With(d.Title)
	for _, part := range d.Parts {
		key = key.And(part.Run.Key())
		for _, step := range part.Steps {
			key = key.And(story.Key(step))
		}
	}
	s := show{d.Title, story.View{Slide: true, Language: d.Language}, d.Parts, painter}
	return page.File{Path: d.Path, Key: key, Make: func() ([]byte, error) {
		file, err := s.file(path.Ext(d.Path)[1:])
		return slices.Concat(file...), err
	}}
}

func (s show) sheet() (pieces, error) {
	if s.length() > layout.MostOnSheet {
		return nil, fmt.Errorf("a sheet holds at most %d frames, not %d; choose them with --steps", layout.MostOnSheet, s.length())
	}
	sheet := layout.NewSheet(s.length(), s.width())
	d := s.deck(1, func(frame *deck.Frame, picture *scene.Scene, _ scene.Metadata) { sheet.Add(frame.Step, picture) })
	var captions []string
	for frame := range d.Frames {
		captions = append(captions, fmt.Sprintf("%d. %s", frame.Step, frame.Caption))
	}
	meta := scene.Metadata{Title: d.Title, Description: strings.Join(captions, "\n"), Copyright: d.Credit}
	return pieces{s.painter.PNG(sheet.Scene, s.view.Theme, meta)}, nil
}
