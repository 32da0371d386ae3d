package mazefile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"mazebook/solver"
)

// readGrid turns the rows into walls, and notes the marks on the way.
func (f *file) readGrid() (*solver.Maze, error) {
	measure := f.measure
	if f.padded {
		measure = f.measurePadded
	}
	cols, err := measure()
	switch {
	case err != nil:
		return nil, err
	case len(f.rows) > solver.MaxSide:
		return nil, f.tooMany(f.rows[solver.MaxSide].at, "rows")
	case cols > solver.MaxSide:
		return nil, f.tooMany(f.rows[0].at, "columns")
	case cols == 0:
		return nil, f.errorAt(f.rows[0].at, "the rows are empty; fill in their cells")
	}
	for _, line := range f.prose {
		if err := f.refuseLostRow(line, cols); err != nil {
			return nil, err
		}
	}
	maze := solver.OpenMaze(len(f.rows), cols)
	f.startCosts(maze)
	for index, row := range f.rows {
		if col := 0; f.opt.Costs {
			for _, cell := range f.cells(row) {
				if col < cols && len(cell) == 1 && only(cell, "123456789") {
					maze.Costs[index*cols+col] = cell[0] - '0'
				}
				col++
			}
		}
		if err := f.readRow(row, index, maze.Walls[index*cols:][:cols]); err != nil {
			return nil, err
		}
	}
	if f.padded {
		return maze, f.checkSize(maze)
	}
	return maze, cmp.Or(f.checkMargins(), f.checkSize(maze), f.checkBlankLines(cols))
}

// measure returns the number of columns. If the second and third rows agree,
// it is the first that is wrong.
func (f *file) measure() (int, error) {
	if len(f.rows) >= 3 && f.width(f.rows[1]) == f.width(f.rows[2]) {
		return f.width(f.rows[1]), nil
	}
	return f.width(f.rows[0]), nil
}

func (f *file) readRow(row span, index int, walls []bool) error {
	if f.readPlainRow(f.content(row).text, walls) {
		return nil
	}
	col := 0
	for at, cell := range f.cells(row) {
		switch m := f.meaningOf(cell); {
		case m == unknown:
			return f.notACell(at, cell)
		case col == solver.MaxSide:
			return f.tooMany(at, "columns")
		case m == startMark:
			f.start.add(claim{at: at, cell: solver.Cell{Row: index, Col: col}})
		case m == goalMark:
			f.goal.add(claim{at: at, cell: solver.Cell{Row: index, Col: col}})
		case col < len(walls):
			walls[col] = m == wall
		}
		col++
	}
	if col != len(walls) && !f.padded {
		return f.errorAt(f.content(row).at, fmt.Sprintf("line %d has %s, not %d; make every row the same length",
			f.lineOf(row.at), counted(col, "cell"), len(walls)))
	}
	return nil
}

// readPlainRow reads, four times as fast, the usual row of a large maze: just walls and
// open cells of one byte each, one delimiter apart. It reports whether the row was such.
func (f *file) readPlainRow(text string, walls []bool) bool {
	if f.padded || f.delimiter == 0 || len(text) != 2*len(walls)-1 {
		return false
	}
	for col := range walls {
		m := f.meanings[text[2*col]]
		if walls[col] = m == wall; m-open > wall-open || col > 0 && text[2*col-1] != f.delimiter {
			clear(walls)
			return false
		}
	}
	return true
}

func (f *file) notACell(at int, cell string) error {
	opening := "."
	if f.numbers {
		opening = without("01", f.walls)
	}
	cure := fmt.Sprintf("write %s for a wall and %.1q for an open cell", quote(f.walls), opening)
	switch {
	case cell == "":
		return f.errorAt(at, "an empty cell comes before this one; "+cure)
	case !utf8.ValidString(cell):
		return f.errorAt(at, quote(cell)+" is not UTF-8; save the file as UTF-8")
	case utf8.RuneCountInString(cell) == 1:
		cure += ", or name every wall symbol with --wall"
	}
	return f.errorAt(at, fmt.Sprintf("%s at %s is not a cell; %s", quote(cell), f.place(at), cure))
}

