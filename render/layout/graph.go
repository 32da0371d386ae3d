package layout

import (
	"slices"
	"strconv"

	"mazebook/render/board"
	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
	"mazebook/solver"
)

// Graph draws the open cells as nodes, and the moves between them as edges.
func Graph(maze *solver.Maze) *scene.Scene {
	s, area := still(maze)
	g := s.newGrid(board.NewGrid(maze), area, true)
	g.graph(solver.Cell.Short, sized(font.Mono, max(6, g.pitch/5)))
	return s.Scene
}

func (g grid) graph(name func(solver.Cell) string, f font.Font) {
	for i := range g.Maze.Walls {
		cell := g.Maze.CellAt(i)
		if !g.Maze.Open(cell) {
			continue
		}
		at, side := g.middleOf(cell), g.pitch*2/3&^1
		for _, dir := range []solver.Dir{solver.Right, solver.Down, solver.DownRight, solver.DownLeft} {
			if g.Maze.Allows(cell, cell.Move(dir)) {
				g.line(at, g.middleOf(cell.Move(dir)), max(2, g.pitch/20), ink.Muted)
			}
		}
		style := styles[board.Done]
		if cell == g.Maze.Start || cell == g.Maze.Goal {
			style = styles[board.Current]
		}
		g.disc(at, side, style.fill)
		g.label(name(cell), f, square(at, side*5/6), style.label)
		if cost := g.Maze.Cost(cell); cost > 1 {
			g.price(cost, square(at.Add(pt(-side/5, -side/2)), side*2/5), side*3/10, board.Done)
		}
	}
}

// Adjacency draws the graph with its nodes numbered in reading order, beside each one's list of neighbours.
func Adjacency(maze *solver.Maze) *scene.Scene {
	const rise, graphWidth, itemSide = 80, 820, 66
	var nodes []solver.Cell
	for i, wall := range maze.Walls {
		if !wall {
			nodes = append(nodes, maze.CellAt(i))
		}
	}
	lists, longest := make([][]solver.Cell, len(nodes)), 0
	for i, cell := range nodes {
		for _, dir := range maze.Moves(solver.Clockwise) {
			if maze.Allows(cell, cell.Move(dir)) {
				lists[i] = append(lists[i], cell.Move(dir))
			}
		}
		longest = max(longest, len(lists[i]))
	}
	name := func(cell solver.Cell) string { return strconv.Itoa(slices.Index(nodes, cell)) }
	s := newCanvas(graphWidth+200+longest*rise+figureMargin, max(Height/2, len(nodes)*rise+2*figureMargin), 1.4)
	g := s.newGrid(board.NewGrid(maze), xywh(0, 0, graphWidth, s.Height).Inset(figureMargin), false)
	g.graph(name, sized(font.Bold, max(6, g.pitch/3)))
	for i, list := range lists {
		at := pt(graphWidth+60, s.Height/2+(2*i+1-len(nodes))*rise/2)
		s.write(name(nodes[i]), sized(font.Bold, 44), at, scene.Centre, ink.Text)
		s.symbol(scene.Arrow, solver.Right, at.Add(pt(70, 0)), 36, ink.Muted)
		for j, next := range list {
			r := square(at.Add(pt(150+j*rise, 0)), itemSide)
			s.tile(r, board.Done)
			s.label(name(next), sized(font.Bold, 40), r, ink.Text)
		}
	}
	return s.Scene
}
