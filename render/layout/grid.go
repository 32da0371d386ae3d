package layout

import (
	"slices"
	"strconv"

	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
	"mazebook/solver"
)

// As cells shrink, a maze drops detail. These are the least pixels a cell needs for each kind.
const (
	pitchForCorners = 76 // S and G in a corner, beside the cell's own label
	pitchForSigns   = 40 // parent arrows, refusals
	pitchForTiles   = 26 // borders and labels; below it, a cell is a plain block
	pitchForLines   = 8  // a path as a line through the cells
)

// grid is a maze's place in a scene.
type grid struct {
	*canvas
	maze   *solver.Maze
	bounds rect
	pitch  int // whole pixels a cell; 0 if a cell has less than one
}

// newGrid fits the maze into area, leaving room for the axes if it is to have them.
func (s *canvas) newGrid(maze *solver.Maze, area rect, axes bool) grid {
	if axes {
		area.Min = area.Min.Add(pt(s.u(22)+s.font(font.Sans, 28).Width(strconv.Itoa(maze.Rows-1)), s.u(44)))
		area.Max = area.Max.Sub(pt(s.u(14), s.u(14))) // for signs on the outer edge
	}
	exact := min(float64(area.Dx())/float64(maze.Cols), float64(area.Dy())/float64(maze.Rows), float64(s.u(150)))
	pitch := int(exact)
	size := pt(maze.Cols*pitch, maze.Rows*pitch)
	if pitch < pitchForLines {
		if pitch < 3 { // whole pixels would waste up to half the room
			size = pt(int(float64(maze.Cols)*exact), int(float64(maze.Rows)*exact))
		}
		thinnest := min(s.u(48), area.Dx(), area.Dy()) // a corridor is stretched so that it shows
		size = pt(max(size.X, thinnest), max(size.Y, thinnest))
	}
	corner := centre(area).Sub(size.Div(2))
	g := grid{s, maze, rect{Min: corner, Max: corner.Add(size)}, pitch}
	if axes {
		g.axes()
	}
	return g
}

func (g grid) middleOf(cell solver.Cell) point {
	size := g.bounds.Size()
	return g.bounds.Min.Add(pt((2*cell.Col+1)*size.X/(2*g.maze.Cols), (2*cell.Row+1)*size.Y/(2*g.maze.Rows)))
}

func (g grid) tileOf(cell solver.Cell) rect {
	gap := max(1, g.pitch/18)
	return xywh(g.bounds.Min.X+cell.Col*g.pitch+gap/2, g.bounds.Min.Y+cell.Row*g.pitch+gap/2, g.pitch-gap, g.pitch-gap)
}

// between is the middle of the border that two neighbours share.
func (g grid) between(a, b solver.Cell) point {
	return centre(g.tileOf(a)).Add(centre(g.tileOf(b))).Div(2)
}

func (g grid) axes() {
	f := g.font(font.Sans, 28)
	every := func(count, pixels, room int) int {
		for _, step := range []int{1, 2, 5, 10, 20, 50, 100, 200, 500, 1000} {
			if step*pixels >= room*count {
				return step
			}
		}
		return solver.MaxSide
	}
	widest := f.Width(strconv.Itoa(g.maze.Cols - 1))
	for col := 0; col < g.maze.Cols; col += every(g.maze.Cols, g.bounds.Dx(), widest+f.Size*2/3) {
		g.write(strconv.Itoa(col), f, pt(g.middleOf(solver.Cell{Col: col}).X, g.bounds.Min.Y-g.u(27)), scene.Centre, ink.Muted)
	}
	for row := 0; row < g.maze.Rows; row += every(g.maze.Rows, g.bounds.Dy(), f.Size*4/3) {
		g.write(strconv.Itoa(row), f, pt(g.bounds.Min.X-g.u(18), g.middleOf(solver.Cell{Row: row}).Y), scene.Right, ink.Muted)
	}
}

// ground draws every cell in its look.
func (g grid) ground(cells *cellLooks) {
	if g.pitch < pitchForTiles {
		g.strips(cells)
		return
	}
	for i, look := range cells.of {
		g.tile(g.tileOf(g.maze.CellAt(i)), look)
	}
}

// route joins the cells with a line, one stroke for each straight run.
func (g grid) route(path []solver.Spot, colour ink.Ink) {
	stroke, place := max(4, g.pitch/9&^1), g.middleOf
	if g.pitch >= pitchForTiles {
		place = func(cell solver.Cell) point { return centre(g.tileOf(cell)) }
	} else if g.pitch < pitchForLines && (g.pitch >= stroke || len(path) > 8*(g.maze.Rows+g.maze.Cols)) {
		return // a line helps to find a thin path, but would turn one that fills the maze into a blot
	}
	for from, i := 0, 1; i < len(path); i++ {
		corner := path[from].Cell()
		if next := path[min(i+1, len(path)-1)].Cell(); i == len(path)-1 || next.Row != corner.Row && next.Col != corner.Col {
			g.line(place(corner), place(path[i].Cell()), stroke, colour)
			from = i
		}
	}
}

// number writes in a cell. On the answer it sits on a disc, clear of the line.
func (g grid) number(cell solver.Cell, value string, look Look) {
	tile, colour := g.tileOf(cell), styles[look].label
	room := tile.Inset(g.pitch / 10)
	if look == LookAnswer {
		side := g.pitch / 2
		if g.pitch < pitchForCorners {
			side = g.pitch * 3 / 4
		}
		g.disc(centre(tile), side, ink.AnswerLine)
		room, colour = square(centre(tile), side*4/5), ink.Paper
	}
	g.label(value, sized(font.Bold, max(g.pitch*9/25, min(g.pitch/2, 28))), room, colour)
}

// labelled reports whether the cell's middle is free for a label of its own.
func (g grid) labelled(cell solver.Cell) bool {
	return g.pitch >= pitchForCorners || g.pitch >= pitchForTiles && cell != g.maze.Start && cell != g.maze.Goal
}

// ends marks the start and the goal.
func (g grid) ends(cells *cellLooks) {
	letters := map[solver.Cell]string{g.maze.Start: "S"}
	letters[g.maze.Goal] += "G"
	for _, cell := range slices.Compact([]solver.Cell{g.maze.Start, g.maze.Goal}) {
		if g.pitch >= pitchForCorners {
			f := sized(font.Bold, min(g.u(28), max(28, g.pitch/4)))
			g.write(letters[cell], f, g.tileOf(cell).Min.Add(pt(g.pitch/11, g.pitch/5)), scene.Left, endInk(cells.of[g.maze.Index(cell)]))
			continue
		}
		at, side := g.middleOf(cell), max(g.pitch*3/4, g.u(24))
		g.disc(at, side+4, ink.Paper)
		g.disc(at, side, ink.Text)
		g.label(letters[cell], sized(font.Bold, side*7/10), square(at, side*4/5), ink.Paper)
	}
}

func endInk(look Look) ink.Ink {
	if look == LookCurrent {
		return ink.Paper
	}
	return ink.Text
}
