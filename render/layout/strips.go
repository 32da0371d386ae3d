package layout

import (
	"bytes"
	"slices"

	"mazebook/render/board"
	"mazebook/render/ink"
	"mazebook/render/scene"
	"mazebook/solver"
)

// bitmap draws a large maze as plain blocks.
func (g grid) bitmap() {
	size := g.bounds.Size()
	if g.Maze.Fences == nil {
		g.add(scene.Bitmap{Rect: g.bounds, Rows: g.blocks(min(g.Maze.Rows, size.Y), min(g.Maze.Cols, size.X))})
		return
	}
	// A thin wall needs a pixel beside its cell's.
	rows, cols := min(g.Maze.Rows, (size.Y+1)/2), min(g.Maze.Cols, (size.X+1)/2)
	g.add(scene.Bitmap{Rect: g.bounds, Rows: g.fenced(g.blocks(rows, cols))})
	g.outline(g.bounds, 0, max(1, g.pitch/6), ink.Wall)
}

// blocks turns the roles into rows of inks. Where cells share a block, the most telling one shows.
func (g grid) blocks(rows, cols int) [][]byte {
	// A block has no border, so its colours are stronger than a tile's.
	inks := [256]ink.Ink{ink.Open, ink.Wall, ink.Done, ink.WaitingBlock, ink.AnswerLine, ink.Current, ink.Danger}
	if g.pitch >= pitchForLines {
		inks[board.Answer] = ink.Answer
	}
	rank := [256]uint8{0, 1, 2, 3, 4, 5, 6}
	if g.FewWalls { // they must not vanish under the cells beside them
		rank[board.Wall], rank[board.Done] = rank[board.Done], rank[board.Wall]
		inks[board.Wall], inks[board.Done] = inks[board.Done], inks[board.Wall]
	}
	maze, strips, previous := g.Maze, make([][]byte, rows), []board.Role(nil)
	best, edges := make([]uint8, maze.Cols), make([]int, cols+1)
	for x := range edges {
		edges[x] = x * maze.Cols / cols
	}
	for y := range strips {
		first := y * maze.Rows / rows * maze.Cols
		roles := g.Roles[first : (y+1)*maze.Rows/rows*maze.Cols]
		if maze.Costs == nil && string(roles) == string(previous) {
			strips[y] = strips[y-1]
			continue
		}
		strip := make([]byte, cols)
		if previous, strips[y] = roles, strip; len(roles) == cols { // a cell to a block
			for x, role := range roles {
				strip[x] = byte(inks[rank[role]])
			}
		} else {
			clear(best)
			for row := range slices.Chunk(roles, maze.Cols) {
				for col, role := range row[:len(best)] {
					best[col] = max(best[col], rank[role])
				}
			}
			for x := range strip {
				strip[x] = byte(inks[slices.Max(best[edges[x]:edges[x+1]])])
			}
		}
		if maze.Costs != nil {
			shadeByCost(strip, maze.Costs[first:], edges)
		}
	}
	return strips
}

// shadeByCost lets the dear ground show, outside the visited region and inside it.
func shadeByCost(strip, costs []byte, edges []int) {
	for x, block := range strip {
		switch cost := int(costs[edges[x]]); {
		case ink.Ink(block) == ink.Open:
			strip[x] = byte(groundInk(cost))
		case ink.Ink(block) == ink.Done && cost > 1:
			strip[x] = byte(ink.DoneRough)
		}
	}
}

// fenced spreads blocks over the pixels, with the thin walls along their right and lower edges.
func (g grid) fenced(blocks [][]byte) (pixels [][]byte) {
	maze, size, thickness := g.Maze, g.bounds.Size(), max(1, g.pitch/6)
	wall := bytes.Repeat([]byte{byte(ink.Wall)}, size.X)
	for y, strip := range blocks {
		fences := maze.Fences[y*maze.Rows/len(blocks)*maze.Cols:]
		body, foot := make([]byte, size.X), make([]byte, size.X)
		for x, block := range strip {
			from, to, fence := x*size.X/len(strip), (x+1)*size.X/len(strip), fences[x*maze.Cols/len(strip)]
			for at := from; at < to; at++ {
				body[at], foot[at] = block, block
			}
			if fence&solver.FenceRight != 0 {
				copy(body[to-thickness:to], wall)
				copy(foot[to-thickness:to], wall)
			}
			if fence&solver.FenceBelow != 0 {
				copy(foot[max(0, from-thickness):to], wall)
			}
		}
		for bottom := (y + 1) * size.Y / len(blocks); len(pixels) < bottom; {
			if pixels = append(pixels, body); len(pixels) > bottom-thickness {
				pixels[len(pixels)-1] = foot
			}
		}
	}
	return pixels
}
