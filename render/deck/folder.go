package deck

import (
	"fmt"
	"iter"
	"maps"
	"slices"

	"mazebook/render/raster"
	"mazebook/render/svg"
)

// File is a file of a format that is a folder.
type File struct {
	Name string
	Make func() ([]byte, error) // to be called before the next file is asked for, if at all
}

// Still returns a picture as a PNG or SVG file.
func Still(p Picture, format Format, d Deck, painter *raster.Painter) ([]byte, error) {
	switch format {
	case AsPNG:
		return painter.PNG(p.Scene, d.Theme, p.Meta), nil
	case AsSVG:
		return svg.Encode(p.Scene, d.Theme, p.Meta), nil
	}
	return nil, fmt.Errorf("%s is not a format of one picture", format)
}

// Stills lists a PNG or SVG for each frame, named by its step.
func Stills(d Deck, format Format, painter *raster.Painter) iter.Seq[File] {
	return func(yield func(File) bool) {
		for s := range d.Slides {
			frame, ok := s.Exhibit.(Frame)
			if ok && !yield(File{fmt.Sprintf("%04d.%s", frame.Step, format), func() ([]byte, error) { return Still(frame.Picture, format, d, painter) }}) {
				return
			}
		}
	}
}

// Beamer lists the pictures, under the given folder, and main.tex and handout.tex, which compile as they are.
// Beside them is run.tex, for \input: a run as one frame with an overlay a step. A lecture is all in main.tex.
func Beamer(d Deck, pictures string, painter *raster.Painter) iter.Seq[File] {
	if d.Lecture {
		return sources(d, pictures, painter, map[string]string{"main.tex": "lecture.tex", "handout.tex": "handout.tex"})
	}
	return sources(d, pictures, painter, map[string]string{"main.tex": "main.tex", "handout.tex": "handout.tex", "run.tex": "run.tex"})
}

// Marp lists the pictures, under the given folder, and slides.md.
func Marp(d Deck, pictures string, painter *raster.Painter) iter.Seq[File] {
	return sources(d, pictures, painter, map[string]string{"slides.md": "slides.md"})
}

// source is what the templates of Beamer and Marp see.
type source struct {
	Deck
	Pages []sourcePage
}

// sourcePage is what is remembered of a slide once its picture is written.
type sourcePage struct {
	arranged
	Picture, Alt string
	IsFrame      bool
}

// Beside reports whether the text stands beside the exhibit, not above it.
func (p sourcePage) Beside() bool { return p.Master == besideMaster }

// sources lists the pictures, then the files that are made from the named templates.
func sources(d Deck, pictures string, painter *raster.Painter, templates map[string]string) iter.Seq[File] {
	return func(yield func(File) bool) {
		all := source{Deck: d}
		for s := range d.Slides {
			p, number := sourcePage{arranged: arrange(s)}, len(all.Pages)+1
			var picture File
			paint := func(of Picture) {
				p.Alt, picture = of.Alt, File{".png", func() ([]byte, error) { return Still(of, AsPNG, d, painter) }}
			}
			switch e := s.Exhibit.(type) {
			case Frame:
				if paint(e.Picture); !d.Lecture {
					number = e.Step
				}
				p.IsFrame = true
			case Picture:
				paint(e)
			case Image:
				p.Alt, picture = e.Alt, File{e.extension(), func() ([]byte, error) { return e.Data, nil }}
			}
			if picture.Make != nil {
				p.Exhibit, p.Picture = nil, fmt.Sprintf("%s%04d%s", pictures, number, picture.Name)
				if !yield(File{p.Picture, picture.Make}) {
					return
				}
			}
			all.Pages = append(all.Pages, p)
		}
		for _, name := range slices.Sorted(maps.Keys(templates)) {
			if !yield(File{name, func() ([]byte, error) { return all.fill(templates[name]) }}) {
				return
			}
		}
	}
}

func (s source) fill(template string) ([]byte, error) {
	if len(s.Pages) == 0 {
		return nil, errNoSlides
	}
	return fill(template, s)
}
