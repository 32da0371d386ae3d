package live

import (
	"errors"
	"fmt"
	"image"

	"mazebook/render/ink"
	"mazebook/render/layout"
	"mazebook/render/scene"
	"mazebook/render/story"
	"mazebook/render/svg"
	"mazebook/solver"
)

// Format is a kind of picture file.
type Format string

// The formats.
const (
	PNG Format = "png"
	SVG Format = "svg"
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
	Heading string `json:"heading"`
	Caption string `json:"caption"`
	Alt     string `json:"alt"`
}

// Frame is the picture of a step.
type Frame struct {
	Picture
	Step    int           `json:"step"`
	Counter string        `json:"counter"`
	Panels  []Box         `json:"panels"` // of a figure
	Listing string        `json:"listing,omitempty"`
	Anchor  solver.Anchor `json:"anchor,omitempty"`
	Counts  []string      `json:"counts,omitempty"`
}

func pictureOf(s *scene.Scene, meta scene.Metadata, alt string) Picture {
	p := Picture{Width: s.Width, Height: s.Height, Grids: []Box{}, Heading: meta.Title, Caption: meta.Description, Alt: alt}
	for _, maze := range s.Named(layout.MazeGroup) {
		p.Grids = append(p.Grids, BoxOf(maze.Area))
	}
	return p
}

// BoxOf converts a rectangle.
func BoxOf(r image.Rectangle) Box { return Box{r.Min.X, r.Min.Y, r.Dx(), r.Dy()} }

func (e *Engine) encode(s *scene.Scene, theme ink.Theme, meta scene.Metadata, format Format) (Reply, error) {
	switch format {
	case PNG:
		return Reply{File: e.painter.PNG(s, theme, meta), Type: "image/png"}, nil
	case SVG:
		return Reply{File: svg.Encode(s, theme, meta), Type: "image/svg+xml"}, nil
	}
	return Reply{}, fmt.Errorf("no format is called %q", format)
}

// with adds an answer to a file.
func with[T any](answer T, file Reply, err error) (Reply, error) {
	reply, err := inJSON(answer, err)
	reply.File, reply.Type = file.File, file.Type
	return reply, err
}

func (e *Engine) frame(q question) (Reply, error) {
	s, err := e.searched(q.Run)
	if err != nil {
		return Reply{}, err
	}
	if q.Step < 1 || q.Step > s.run.Steps {
		q.Step = s.run.Steps
	}
	return e.drawFrame(s, q.Step, story.View{Kind: q.View, Language: q.language, Code: q.Code, Theme: q.Theme}, q.Format)
}

func (e *Engine) drawFrame(s *session, step int, view story.View, format Format) (Reply, error) {
	run, l, tick := s.run, view.Language, s.cursor.at(step)
	drawn, meta, words := run.Scene(tick, view), run.Metadata(l, tick), run.Frame(tick, l)
	frame := Frame{
		Picture: pictureOf(drawn, meta, words.Alt),
		Step:    step, Counter: run.Counter(l, step), Listing: words.Listing, Anchor: words.Anchor, Counts: words.Counts,
	}
	if view.Kind == story.Figure {
		for _, panel := range layout.FigurePanels(tick.Boards) {
			frame.Panels = append(frame.Panels, BoxOf(panel))
		}
	}
	file, err := e.encode(drawn, view.Theme, meta, format)
	return with(frame, file, err)
}

// still draws a kind of picture of a run, or the site's picture of that Name.
func (e *Engine) still(q question) (Reply, error) {
	recipe := PictureRecipe{Kind: q.Kind, Run: q.Run}
	if q.Name != "" {
		var known bool
		if recipe, known = e.site.Pictures[q.Name]; !known {
			return Reply{}, errNoFile(q.Name)
		}
	}
	return e.drawStill(recipe, q.language, q.Theme, q.Format)
}

func (e *Engine) drawStill(recipe PictureRecipe, l *story.Language, theme ink.Theme, format Format) (Reply, error) {
	picture, err := e.newPicture(recipe, l)
	if err != nil {
		return Reply{}, err
	}
	drawn, meta := picture.Scene(), picture.Metadata(l)
	file, err := e.encode(drawn, theme, meta, format)
	return with(pictureOf(drawn, meta, meta.Title+". "+meta.Description), file, err)
}

func (e *Engine) newPicture(recipe PictureRecipe, l *story.Language) (*story.Picture, error) {
	from := story.Recipe{Kind: recipe.Kind, Arg: recipe.Arg}
	switch recipe.Kind {
	case story.MazeKind, story.GraphKind, story.ArrayKind:
		s, err := e.withMaze(recipe.Run)
		if err != nil {
			return nil, err
		}
		from.Maze = s.setup.Maze
	case story.TreeKind, story.SummaryKind, story.PathsKind:
		s, err := e.searched(recipe.Run)
		if err != nil {
			return nil, err
		}
		if from.Run = s.run; recipe.Kind == story.TreeKind && s.run.Small() != nil {
			return nil, errors.New(l.Word("page.engine.no-tree"))
		}
	}
	return story.NewPicture(from)
}
