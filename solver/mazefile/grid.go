package mazefile

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"mazebook/solver"
)

// grid is what a parser finds: a symbol for each cell, with no meaning as yet.
type grid struct {
	rows, cols int
	cells      []byte              // row by row: an ASCII symbol, or 128 and an index into names
	names      []string            // the other symbols
	offset     func(index int) int // of a cell in the text

	fences []solver.Fence // of thin walls
	gaps   []solver.Cell  // the cells at which a thin border is open
	header header
}

func blankGrid(rows, cols int) *grid {
	return &grid{rows: rows, cols: cols, cells: bytes.Repeat([]byte{' '}, rows*cols), offset: func(int) int { return nowhere }}
}

// put reports false if the grid has too many different symbols to take another.
func (g *grid) put(index int, symbol string) bool {
	if len(symbol) == 1 && symbol[0] < utf8.RuneSelf {
		g.cells[index] = symbol[0]
		return true
	}
	at := slices.Index(g.names, symbol)
	if at < 0 {
		at, g.names = len(g.names), append(g.names, symbol)
	}
	g.cells[index] = byte(utf8.RuneSelf + at)
	return at < utf8.RuneSelf
}

func (g *grid) symbol(code byte) string {
	if code < utf8.RuneSelf {
		return string(rune(code))
	}
	return g.names[code-utf8.RuneSelf]
}

// codes is the number of values that a cell may have.
func (g *grid) codes() int { return utf8.RuneSelf + len(g.names) }

func (g *grid) cellAt(index int) solver.Cell {
	return solver.Cell{Row: index / g.cols, Col: index % g.cols}
}

// census counts each symbol. The usual ones come first, so a large maze needs few passes.
func (g *grid) census() census {
	counts, left, order := census{}, len(g.cells), []byte("01#. SG")
	for code := range g.codes() {
		order = append(order, byte(code))
	}
	for _, code := range order {
		if left > 0 && counts[g.symbol(code)] == 0 {
			if n := bytes.Count(g.cells, []byte{code}); n > 0 {
				counts[g.symbol(code)], left = n, left-n
			}
		}
	}
	return counts
}

// find lists, in reading order, the first few cells that hold each of the symbols.
func (g *grid) find(symbols ...string) (indexes []int) {
	const few = 16
	for code := range g.codes() {
		if !slices.Contains(symbols, g.symbol(byte(code))) {
			continue
		}
		for from, n := 0, 0; n < few; n++ {
			at := bytes.IndexByte(g.cells[from:], byte(code))
			if at < 0 {
				break
			}
			indexes, from = append(indexes, from+at), from+at+1
		}
	}
	slices.Sort(indexes)
	return indexes
}

// maze applies the legend. The ends are left in the corners.
func (g *grid) maze(key legend, opt Options) *solver.Maze {
	var isWall [256]bool
	var costs [256]uint8
	for code := range g.codes() {
		m := key.meanings[g.symbol(byte(code))]
		if isWall[code], costs[code] = m == wall, 1; m == open && '1' <= code && code <= '9' {
			costs[code] = uint8(code - '0')
		}
	}
	maze := solver.OpenMaze(g.rows, g.cols)
	maze.Fences, maze.Diagonal = g.fences, opt.Diagonal
	translate(maze.Walls, g.cells, &isWall)
	if opt.Costs {
		maze.Costs = make([]uint8, len(g.cells))
		translate(maze.Costs, g.cells, &costs)
	}
	return maze
}

func translate[T bool | uint8](to []T, codes []byte, table *[256]T) {
	to = to[:len(codes)]
	for i, code := range codes {
		to[i] = table[code]
	}
}
