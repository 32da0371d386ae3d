package layout

import (
	"strconv"

	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
	"mazebook/solver"
)

// still starts a picture of the maze alone, 1080 high and no wider than it needs.
func still(maze *solver.Maze) grid {
	width := min(SlideWidth, max(Height/2, 120+(Height-120)*maze.Cols/maze.Rows))
	s := newCanvas(width, Height, 1.4)
	s.Height = min(Height, max(Height/4, 140+min(s.u(150), (width-120)/maze.Cols+1)*maze.Rows))
	s.Width = min(width, max(Height/2, 140+s.u(150)*maze.Cols))
	return s.newGrid(maze, xywh(0, 0, s.Width, s.Height).Inset(figureMargin), true)
}

// Maze draws the maze before any search.
func Maze(maze *solver.Maze) *scene.Scene {
	g, looks := still(maze), plainLooks(maze, nil)
	g.ground(looks)
	g.ends(looks)
	return g.Scene
}

// Graph draws the open cells as nodes, and the moves between them as edges.
func Graph(maze *solver.Maze) *scene.Scene {
	g := still(maze)
	for i := range maze.Walls {
		cell := maze.CellAt(i)
		if !maze.Open(cell) {
			continue
		}
		at, side := g.middleOf(cell), g.pitch*2/3&^1
		for _, dir := range []solver.Dir{solver.Right, solver.Down} {
			if maze.Open(cell.Move(dir)) {
				g.line(at, g.middleOf(cell.Move(dir)), max(2, g.pitch/20), ink.Muted)
			}
		}
		look := LookDone
		if cell == maze.Start || cell == maze.Goal {
			look = LookCurrent
		}
		g.disc(at, side, styles[look].fill)
		g.label(cellLabel(cell, true), sized(font.Mono, max(6, g.pitch/5)), square(at, side*5/6), styles[look].label)
	}
	return g.Scene
}

// Summary numbers the cells in the order first visited, and shows the path and the cells left waiting.
func Summary(maze *solver.Maze, visited, waiting []solver.Cell, path solver.Path) *scene.Scene {
	g, looks := still(maze), plainLooks(maze, nil)
	looks.set(maze, solver.Pack(waiting), LookWaiting)
	looks.set(maze, solver.Pack(visited), LookDone)
	looks.set(maze, solver.Pack(path), LookAnswer)
	g.ground(looks)
	g.route(solver.Pack(path), ink.AnswerLine)
	for i, cell := range visited {
		if g.labelled(cell) {
			g.number(cell, strconv.Itoa(i+1), looks.of[maze.Index(cell)])
		}
	}
	g.ends(looks)
	return g.Scene
}

// Paths draws each path on its own copy of the maze, with its length. The shortest are ticked.
func Paths(maze *solver.Maze, paths []solver.Path, shortest int) *scene.Scene {
	const pitch, footer = 420, 70
	columns := max(1, min(len(paths), 4))
	s := newCanvas(columns*pitch, max(1, (len(paths)+columns-1)/columns)*(pitch+footer), 1.4)
	for i, path := range paths {
		r := xywh(i%columns*pitch, i/columns*(pitch+footer), pitch, pitch).Inset(figureMargin)
		g := s.miniature(maze, path, r)
		g.ends(plainLooks(maze, nil))
		at := pt(centre(r).X, g.bounds.Max.Y+44)
		s.write(strconv.Itoa(path.Moves()), sized(font.Bold, 46), at, scene.Centre, ink.Text)
		if path.Moves() == shortest {
			s.badge(scene.Tick, 0, at.Add(pt(60, 0)), 40, ink.AnswerLine)
		}
	}
	return s.Scene
}
