package live

import (
	"fmt"

	"mazebook/render/ink"
	"mazebook/render/layout"
	"mazebook/render/scene"
	"mazebook/render/story"
	"mazebook/render/svg"
)

// Format is a kind of picture file.
type Format string

// The formats. WordsOnly draws nothing.
const (
	PNG       Format = "png"
	SVG       Format = "svg"
	WordsOnly Format = "none"
)

// Box is a part of a picture, in pixels.
type Box struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Picture describes the file that comes with it.
type Picture struct {
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	Grids   []Box  `json:"grids"`
	Panels  []Box  `json:"panels"`
	Heading string `json:"heading"`
	Caption string `json:"caption"`
	Alt     string `json:"alt"`
}

// Frame is the picture of a step.
type Frame struct {
	Picture
	Step    int    `json:"step"`
	Counter string `json:"counter"`
}

func pictureOf(s *scene.Scene, meta scene.Metadata, alt string) Picture {
	return Picture{Width: s.Width, Height: s.Height, Grids: areas(s, layout.MazeGroup), Heading: meta.Title, Caption: meta.Description, Alt: alt}
}

func areas(s *scene.Scene, name string) (boxes []Box) {
	for _, group := range s.Named(name) {
		boxes = append(boxes, Box{group.Area.Min.X, group.Area.Min.Y, group.Area.Dx(), group.Area.Dy()})
	}
	return boxes
}

func (e *Engine) encode(s *scene.Scene, theme ink.Theme, meta scene.Metadata, format Format) (Reply, error) {
	switch format {
	case PNG:
		return Reply{File: e.painter.PNG(s, theme, meta), Type: "image/png"}, nil
	case SVG:
		return Reply{File: svg.Encode(s, theme, meta), Type: "image/svg+xml"}, nil
	case WordsOnly:
		return Reply{}, nil
	}
	return Reply{}, fmt.Errorf("no format is called %q", format)
}

// with adds an answer to a file.
func with[T any](answer T, file Reply, err error) (Reply, error) {
	reply, err := inJSON(answer, err)
	reply.File, reply.Type = file.File, file.Type
	return reply, err
}

func (q question) theme() ink.Theme {
	if q.Theme == "dark" {
		return ink.Dark
	}
	return ink.Light
}

func (e *Engine) frame(q question) (Reply, error) {
	s, err := e.searched(q.Run)
	if err != nil {
		return Reply{}, err
	}
	if q.Step < 1 || q.Step > s.run.Steps {
		q.Step = s.run.Steps
	}
	kind := story.Slide
	if q.View == "figure" {
		kind = story.Figure
	}
	return e.drawFrame(s, q.Step, story.View{Kind: kind, Language: q.language, Theme: q.theme()}, q.Format)
}

func (e *Engine) drawFrame(s *session, step int, view story.View, format Format) (Reply, error) {
	run, l, tick := s.run, view.Language, s.cursor.at(step)
	drawn, meta := run.Scene(tick, view), run.Metadata(l, tick)
	file, err := e.encode(drawn, view.Theme, meta, format)
	return with(Frame{Picture: pictureOf(drawn, meta, run.Alt(l, tick)), Step: step, Counter: run.Counter(l, step)}, file, err)
}

func (e *Engine) still(q question) (Reply, error) {
	picture, err := e.findStill(q)
	if err != nil {
		return Reply{}, err
	}
	drawn, meta := picture.Scene(), picture.Metadata(q.language)
	file, err := e.encode(drawn, q.theme(), meta, q.Format)
	return with(pictureOf(drawn, meta, meta.Title+". "+meta.Description), file, err)
}

func (e *Engine) findStill(q question) (*story.Picture, error) {
	if q.Kind == "maze" || q.Kind == "graph" {
		s, err := e.session(q.Run)
		if err != nil {
			return nil, err
		}
		return story.NewPicture(story.Recipe{Kind: story.PictureKind(q.Kind), Maze: s.setup.Maze})
	}
	s, err := e.searched(q.Run)
	if err != nil {
		return nil, err
	}
	return story.NewPicture(story.Recipe{Kind: story.PictureKind(q.Kind), Run: s.run})
}
