package deck

import (
	"image"
	"slices"
)

// Table is rows of cells, all of one length. The first row is the head.
type Table [][]Cell

// Cell is a table's entry.
type Cell struct {
	Paragraph
	Tinted bool
}

const (
	tableSize, wrappedTableSize, smallestTableSize = 46, 38, 28
	cellInset                                      = 20 // left and right; above and below it is a quarter of the font's size
)

// grid is a table's measurements.
type grid struct {
	FontSize        int
	Widths, Heights []int
}

// wrapped is 1 if no cell wraps, and less the more that do. That is a way of shrinking too.
func (g grid) wrapped() float64 {
	return float64(len(g.Heights)*(g.FontSize*5/4+g.FontSize/2)) / float64(sum(g.Heights))
}

func sum(lengths []int) (total int) {
	for _, length := range lengths {
		total += length
	}
	return total
}

// cell returns an entry in its style: the head is bold.
func (t Table) cell(row, column int) Cell {
	c := t[row][column]
	if row == 0 {
		c.Paragraph = c.Bolded()
	}
	return c
}

// measure sets the table no wider than width, by wrapping its widest columns.
func (t Table) measure(fontSize, width int) grid {
	g := grid{fontSize, make([]int, len(t[0])), make([]int, len(t))}
	for row := range t {
		for column := range g.Widths {
			g.Widths[column] = max(g.Widths[column], t.cell(row, column).width(fontSize)+2*cellInset+fontSize/2)
		}
	}
	for widest := min(width, slices.Max(g.Widths)); sum(g.Widths) > width && widest > 3*cellInset; widest -= 8 {
		for column := range g.Widths {
			g.Widths[column] = min(g.Widths[column], widest)
		}
	}
	for row := range t {
		for column, w := range g.Widths {
			g.Heights[row] = max(g.Heights[row], t.cell(row, column).lines(fontSize, w-2*cellInset)*fontSize*5/4+fontSize/2)
		}
	}
	return g
}

func (t Table) setting(room image.Point) grid {
	g := t.measure(tableSize, room.X)
	for g.FontSize > 12 && sum(g.Heights) > room.Y || g.FontSize > wrappedTableSize && g.wrapped() < 1 {
		g = t.measure(g.FontSize-2, room.X)
	}
	return g
}

func (t Table) fit(room image.Point) (image.Point, float64) {
	g := t.setting(room)
	return image.Pt(sum(g.Widths), sum(g.Heights)), float64(g.FontSize) / tableSize * g.wrapped()
}

// pages cuts a long table into slidefuls of about one length, each under the head.
func (t Table) pages() (pages []Exhibit) {
	room := exhibitMaster.room.Size()
	heights := t.measure(smallestTableSize, room.X).Heights
	count := (sum(heights[1:])-1)/max(1, room.Y-heights[0]) + 1
	if count <= 1 {
		return []Exhibit{t}
	}
	for rows := range slices.Chunk(t[1:], (len(t)-2)/count+1) {
		pages = append(pages, slices.Concat(t[:1], rows))
	}
	return pages
}
