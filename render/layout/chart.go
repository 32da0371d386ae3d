package layout

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
)

// Series is one line of a chart. Values[i] belongs to the grid of side i+2.
type Series struct {
	Name   string
	Values []int
	Last   string // the last value, as it is written
}

// ChartSize is the size of every chart.
var ChartSize = pt(figureWidth, 900)

// Chart plots work against the side of an open grid, on a scale where each line is ten times the last.
// The series come highest first.
func Chart(series []Series) *scene.Scene {
	s := newCanvas(ChartSize.X, ChartSize.Y, 1)
	plot := xywh(260, 50, figureWidth-260-420, s.Height-50-100)
	sides, decades := 0, 1
	for _, one := range series {
		sides = max(sides, len(one.Values))
		decades = max(decades, len(strconv.Itoa(one.Values[len(one.Values)-1])))
	}
	at := func(i int, value float64) point {
		return pt(plot.Min.X+30+i*(plot.Dx()-60)/max(1, sides-1), plot.Max.Y-int(math.Log10(value)*float64(plot.Dy())/float64(decades)))
	}
	f := sized(font.Sans, 34)
	for d := range decades + 1 {
		y := at(0, math.Pow10(d)).Y
		s.box(xywh(plot.Min.X, y-1, plot.Dx(), 2), 0, ink.Rule)
		s.write([]string{"1", "10", "100"}[d%3]+strings.Repeat(",000", d/3), f, pt(plot.Min.X-20, y), scene.Right, ink.Muted)
	}
	for i := range sides {
		s.write(fmt.Sprintf("%d×%d", i+2, i+2), f, pt(at(i, 1).X, plot.Max.Y+50), scene.Centre, ink.Muted)
	}
	labelY := 0
	for n, one := range series {
		colour := []ink.Ink{ink.Danger, ink.Current, ink.WaitingEdge}[n%3]
		var previous point
		for i, value := range one.Values {
			p := at(i, float64(value))
			if i > 0 {
				s.line(previous, p, 6, colour)
			}
			s.box(square(p, 22), 11*(1-n%2), colour)
			previous = p
		}
		labelY = max(previous.Y, labelY+46) // lines that end close together must not share a label's room
		x := plot.Max.X + 16
		x += s.write(one.Name, sized(font.Mono, 32), pt(x, labelY), scene.Left, colour) + 16
		s.write(one.Last, sized(font.Bold, 34), pt(x, labelY), scene.Left, colour)
	}
	return s.Scene
}
