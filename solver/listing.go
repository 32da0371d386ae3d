package solver

import (
	"embed"
	"io/fs"
	"path"
	"runtime"
	"strings"
)

// Source is the text of the files that hold listings, as compiled.
//
//go:embed maze.go stack_dfs.go path_dfs.go recursive_dfs.go backtrack.go bfs.go bfs_dirs.go walk_back.go ring.go digits.go
var Source embed.FS

// Line is a line of a source file.
type Line struct {
	File   string // without its folder
	Number int
}

func linesOf(calls []uintptr) []Line {
	lines := make([]Line, len(calls))
	for i := range calls {
		frame, _ := runtime.CallersFrames(calls[i : i+1]).Next()
		lines[i] = Line{path.Base(frame.File), frame.Line}
	}
	return lines
}

// Listing is the text between "// listing: NAME" and "// end listing", indented by two spaces a level.
type Listing struct {
	Name  string
	First Line
	Text  []string
}

// Row returns the line's index in Text, if the listing holds it.
func (l *Listing) Row(line Line) (row int, ok bool) {
	row = line.Number - l.First.Number
	return row, line.File == l.First.File && row >= 0 && row < len(l.Text)
}

// CutListings returns the listings in the Go files of source.
func CutListings(source embed.FS) []*Listing {
	var listings []*Listing
	files, _ := fs.Glob(source, "*.go") // an embedded folder can't fail to read
	for _, file := range files {
		text, _ := source.ReadFile(file)
		var open *Listing
		var margin string
		for i, line := range strings.Split(string(text), "\n") {
			line = strings.TrimSuffix(line, "\r")
			indent, name, starts := strings.Cut(line, "// listing: ")
			switch {
			case starts:
				open, margin = &Listing{Name: name, First: Line{file, i + 2}}, indent
			case open == nil:
			case strings.HasSuffix(line, "// end listing"):
				if last := len(open.Text) - 1; open.Text[last] == "" {
					open.Text = open.Text[:last]
				}
				listings, open = append(listings, open), nil
			case line == "" && len(open.Text) == 0:
				open.First.Number++
			default:
				open.Text = append(open.Text, strings.ReplaceAll(strings.TrimPrefix(line, margin), "\t", "  "))
			}
		}
	}
	return listings
}
