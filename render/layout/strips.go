package layout

import (
	"slices"

	"mazebook/render/ink"
	"mazebook/render/scene"
	"mazebook/solver"
)

// cellLooks is the look of every cell of a maze, row by row.
type cellLooks struct {
	of     []Look
	sparse bool // its walls are thin lines, not a labyrinth
	strips map[stripsKey][][]byte
}

type stripsKey struct {
	rows, cols int
	lined      bool
}

func plainLooks(maze *solver.Maze, marks []bool) *cellLooks {
	cells, walls := &cellLooks{of: make([]Look, len(maze.Walls)), strips: map[stripsKey][][]byte{}}, 0
	for i, isWall := range maze.Walls {
		if isWall {
			cells.of[i] = LookWall
			walls++
		} else if marks != nil && marks[i] {
			cells.of[i] = LookDone
		}
	}
	cells.sparse = walls < len(maze.Walls)/6
	return cells
}

// strips draws a large maze a row at a time.
func (g grid) strips(cells *cellLooks) {
	key := stripsKey{min(g.maze.Rows, g.bounds.Dy()), min(g.maze.Cols, g.bounds.Dx()), g.pitch >= pitchForLines}
	if cells.strips[key] == nil {
		cells.strips[key] = cells.cut(g.maze, key)
	}
	g.add(scene.Bitmap{Rect: g.bounds, Rows: cells.strips[key]})
}

// cut turns the looks into rows of inks. Where cells share a pixel, the most telling one shows.
func (c *cellLooks) cut(maze *solver.Maze, size stripsKey) [][]byte {
	// A block has no border, so its colours are stronger than a tile's.
	blocks := [...]ink.Ink{ink.Open, ink.Wall, ink.Done, ink.WaitingBlock, ink.AnswerLine, ink.Current, ink.Danger}
	if size.lined {
		blocks[LookAnswer] = ink.Answer
	}
	rank := [256]uint8{0, 1, 2, 3, 4, 5, 6}
	if c.sparse { // thin walls must not vanish under the cells beside them
		rank[LookWall], rank[LookDone] = rank[LookDone], rank[LookWall]
		blocks[LookWall], blocks[LookDone] = blocks[LookDone], blocks[LookWall]
	}
	strips, previous := make([][]byte, size.rows), []Look(nil)
	best, pixels := make([]uint8, maze.Cols), make([]uint8, size.cols)
	for y := range strips {
		rows := c.of[y*maze.Rows/size.rows*maze.Cols : (y+1)*maze.Rows/size.rows*maze.Cols]
		if string(rows) == string(previous) {
			strips[y] = strips[y-1]
			continue
		}
		if previous = rows; len(rows) == len(pixels) { // a cell to a pixel
			for x, look := range rows {
				pixels[x] = uint8(blocks[rank[look]])
			}
			strips[y] = slices.Clone(pixels)
			continue
		}
		clear(best)
		for row := range slices.Chunk(rows, maze.Cols) {
			for col, look := range row[:len(best)] {
				best[col] = max(best[col], rank[look])
			}
		}
		from := 0
		for x := range pixels {
			to := int(uint32((x+1)*maze.Cols) / uint32(size.cols))
			pixels[x], from = uint8(blocks[slices.Max(best[from:to])]), to
		}
		strips[y] = slices.Clone(pixels)
	}
	return strips
}
