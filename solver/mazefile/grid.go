package mazefile

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"mazebook/solver"
)

// readGrid turns the rows into walls, and notes the marks on the way.
func (f *file) readGrid() (*solver.Maze, error) {
	cols, err := f.measure()
	if err != nil {
		return nil, err
	}
	if len(f.rows) > solver.MaxSide {
		return nil, f.tooMany(f.rows[solver.MaxSide].at, "rows")
	}
	if cols > solver.MaxSide {
		return nil, f.tooMany(f.rows[0].at, "columns")
	}
	if err := f.checkProse(cols); err != nil {
		return nil, err
	}
	maze := solver.OpenMaze(len(f.rows), cols)
	for index, row := range f.rows {
		if err := f.readRow(row, index, maze.Walls[index*cols:][:cols]); err != nil {
			return nil, err
		}
	}
	if cols == 0 {
		return nil, f.errorAt(f.rows[0].at, "no maze in the file, only empty rows; fill in their cells")
	}
	return maze, f.checkSize(maze)
}

// measure returns the number of columns.
func (f *file) measure() (int, error) {
	if f.layout.padded {
		return f.measurePadded()
	}
	blanks := 0
	for _, row := range f.rows[1:] {
		blanks += row.blanksBefore
	}
	if blanks > 0 {
		f.remark("skipped " + counted(blanks, "blank line") + " between rows")
	}
	// If the second and third rows agree, it is the first that is wrong.
	if len(f.rows) >= 3 {
		if cols := f.layout.width(f.rows[1]); cols <= solver.MaxSide && cols == f.layout.width(f.rows[2]) {
			return cols, nil
		}
	}
	return f.layout.width(f.rows[0]), nil
}

func (f *file) readRow(row span, index int, walls []bool) error {
	content := f.layout.content(row)
	col, size := f.readPlainCells(content.text, walls)
	for offset, cell := range f.layout.cells(content.text[size:]) {
		at := content.at + size + offset
		switch f.alphabet.meaningOf(cell) {
		case unknown:
			return f.notACell(at, cell)
		case wall:
			if col < len(walls) {
				walls[col] = true
			}
		case startMark:
			f.start.mark(at, solver.Cell{Row: index, Col: col})
		case goalMark:
			f.goal.mark(at, solver.Cell{Row: index, Col: col})
		}
		if col++; col > solver.MaxSide {
			return f.tooMany(at, "columns")
		}
	}
	if f.layout.leadingDelimiters(row) != f.layout.leadingDelimiters(f.rows[0]) {
		return f.errorAt(row.at, "this row and the first begin with different numbers of empty cells; fill in every cell")
	}
	if col != len(walls) && !f.layout.padded {
		return f.errorAt(content.at, fmt.Sprintf("line %d has %s, not %d; make every row the same length",
			f.lineOf(row.at), counted(col, "cell"), len(walls)))
	}
	return nil
}

// readPlainCells is the fast path. It reads walls and open cells for as long as
// they come at a fixed stride, and returns how many, and the bytes they took.
func (f *file) readPlainCells(text string, walls []bool) (count, size int) {
	meanings, delimiter := &f.alphabet.meanings, f.layout.delimiter
	stride := 1
	if f.layout.separated {
		stride = 2
	}
	for ; count < len(walls) && size+1 < len(text); count, size = count+1, size+stride {
		m := meanings[text[size]]
		if !m.isGround() || stride == 2 && (text[size+1] != delimiter || text[size] == ' ') {
			break
		}
		walls[count] = m == wall
	}
	return count, size
}

func (f *file) notACell(at int, cell string) error {
	switch {
	case cell == "":
		return f.errorAt(at, "an empty cell comes before this one; "+f.alphabet.cureFor(cell))
	case !utf8.ValidString(cell):
		return f.errorAt(at, quote(cell)+" is not UTF-8; save the file as UTF-8")
	}
	return f.errorAt(at, fmt.Sprintf("%s at %s is not a cell; %s", quote(cell), f.place(at), f.alphabet.cureFor(cell)))
}

// refuseThinWalls names the commonest kind of maze that has no wall cells.
func (f *file) refuseThinWalls() error {
	strokes := []string{"+-", "-+", "|_", "_|", "__", "─", "│", "━", "═"}
	strokes = slices.DeleteFunc(strokes, func(stroke string) bool { return strings.ContainsAny(stroke, f.wallFlag) })
	for _, row := range f.rows[:min(len(f.rows), 3)] {
		for _, stroke := range strokes {
			if at := strings.Index(row.text, stroke); at >= 0 {
				return f.errorAt(row.at+at, "this is a thin-wall maze, with lines between its cells; "+
					"redraw it with walls as whole cells, or make every character a cell with --wall '+-|'")
			}
		}
	}
	return nil
}
