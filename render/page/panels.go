package page

import (
	"math"
	"slices"

	"mazebook/render/layout"
	"mazebook/render/live"
	"mazebook/render/scene"
	"mazebook/render/story"
)

// shape is where things lie in a run's figures. It is the Shape type of assets/frames.js.
type shape struct {
	Width  int        `json:"width"`
	Height int        `json:"height"`
	Panels []live.Box `json:"panels"`
	Grids  []live.Box `json:"grids"`
}

// Across is how many panels the figure has in a row, and Down how many rows.
func (s shape) Across() int {
	return len(slices.DeleteFunc(slices.Clone(s.Panels), func(panel live.Box) bool { return panel.Y != s.Panels[0].Y }))
}
func (s shape) Down() int { return (len(s.Panels) + s.Across() - 1) / s.Across() }

func shapeOf(run *story.Run) shape {
	first := run.At(1)
	drawn := run.Scene(first, story.View{})
	s := shape{Width: drawn.Width, Height: drawn.Height}
	for _, maze := range drawn.Named(layout.MazeGroup) {
		s.Grids = append(s.Grids, live.BoxOf(maze.Area))
	}
	for _, panel := range layout.FigurePanels(first.Boards) {
		s.Panels = append(s.Panels, live.BoxOf(panel))
	}
	return s
}

// panels is a frame shown as one window for each search. The page heads them in its own language,
// and stacks them where they would be too small side by side.
type panels struct {
	Figure figure
	Shape  shape
	Names  []string
	Counts []string // may be none
}

func (v *view) panels(run *story.Run, frame story.Frame) panels {
	return panels{Figure: v.frameFigure(run, frame), Shape: v.account(run).shape, Names: v.searchNames(run), Counts: frame.Counts}
}

func (v *view) searchNames(run *story.Run) (names []string) {
	for _, track := range run.Tracks {
		names = append(names, v.L.Tell(track.Title))
	}
	return names
}

// legibleWidth is how wide a picture must be shown for its smallest text to be legible.
func legibleWidth(picture *scene.Scene) int {
	const legibleSize = 9
	smallest := math.MaxInt
	for _, group := range picture.Groups {
		for _, item := range group.Items {
			if text, ok := item.(scene.Text); ok {
				for _, paragraph := range text.Paragraphs {
					smallest = min(smallest, paragraph.Font.Size)
				}
			}
		}
	}
	return int(math.Ceil(float64(picture.Width) * legibleSize / float64(smallest)))
}
