package page

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"mazebook/render/story"
	"mazebook/solver"
)

// worksheet is a run to work out on paper, or its answer key.
type worksheet struct {
	*view
	Run     *story.Run
	Solved  bool
	OnePage bool // the table stops where the page does
}

func (worksheet) templateName() string { return "worksheet" }

// worksheetLinks leads from a lesson to a worksheet and its key.
type worksheetLinks struct {
	*view
	Links []link
}

func (worksheetLinks) templateName() string { return "worksheet-links" }

func resolveWorksheet(l *lesson, args []string) (element, error) {
	run, err := l.smallRun(args[0])
	if err != nil {
		return nil, err
	}
	links := worksheetLinks{view: l.view}
	for _, sheet := range []struct{ suffix, title string }{{"", "worksheet"}, {"-key", "worksheet.key"}} {
		path, title := l.L.Code+"/worksheets/"+run.ID()+sheet.suffix+".html", l.T(sheet.title, "title", run.Title(l.L))
		if l.site.page(path) == nil {
			v := l.site.newPage(l.L, path)
			v.Title, v.Body, v.key, v.standsAlone = title, worksheet{view: v, Run: run, Solved: sheet.suffix != ""}, run.Key(), true
		}
		links.Links = append(links.Links, link{URL: l.URL(path), Text: title})
	}
	return links, nil
}

// paperGrid is the maze with room to write in, or with the answers.
type paperGrid struct {
	Task string
	Rows [][]paperCell
}

type paperCell struct{ Class, Ends, Cost, Text string }

// paperRow is a row of the trace. Left blank, it is as high as its answer.
type paperRow struct {
	Cells []string
	Lines int
}

// paper is all that a sheet shows.
type paper struct {
	Rules, TableTask string
	Grids            []paperGrid
	Blanks           []story.Blank
	Head             []string
	Rows             []paperRow
	Cols             int
	Side             float64 // of a cell, in millimetres
}

// Lengths on paper, in millimetres. They follow assets/worksheet.css.
const (
	pageWidth, pageHeight = 180, 245 // what fits both A4 and Letter
	axisWidth             = 8
	largestSide           = 9
	smallestSide          = 5
	rowHeight, lineHeight = 5.4, 3.8
	besideRulesAndGrids   = 48 // the title, the captions, the blanks, the table's head and the credit
	rulesLine, rulesWidth = 3.7, 120
)

const exampleRows = 2

// unbrokenCells lets a line break between two cells, but not inside one.
var unbrokenCells = strings.NewReplacer(", (", ", (", ", ", ",\u00a0")

// Paper lays the sheet out.
func (w worksheet) Paper() paper {
	sheet, m := w.L.Worksheet(w.Run), w.Run.Maze
	p := paper{Rules: sheet.Rules, Blanks: sheet.Blanks, Head: sheet.Trace.Head, Cols: m.Cols, TableTask: w.T("worksheet.table")}
	// The grids stand side by side if their cells stay large enough to write in.
	if p.Side = (pageWidth/2 - axisWidth) / float64(m.Cols); p.Side < smallestSide {
		p.Side = (pageWidth - axisWidth) / float64(m.Cols)
	}
	tallest := pageHeight * 0.8
	if w.OnePage {
		tallest = pageWidth/2 - axisWidth
	}
	p.Side = math.Floor(10*min(p.Side, largestSide, tallest/float64(m.Rows))) / 10
	for _, task := range sheet.Grids {
		p.Grids = append(p.Grids, w.grid(task))
	}

	room := pageHeight - besideRulesAndGrids - p.Side*float64(m.Rows) - rulesLine*float64(linesOf(sheet.Rules, rulesWidth))
	for i, cells := range sheet.Trace.Rows {
		row := paperRow{make([]string, len(cells)), rowLines(cells)}
		if room -= rowHeight + lineHeight*float64(row.Lines-1); w.OnePage && room < 0 {
			p.TableTask = w.T("worksheet.part-table", "n", strconv.Itoa(i))
			break
		}
		for j, text := range cells {
			row.Cells[j] = unbrokenCells.Replace(text)
		}
		if !w.Solved && i >= exampleRows {
			clear(row.Cells[1:])
		}
		p.Rows = append(p.Rows, row)
	}
	return p
}

// rowLines is how many lines a row of the trace needs at most, given how many characters each column holds.
func rowLines(cells []string) (lines int) {
	widths := map[int][]int{3: {8, 30, 95}, 4: {8, 14, 36, 62}}[len(cells)]
	for i, text := range cells {
		lines = max(lines, linesOf(text, widths[i]))
	}
	return lines
}

// linesOf counts a Chinese character as two.
func linesOf(text string, perLine int) int {
	length := 0
	for _, r := range text {
		if length++; r > unicode.MaxLatin1 {
			length++
		}
	}
	return (length + perLine - 1) / perLine
}

func (w worksheet) grid(task story.GridTask) paperGrid {
	m := w.Run.Maze
	cells := make([]paperCell, len(m.Walls))
	for i, wall := range m.Walls {
		cell, c := m.CellAt(i), &cells[i]
		var classes []string
		for _, look := range []struct {
			class   string
			applies bool
		}{
			{"wall", wall}, {"ringed", w.Solved && slices.Contains(task.Ringed, cell)},
			{"fence-right", m.Fenced(cell, cell.Move(solver.Right))}, {"fence-below", m.Fenced(cell, cell.Move(solver.Down))},
		} {
			if look.applies {
				classes = append(classes, look.class)
			}
		}
		c.Class = strings.Join(classes, " ")
		if wall {
			c.Text = w.L.Word("legend.any.wall")
		} else if m.Cost(cell) > 1 {
			c.Cost = strconv.Itoa(m.Cost(cell))
		}
		if answer, ok := task.Answers[cell]; ok && w.Solved {
			c.Text = answer
		}
	}
	cells[m.Index(m.Start)].Ends += "S"
	cells[m.Index(m.Goal)].Ends += "G"
	return paperGrid{task.Task, slices.Collect(slices.Chunk(cells, m.Cols))}
}
