package solver

import "iter"

// Grid is the maze as a search sees it. While a step is watched, it notes the neighbours that are turned down.
type Grid struct {
	maze    *Maze
	dirs    []Dir
	offsets []Cell
	bars    []Reason // why each cell can't be entered, with a rim of OffGrid so that no test of bounds is needed
	stride  int

	watching bool
	careful  bool // watching, or among thin walls
	offered  Cell // the neighbour last yielded, if careful
	refused  []Refusal
}

func newGrid(job Job) Grid {
	maze := job.Maze
	g := Grid{maze: maze, dirs: maze.Moves(job.Order), stride: maze.Cols + 2, careful: maze.Fences != nil}
	for _, dir := range g.dirs {
		g.offsets = append(g.offsets, offsets[dir])
	}
	g.bars = make([]Reason, (maze.Rows+2)*g.stride)
	for col := range g.stride {
		g.bars[col], g.bars[len(g.bars)-1-col] = OffGrid, OffGrid
	}
	for row := range maze.Rows {
		walls, bars := maze.Walls[row*maze.Cols:][:maze.Cols], g.bars[(row+1)*g.stride+1:][:maze.Cols]
		for col, wall := range walls {
			var bar Reason
			if wall {
				bar = Wall
			}
			bars[col] = bar
		}
		g.bars[(row+1)*g.stride], g.bars[(row+2)*g.stride-1] = OffGrid, OffGrid
	}
	return g
}

// Around lists a cell's neighbours in the search's order, open or not, but none behind a thin wall.
func (g *Grid) Around(c Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for _, offset := range g.offsets {
			next := Cell{c.Row + offset.Row, c.Col + offset.Col}
			if (!g.careful || g.offer(c, next)) && !yield(next) {
				return
			}
		}
	}
}

// Moves is Around as directions.
func (g *Grid) Moves(c Cell) iter.Seq[Dir] {
	return func(yield func(Dir) bool) {
		for _, dir := range g.dirs {
			if (!g.careful || g.offer(c, c.Move(dir))) && !yield(dir) {
				return
			}
		}
	}
}

func (g *Grid) offer(from, next Cell) bool {
	g.offered = next
	fenced := g.maze.Fenced(from, next)
	if fenced {
		g.refuse(next, Wall)
	}
	return !fenced
}

// Open reports whether a cell, or a neighbour of one, is on the grid and not a wall.
func (g *Grid) Open(cell Cell) bool {
	bar := g.bars[(cell.Row+1)*g.stride+cell.Col+1]
	if g.watching && bar != 0 {
		g.refused = append(g.refused, Refusal{cell, bar})
	}
	return bar == 0
}

// Cost is what it costs to enter an open cell.
func (g *Grid) Cost(cell Cell) int { return g.maze.Cost(cell) }

// Diagonal reports whether there are eight moves.
func (g *Grid) Diagonal() bool { return g.maze.Diagonal }

func (g *Grid) refuse(cell Cell, why Reason) {
	if g.watching {
		g.refused = append(g.refused, Refusal{cell, why})
	}
}
