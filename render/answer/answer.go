// Package answer prints a search's result in the formats of `mazebook solve`.
package answer

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"mazebook/render/story"
	"mazebook/solver"
)

// Format is a way to print a result.
type Format uint8

// The formats.
const (
	Text Format = iota
	JSON
	POJ
	Arrows
	Grids
)

var formatNames = []string{Text: "text", JSON: "json", POJ: "poj", Arrows: "arrows", Grids: "grids"}

// UnmarshalText reads a format's name.
func (f *Format) UnmarshalText(name []byte) error {
	at := slices.Index(formatNames, string(name))
	if at < 0 {
		return fmt.Errorf("no format is called %q; there are %s", name, strings.Join(formatNames, ", "))
	}
	*f = Format(at)
	return nil
}

// Write prints the search. If it was cut short, it prints what is known and returns why.
func (f Format) Write(to io.Writer, search story.Search) error {
	p := printer{bufio.NewWriterSize(to, 64<<10), search} // its first error sticks, and Flush reports it
	var err error
	switch {
	case f == Text:
		p.text()
	case f == JSON:
		err = p.json()
	case f == Grids:
		err = p.grids()
	case p.noPath():
		p.WriteString(noPath)
	case f == Arrows:
		p.eachPath(func(path solver.Path) { p.path(path, "->") })
	case f == POJ && search.Complete():
		p.path(search.Path, "\n")
	}
	return errors.Join(err, p.Flush(), search.CutShort())
}

const noPath = "no path\n"

func (p printer) noPath() bool { return p.Path == nil && p.Complete() }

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
