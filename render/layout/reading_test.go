package layout_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"mazebook/render/ink"
	"mazebook/render/layout"
	"mazebook/render/scene"
	"mazebook/solver"
)

// reading is what a person sees on a slide of one search. It is worked out from the scene's shapes and their places alone.
type reading struct {
	fills   map[solver.Cell]ink.Ink
	labels  map[solver.Cell]string
	arrows  map[solver.Cell]solver.Cell // from a cell to the one that it points at
	crosses []image.Point               // in 200ths of a cell, from the middle of the top left cell
	entries []string                    // of the container, from its bottom or left
	listing []string                    // each line behind "  ", "* " if it is lit, or "> " if the pointer is on it
	caption string
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func read(picture *scene.Scene, maze *solver.Maze) reading {
	r := reading{fills: map[solver.Cell]ink.Ink{}, labels: map[solver.Cell]string{}, arrows: map[solver.Cell]solver.Cell{}}
	r.readMaze(picture.Named(layout.MazeGroup)[0], maze)
	r.readContainer(picture.Named(layout.ContainerGroup)[0])
	r.readListing(picture.Named(layout.ListingGroup)[0])
	for _, paragraph := range picture.Named(layout.CaptionGroup)[0].Items[0].(scene.Text).Paragraphs {
		r.caption = strings.TrimSpace(r.caption + " " + paragraph.String())
	}
	return r
}

func (r *reading) readMaze(group scene.Group, maze *solver.Maze) {
	pitch, crossed := float64(group.Area.Dx())/float64(maze.Cols), false
	for _, item := range group.Items {
		at := middle(item.Bounds()).Sub(group.Area.Min)
		x, y := float64(at.X)/pitch-0.5, float64(at.Y)/pitch-0.5
		nearest := func(x, y float64) solver.Cell { return solver.Cell{Row: int(math.Round(y)), Col: int(math.Round(x))} }
		cell := nearest(x, y)
		central := maze.Inside(cell) && math.Hypot(x-float64(cell.Col), y-float64(cell.Row)) < 0.15
		switch item := item.(type) {
		case scene.Box:
			if _, filled := r.fills[cell]; central && !filled {
				r.fills[cell] = item.Ink
			}
			crossed = item.Ink == ink.Danger // the disc under the next symbol
		case scene.Text:
			if central {
				r.labels[cell] = item.Paragraphs[0].String()
			}
		case scene.Path:
			sin, cos := math.Sincos(float64(item.Turn) * math.Pi / 180)
			if dx, dy := math.Round(cos)/2, math.Round(sin)/2; item.Figure == scene.Arrow && !crossed {
				r.arrows[nearest(x-dx, y-dy)] = nearest(x+dx, y+dy)
			} else if item.Figure == scene.Cross && float64(item.Rect.Dx()) < pitch/7 { // the verdict's is larger
				r.crosses = append(r.crosses, image.Pt(int(math.Round(200*x)), int(math.Round(200*y))))
			}
		}
	}
}

func (r *reading) readContainer(group scene.Group) {
	var texts []scene.Text
	for _, item := range group.Items {
		if text, ok := item.(scene.Text); ok && strings.ContainsAny(text.Paragraphs[0].String(), "(+") && !strings.HasSuffix(text.Paragraphs[0].String(), "()") {
			texts = append(texts, text)
		}
	}
	slices.SortFunc(texts, func(a, b scene.Text) int {
		d := middle(a.Rect).Sub(middle(b.Rect))
		if max(d.X, -d.X) > 60 {
			return d.X
		}
		return -d.Y
	})
	for _, text := range texts {
		r.entries = append(r.entries, text.Paragraphs[0].String())
	}
}

func (r *reading) readListing(group scene.Group) {
	text := group.Items[len(group.Items)-1].(scene.Text)
	for row, paragraph := range text.Paragraphs {
		mark, y := "  ", text.Rect.Min.Y+int((float64(row)+0.5)*paragraph.Leading)
		for _, item := range group.Items {
			if bounds := item.Bounds(); bounds.Min.Y > y || y >= bounds.Max.Y {
				continue
			}
			if box, ok := item.(scene.Box); ok && box.Ink == ink.Highlight {
				mark = "* "
			} else if _, ok := item.(scene.Path); ok {
				mark = "> "
			}
		}
		r.listing = append(r.listing, mark+paragraph.String())
	}
}

func (r reading) text(maze *solver.Maze) string {
	var all strings.Builder
	for i := range maze.Walls {
		cell, arrow := maze.CellAt(i), ""
		if parent, has := r.arrows[cell]; has {
			arrow = cell.DirTo(parent).Arrow()
		}
		fmt.Fprintf(&all, "%-16s", strings.Join(strings.Fields(r.fills[cell].String()+" "+r.labels[cell]+arrow), " "))
		if cell.Col == maze.Cols-1 {
			all.WriteString("|\n")
		}
	}
	all.WriteString("crosses at row, column:")
	for _, at := range r.crosses {
		fmt.Fprintf(&all, " (%.1f, %.1f)", float64(at.Y)/200, float64(at.X)/200)
	}
	return all.String() + "\ncontainer: " + strings.Join(r.entries, " ") + "\n" + strings.Join(r.listing, "\n") + "\n" + r.caption + "\n"
}
