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
	text := span{text: f.text}.trim(separators)
	heading, _, _ := strings.Cut(text.text[:min(len(text.text), 80)], "\n")
	names := slices.Collect(fields(strings.ToUpper(heading), tableGaps))
	if !slices.Equal(slices.Sorted(slices.Values(names)), []string{"CELL", "E", "N", "S", "W"}) || names[0] != "CELL" {
		return nil, nil
	}
	var lines []tableLine
	rows, cols := 0, 0
	for line := range text.from(len(heading)).lines() {
		if f.isBlank(line.text) {
			continue
		}
		entry, err := f.readTableLine(line, names[1:])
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

func (f *file) readTableLine(line span, sides []string) (tableLine, *Error) {
	var numbers [6]int
	count, valid := 0, true
	for field := range fields(line.text, tableGaps) {
		number, err := strconv.Atoi(field)
		if valid = err == nil && count < len(numbers) && (count < 2 && number > 0 || count >= 2 && (number == 0 || number == 1)); !valid {
			break
		}
		numbers[count], count = number, count+1
	}
	switch {
	case !valid || count < len(numbers):
		return tableLine{}, f.refuse(line.at, "this is not a line of the wall table", `write a cell, counted from 1, and 0 or 1 for each side, as in "(1, 1)",1,0,0,1`)
	case max(numbers[0], numbers[1]) > solver.MaxSide:
		return tableLine{}, f.tooMany(line.at, "rows or columns")
	}
	entry := tableLine{at: line.at, row: uint16(numbers[0] - 1), col: uint16(numbers[1] - 1)}
	for i, side := range sides {
		entry.sides |= uint8(numbers[2+i]) << strings.Index("EWNS", side)
	}
	return entry, nil
}
