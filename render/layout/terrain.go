package layout

import (
	"strconv"

	"mazebook/render/board"
	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/solver"
)

// groundInk is the colour of an open cell: the more it costs, the darker.
func groundInk(cost int) ink.Ink {
	switch {
	case cost >= 5:
		return ink.Dear
	case cost >= 2:
		return ink.Rough
	}
	return ink.Open
}

// price writes what a cell costs. A cell that costs more than 1 keeps a patch of its ground, whatever its role.
func (s *canvas) price(cost int, r rect, size int, role board.Role) {
	colour := styles[role].label
	if cost > 1 {
		s.box(r, s.cornerOf(r.Dx()), groundInk(cost))
		colour = ink.Text
	}
	s.label(strconv.Itoa(cost), sized(font.Sans, size), r, colour)
}

// prices puts each cell's cost in its top left corner.
func (g grid) prices() {
	size := min(g.u(28), g.pitch*3/10)
	side := size + 2
	for i, role := range g.Roles {
		cell := g.Maze.CellAt(i)
		cost, corner := g.Maze.Cost(cell), g.tileOf(cell).Min.Add(pt(g.pitch/26, g.pitch/26))
		if isEnd := cell == g.Maze.Start || cell == g.Maze.Goal; isEnd && cost == 1 || role == board.Wall {
			continue
		} else if isEnd {
			corner.Y = g.tileOf(cell).Max.Y - side - g.pitch/26 // S or G has the top corner
		}
		g.price(cost, xywh(corner.X, corner.Y, side*5/6, side), size, role)
	}
}

// fences draws the thin walls, and the border round the maze, one line for each straight stretch.
func (g grid) fences() {
	stroke := max(3, g.pitch/13)
	post := func(row, col int) point { return g.bounds.Min.Add(pt(col*g.pitch, row*g.pitch)) }
	stretches := func(length int, fenced func(int) bool, draw func(from, to int)) {
		for from, at := 0, 0; at <= length; at++ {
			if at < length && fenced(at) {
				continue
			}
			if at > from {
				draw(from, at)
			}
			from = at + 1
		}
	}
	maze := g.Maze
	for row := range maze.Rows + 1 {
		stretches(maze.Cols, func(col int) bool {
			return row%maze.Rows == 0 || maze.Fenced(solver.Cell{Row: row - 1, Col: col}, solver.Cell{Row: row, Col: col})
		}, func(from, to int) { g.line(post(row, from), post(row, to), stroke, ink.Wall) })
	}
	for col := range maze.Cols + 1 {
		stretches(maze.Rows, func(row int) bool {
			return col%maze.Cols == 0 || maze.Fenced(solver.Cell{Row: row, Col: col - 1}, solver.Cell{Row: row, Col: col})
		}, func(from, to int) { g.line(post(from, col), post(to, col), stroke, ink.Wall) })
	}
}
