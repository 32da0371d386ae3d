package answer

import (
	"bytes"
	"fmt"

	"mazebook/render/story"
	"mazebook/solver"
)

// maxGridBytes is the most that grids may print: a grid for each step grows as the square of the cells.
const maxGridBytes = 16 << 20

// grids prints each path as 1s, or for a search with waiting cells, the marks as 2s.
func (p printer) grids() error {
	showsPaths, grids := p.Algorithm.Container.HoldsPath(), p.Visits
	if showsPaths && p.Complete() {
		grids = p.Paths
	} else if showsPaths {
		grids = len(p.Kept)
	}
	if size := 2 * int64(len(p.Maze.Walls)) * int64(grids); size > maxGridBytes && grids > 1 {
		return fmt.Errorf("--format grids would print about %s grids of %d×%d, or %s MiB, and its limit is %d MiB; use --format arrows or json, or `mazebook draw`",
			story.Thousands(grids), p.Maze.Rows, p.Maze.Cols, story.Thousands(int(size>>20)), maxGridBytes>>20)
	}
	separator := ""
	print := func(symbols []byte) {
		p.WriteString(separator)
		for i, symbol := range symbols {
			gap := byte(' ')
			if (i+1)%p.Maze.Cols == 0 {
				gap = '\n'
			}
			p.Write(append(p.AvailableBuffer(), symbol, gap))
		}
		separator = "\n"
	}
	if showsPaths {
		p.eachPath(func(path solver.Path) { print(p.pathGrid(path)) })
	} else {
		p.eachMarkGrid(print)
	}
	if p.noPath() {
		p.WriteString(separator + noPath)
	}
	return nil
}

func (p printer) pathGrid(path solver.Path) []byte {
	symbols := bytes.Repeat([]byte{'0'}, len(p.Maze.Walls))
	for _, cell := range path {
		symbols[p.Maze.Index(cell)] = '1'
	}
	return symbols
}

// eachMarkGrid gives the walls and marks after each cell that was taken has been expanded.
func (p printer) eachMarkGrid(print func(symbols []byte)) {
	symbols, expanding := make([]byte, len(p.Maze.Walls)), false
	for state := range p.Trace(solver.FirstSteps(p.Steps)) {
		if state.Kind == solver.Push || state.Kind == solver.Cheaper {
			continue
		}
		if expanding {
			for i, wall := range p.Maze.Walls {
				switch symbols[i] = '0'; {
				case wall:
					symbols[i] = '1'
				case state.Marks[i]:
					symbols[i] = '2'
				}
			}
			print(symbols)
		}
		expanding = state.Kind == solver.Pop && (p.Exhaust || state.Cell != p.Maze.Goal)
	}
}