// checkMargins lets empty fields stand around the grid only as whole columns.
func (f *file) checkMargins() error {
	marks, left, right := ",;", 0, len(f.text)
	if f.delimiter != 0 {
		marks = without(string(f.delimiter), " ")
	}
	for i, row := range f.rows {
		content := f.content(row)
		empty := countSymbols([]span{row.slice(0, content.at-row.at)}, marks)
		if i > 0 && empty != left {
			return f.errorAt(row.at, "this row and the first begin with different numbers of empty cells; fill in every cell")
		}
		left, right = empty, min(right, countSymbols([]span{row.from(content.end() - row.at)}, marks))
	}
	if f.delimiter == '|' || f.code != nil { // a table's frame, or a list's commas
		return nil
	}
	if left > 0 {
		f.remark("dropped " + counted(left, "empty column") + " on the left")
	}
	if right > 0 {
		f.remark("dropped " + counted(right, "empty column") + " on the right")
	}
	return nil
}

// checkBlankLines tells even spacing from wider gaps, which cut the rows into
// blocks. Blocks of one size are more likely several mazes than one.
func (f *file) checkBlankLines(cols int) error {
	if len(f.rows) == 1 {
		return nil
	}
	spacing := slices.MinFunc(f.rows[1:], func(a, b span) int { return a.blanksBefore - b.blanksBefore }).blanksBefore
	heights := []int{1}
	for _, row := range f.rows[1:] {
		if row.blanksBefore > spacing {
			heights = append(heights, 0)
		}
		heights[len(heights)-1]++
	}
	height := heights[0]
	switch {
	case len(heights) > 1 && f.size.rows == 0 && slices.Min(heights) == slices.Max(heights) && (height > 2 || height == 2 && cols == 2):
		return f.errorAt(f.rows[height].at, fmt.Sprintf("blank lines divide the rows into %d grids of %d×%d, which could be separate mazes; "+
			"keep one, or delete the blank lines to join them", len(heights), height, cols))
	case len(heights) > 1:
		f.remark(fmt.Sprintf("joined %d blocks of rows into one maze, across blank lines (the first above line %d)",
			len(heights), f.lineOf(f.rows[height].at)))
	case spacing > 0:
		f.remark("skipped " + counted(spacing*(len(f.rows)-1), "blank line") + " between rows")
	}
	return nil
}

// refuseLostRow stops at a dropped line that is more likely a row with a typo.
func (f *file) refuseLostRow(line span, cols int) error {
	if from := strings.LastIndexAny(line.text, quotes) + 1; strings.Contains(line.text[:from], "=") {
		if rest := line.from(from).trim(separators); rest.text != "" && only(rest.text, cellSymbols+separators+f.walls) {
			return f.errorAt(line.at+from, "a row begins on the line that opens the string; move it to a line of its own")
		}
	}
	var cells, ground, strays, run, groundInRun int
	stray, holdsRow := line, false
	for at, cell := range f.cells(line) {
		m := f.meaningOf(cell)
		cells, run = cells+1, run+1
		// The line may hold the file's only walls.
		if cell != " " && (m == open || m == wall) || !f.numbers && len(cell) == 1 && only(cell, groundSymbols) {
			ground, groundInRun = ground+1, groundInRun+1
		}
		if m == unknown {
			if strays++; strays == 1 {
				stray = span{at: at, text: cell}
			}
		}
		if m == unknown || cell == " " || cell == "-" && f.delimiter == 0 { // titles have spaces and dashes too
			run, groundInRun = 0, 0
		}
		holdsRow = holdsRow || groundInRun > 1 && run >= max(cols, 3)
	}
	sameWidth := cells == cols && (f.delimiter == 0 || strings.IndexByte(f.content(line).text, f.delimiter) >= 0)
	mostlyCells := 4*ground > 3*cells || sameWidth && 2*ground >= cells || f.delimiter != 0 && ground > 1 && 2*strays < cells
	oneSlip := f.padded && strays == 1 && ground > 0 && len(stray.text) > 1
	if strays > 0 && (mostlyCells || holdsRow || oneSlip) || strays == 0 && sameWidth && ground > 0 && !only(line.text, "- ") {
		return f.notACell(stray.at, stray.text)
	}
	return nil
}
