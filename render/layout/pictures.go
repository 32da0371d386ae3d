package layout

import (
	"math"
	"strconv"

	"mazebook/render/board"
	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
	"mazebook/solver"
)

// still is room for a maze alone, at most 1080 high and no wider than it needs.
func still(maze *solver.Maze) (*canvas, rect) {
	width := min(SlideWidth, max(Height/2, 120+(Height-120)*maze.Cols/maze.Rows))
	s := newCanvas(width, Height, 1.4)
	s.Height = min(Height, max(Height/4, 140+min(s.largestCell, (width-120)/maze.Cols+1)*maze.Rows))
	s.Width = min(width, max(Height/2, 140+s.largestCell*maze.Cols))
	return s, xywh(0, 0, s.Width, s.Height).Inset(figureMargin)
}

// Maze draws a grid alone.
func Maze(content *board.Grid) *scene.Scene {
	s, area := still(content.Maze)
	s.maze(content, area, true)
	return s.Scene
}

// Paths draws each path on its own copy of the maze, with its cost, which on a plain maze is its length. The least are ticked.
func Paths(maze *solver.Maze, paths []solver.Path) *scene.Scene {
	const pitch, footer = 420, 70
	least := math.MaxInt
	for _, path := range paths {
		least = min(least, maze.PathCost(path))
	}
	columns := max(1, min(len(paths), 4))
	s := newCanvas(columns*pitch, max(1, (len(paths)+columns-1)/columns)*(pitch+footer), 1.4)
	for i, path := range paths {
		r := xywh(i%columns*pitch, i/columns*(pitch+footer), pitch, pitch).Inset(figureMargin)
		g := s.miniature(maze, path, r)
		g.ends()
		at := pt(centre(r).X, g.bounds.Max.Y+44)
		s.write(strconv.Itoa(maze.PathCost(path)), sized(font.Bold, 46), at, scene.Centre, ink.Text)
		if maze.PathCost(path) == least {
			s.badge(scene.Tick, 0, at.Add(pt(60, 0)), 40, ink.AnswerLine)
		}
	}
	return s.Scene
}

// miniature draws a maze with one path and no labels.
func (s *canvas) miniature(maze *solver.Maze, path solver.Path, area rect) grid {
	content := board.NewGrid(maze)
	content.Route, content.RouteRole = solver.Pack(path), board.Answer
	content.Set(content.Route, board.Answer)
	g := s.newGrid(content, area, false)
	g.ground()
	g.route()
	return g
}
