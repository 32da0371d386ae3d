package layout

import (
	"strconv"

	"mazebook/render/board"
	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
	"mazebook/solver"
)

// As cells shrink, a maze drops detail. These are the least pixels a cell needs for each kind.
const (
	pitchForPrices = 56 // a cost in the corner, and a sum of two numbers
	pitchForSigns  = 40 // parent arrows, refusals
	pitchForTiles  = 26 // borders and labels; below it, a cell is a plain block
	pitchForLines  = 8  // a path as a line through the cells
)

// grid is a maze's place in a scene.
type grid struct {
	*canvas
	*board.Grid
	bounds rect
	pitch  int // whole pixels a cell; 0 if a cell has less than one
}

// newGrid fits the maze into area, leaving room for the axes if it is to have them.
func (s *canvas) newGrid(content *board.Grid, area rect, axes bool) grid {
	maze := content.Maze
	if axes {
		area.Min = area.Min.Add(pt(s.u(22)+s.font(font.Sans, 28).Width(strconv.Itoa(maze.Rows-1)), s.u(44)))
		area.Max = area.Max.Sub(pt(s.u(14), s.u(14))) // for signs on the outer edge
	}
	exact := min(float64(area.Dx())/float64(maze.Cols), float64(area.Dy())/float64(maze.Rows), float64(s.largestCell))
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
	g := grid{s, content, rect{Min: corner, Max: corner.Add(size)}, pitch}
	if axes {
		g.axes()
	}
	return g
}

func (g grid) middleOf(cell solver.Cell) point {
	size := g.bounds.Size()
	return g.bounds.Min.Add(pt((2*cell.Col+1)*size.X/(2*g.Maze.Cols), (2*cell.Row+1)*size.Y/(2*g.Maze.Rows)))
}

func (g grid) tileOf(cell solver.Cell) rect {
	gap := max(1, g.pitch/18)
	if g.Maze.Fences != nil {
		gap = g.pitch / 8 // the walls stand clear of the cells
	}
	return xywh(g.bounds.Min.X+cell.Col*g.pitch+gap/2, g.bounds.Min.Y+cell.Row*g.pitch+gap/2, g.pitch-gap, g.pitch-gap)
}

// hasCorners reports whether S and G fit in a corner, beside the cell's own label.
func (g grid) hasCorners() bool { return g.tileOf(solver.Cell{}).Dx() >= 72 }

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
	widest := f.Width(strconv.Itoa(g.Maze.Cols - 1))
	for col := 0; col < g.Maze.Cols; col += every(g.Maze.Cols, g.bounds.Dx(), widest+f.Size*2/3) {
		g.write(strconv.Itoa(col), f, pt(g.middleOf(solver.Cell{Col: col}).X, g.bounds.Min.Y-g.u(27)), scene.Centre, ink.Muted)
	}
	for row := 0; row < g.Maze.Rows; row += every(g.Maze.Rows, g.bounds.Dy(), f.Size*4/3) {
		g.write(strconv.Itoa(row), f, pt(g.bounds.Min.X-g.u(18), g.middleOf(solver.Cell{Row: row}).Y), scene.Right, ink.Muted)
	}
}

// ground draws every cell in its role, with its cost and its thin walls.
func (g grid) ground() {
	if g.pitch < pitchForTiles {
		g.bitmap()
		return
	}
	for i, role := range g.Roles {
		cell := g.Maze.CellAt(i)
		switch tile, cost := g.tileOf(cell), g.Maze.Cost(cell); {
		case role == board.Open:
			g.box(tile, g.cornerOf(tile.Dx()), groundInk(cost))
		case role == board.Done && cost > 1 && g.pitch < pitchForPrices:
			g.box(tile, g.cornerOf(tile.Dx()), ink.DoneRough)
		default:
			g.tile(tile, role)
		}
	}
	if g.Maze.Costs != nil && g.pitch >= pitchForPrices {
		g.prices()
	}
	if g.Maze.Fences != nil {
		g.fences()
	}
}

// route joins the cells with a line, one stroke for each straight run.
func (g grid) route() {
	path, stroke, place := g.Route, max(4, g.pitch/9&^1), g.middleOf
	if g.pitch >= pitchForTiles {
		place = func(cell solver.Cell) point { return centre(g.tileOf(cell)) }
	} else if g.pitch < pitchForLines && (g.RouteRole != board.Answer || g.pitch >= stroke || len(path) > 8*(g.Maze.Rows+g.Maze.Cols)) {
		return // a line helps to find a thin path, but would turn one that fills the maze into a blot
	}
	if g.Maze.Fences != nil && g.pitch < pitchForTiles {
		stroke = min(stroke, max(2, g.pitch/3))
	}
	heading := func(i int) solver.Dir { return path[i-1].Cell().DirTo(path[i].Cell()) }
	for from, i := 0, 1; i < len(path); i++ {
		if i == len(path)-1 || heading(i+1) != heading(i) {
			g.line(place(path[from].Cell()), place(path[i].Cell()), stroke, styles[g.RouteRole].line)
			from = i
		}
	}
}
