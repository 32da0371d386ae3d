// Package answer prints a search's result in the formats of `mazebook solve`.
package answer

import (
	"bufio"
	"errors"
	"io"
	"strconv"

	"mazebook/render/story"
	"mazebook/solver"
)

// Write prints the search. If it was cut short, it prints what is known and returns why.
func Write(to io.Writer, search story.Search, format string) error {
	p := printer{bufio.NewWriterSize(to, 64<<10), search} // its first error sticks, and Flush reports it
	var err error
	switch {
	case format == "json":
		err = p.json()
	case format == "text":
		p.text()
	case format == "grids" && !search.Algorithm.Container.HoldsPath():
		p.markGrids()
	case search.Path == nil && search.Complete():
		p.WriteString("no path\n")
	case format == "poj" && search.Complete():
		p.path(search.Path, "\n")
	case format == "arrows":
		p.eachPath(func(path solver.Path) { p.path(path, "->") })
	case format == "grids":
		p.pathGrids()
	}
	return errors.Join(err, p.Flush(), search.CutShort())
}

type printer struct {
	*bufio.Writer
	story.Search
}

// eachPath gives every path found. Of a search cut short it gives only the first few: there may be millions.
func (p printer) eachPath(print func(solver.Path)) {
	switch {
	case p.Algorithm.Promise != solver.EveryPath && p.Path != nil:
		print(p.Path)
	case !p.Complete() || p.Paths <= solver.KeptPaths:
		for _, path := range p.Kept {
			print(path)
		}
	default:
		p.OnPath = func(path solver.Path) bool {
			print(path)
			_, err := p.Write(nil)
			return err == nil
		}
		p.Solve()
	}
}

func (p printer) path(path solver.Path, separator string) {
	for i, cell := range path {
		text := p.AvailableBuffer()
		if i > 0 {
			text = append(text, separator...)
		}
		text = strconv.AppendInt(append(text, '('), int64(cell.Row), 10)
		text = strconv.AppendInt(append(text, ", "...), int64(cell.Col), 10)
		p.Write(append(text, ')'))
	}
	p.WriteByte('\n')
}

func (p printer) grid(symbols []byte) {
	for i, symbol := range symbols {
		p.WriteByte(symbol)
		if (i+1)%p.Maze.Cols == 0 {
			p.WriteByte('\n')
		} else {
			p.WriteByte(' ')
		}
	}
}

// symbols writes the maze with one character for its walls, and another for the rest.
func (p printer) symbols(wall, open byte) []byte {
	symbols := make([]byte, len(p.Maze.Walls))
	for i, isWall := range p.Maze.Walls {
		if symbols[i] = open; isWall {
			symbols[i] = wall
		}
	}
	return symbols
}

func (p printer) pathGrids() {
	separator := ""
	p.eachPath(func(path solver.Path) {
		symbols := p.symbols('0', '0')
		for _, cell := range path {
			symbols[p.Maze.Index(cell)] = '1'
		}
		p.WriteString(separator)
		p.grid(symbols)
		separator = "\n"
	})
}

// markGrids prints the marks after each popped cell has been expanded.
func (p printer) markGrids() {
	separator, expanding := "", false
	for state := range p.Trace(solver.FirstSteps(p.Steps)) {
		if state.Kind == solver.Push {
			continue
		}
		if expanding {
			symbols := p.symbols('1', '0')
			for i, marked := range state.Marks {
				if marked {
					symbols[i] = '2'
				}
			}
			if _, err := p.WriteString(separator); err != nil {
				return
			}
			p.grid(symbols)
			separator = "\n"
		}
		expanding = state.Kind == solver.Pop && (p.Exhaust || state.Cell != p.Maze.Goal)
	}
}
