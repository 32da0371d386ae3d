package mazefile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mazebook/solver"
)

// tableLine is a cell of pyamaze's table, and a bit for each of its open sides.
type tableLine struct {
	at       int
	row, col uint16
	sides    uint8
}

const (
	east uint8 = 1 << iota
	west
	north
	south
	seen
)

const tableGaps = separators + quotes + "()"

// parseWallTable reads pyamaze's table: under cell,E,W,N,S, each cell counted from 1, with 1 for an open side.
func (f *file) parseWallTable() (*grid, *Error) {
	heading, columns := f.findTableHeading()
	if columns == nil {
		return nil, nil
	}
	var lines []tableLine
	rows, cols := 0, 0
	for line := range (span{text: f.text}).from(heading.end()).lines() {
		if f.isBlank(line.text) || strings.HasPrefix(line.text, "```") {
			continue
		}
		entry, err := f.readTableLine(line, columns)
		if err != nil {
			return nil, err
		}
		lines, rows, cols = append(lines, entry), max(rows, int(entry.row)+1), max(cols, int(entry.col)+1)
	}
	if len(lines) != rows*cols || rows == 0 {
		return nil, f.refuse(nowhere, fmt.Sprintf("the table reaches row %d and column %d, but lists %s", rows, cols, counted(len(lines), "cell")), "list every cell once")
	}
	sides := make([]uint8, len(lines))
	for _, line := range lines {
		index := int(line.row)*cols + int(line.col)
		if sides[index] != 0 {
			return nil, f.refuse(line.at, "this cell is listed twice", "list every cell once")
		}
		sides[index] = line.sides | seen
	}
	g := blankGrid(rows, cols)
	g.fences = make([]solver.Fence, len(sides))
	for _, line := range lines {
		row, col := int(line.row), int(line.col)
		index, right, below := row*cols+col, line.sides&east != 0, line.sides&south != 0
		if col+1 < cols && right != (sides[index+1]&west != 0) || row+1 < rows && below != (sides[index+cols]&north != 0) {
			return nil, f.refuse(line.at, "this cell and its neighbour to the east or south disagree about the wall between them", "open or close it for both")
		}
		if col+1 < cols && !right {
			g.fences[index] |= solver.FenceRight
		}
		if row+1 < rows && !below {
			g.fences[index] |= solver.FenceBelow
		}
	}
	for index, open := range sides {
		if cell := g.cellAt(index); cell.Row == 0 && open&north != 0 || cell.Col == 0 && open&west != 0 ||
			cell.Row == rows-1 && open&south != 0 || cell.Col == cols-1 && open&east != 0 {
			g.gaps = append(g.gaps, cell)
		}
	}
	f.remark("pyamaze's table, whose cell (1, 1) is (0, 0) here")
	return g, nil
}

// findTableHeading returns the heading, and where a line has its row, its column and its four sides.
func (f *file) findTableHeading() (heading span, columns []int) {
	for heading = range (span{text: f.text}).first(1024).lines() {
		names := slices.Collect(fields(strings.Replace(strings.ToUpper(heading.text), "CELL", "CELL CELL", 1), tableGaps))
		cell := slices.Index(names, "CELL")
		columns = []int{cell, cell + 1, slices.Index(names, "E"), slices.Index(names, "W"), slices.Index(names, "N"), slices.Index(names, "S")}
		if slices.Min(columns) >= 0 {
			return heading, columns
		}
	}
	return span{}, nil
}

func (f *file) readTableLine(line span, columns []int) (tableLine, *Error) {
	numbers, at := [6]int{-1, -1, -1, -1, -1, -1}, 0
	for field := range fields(line.text, tableGaps) {
		if i := slices.Index(columns, at); i >= 0 {
			if number, err := strconv.Atoi(plainNumber(field)); err == nil {
				numbers[i] = number
			}
		}
		at++
	}
	cell, sides := numbers[:2], numbers[2:]
	switch {
	case slices.Min(cell) < 1 || slices.Min(sides) < 0 || slices.Max(sides) > 1:
		return tableLine{}, f.refuse(line.at, "this line of the wall table does not give a cell, counted from 1, and 0 or 1 for each side", `write it as "(1, 1)",1,0,0,1`)
	case slices.Max(cell) > solver.MaxSide:
		return tableLine{}, f.tooMany(line.at, "rows or columns")
	}
	entry := tableLine{at: line.at, row: uint16(cell[0] - 1), col: uint16(cell[1] - 1)}
	for i, open := range sides {
		entry.sides |= uint8(open) << i
	}
	return entry, nil
}
