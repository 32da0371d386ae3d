package layout

import (
	"image"

	"mazebook/render/board"
	"mazebook/render/scene"
)

const (
	figureWidth  = 1440
	figureMargin = 28
)

// FigureWidth is the width of a figure with so many panels.
func FigureWidth(panels int) int {
	if panels == 1 {
		return figureWidth
	}
	return max(SlideWidth, 720+480*min(panels, 4))
}

func newFigure(boards []*board.Board) (s *canvas, panels []Panel, area rect) {
	s = newCanvas(FigureWidth(len(boards)), Height, 1.4)
	if len(boards) == 2 {
		s.scale = 1.1 // two whole stages must fit
		s.largestCell = s.u(150)
	}
	for _, b := range boards {
		panels = append(panels, Panel{Board: b})
	}
	return s, panels, xywh(0, 0, s.Width, Height).Inset(figureMargin)
}

// Figure lays out the boards alone, with no words.
func Figure(boards []*board.Board) *scene.Scene {
	s, panels, area := newFigure(boards)
	if len(panels) == 1 {
		s.stage(panels[0], area)
	} else {
		s.sideBySide(panels, area)
	}
	return s.Scene
}

// FigurePanels says where each board lies in its figure, without its heading. That is the same at every step.
func FigurePanels(boards []*board.Board) (places []image.Rectangle) {
	s, panels, area := newFigure(boards)
	if len(panels) == 1 {
		return []rect{xywh(0, 0, s.Width, s.Height)}
	}
	a := s.arrange(panels, area)
	for _, place := range a.places {
		margin := s.u(16)
		places = append(places, image.Rect(place.Min.X-margin, place.Min.Y+a.head, place.Max.X+margin, place.Max.Y+s.u(8)))
	}
	return places
}
