package mazefile

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"mazebook/solver"
)

// drawing is a maze of thin walls: posts of + or o, with dashes and bars between them.
type drawing struct {
	*file
	*grid
	lines  []span
	posts  []int // the columns of text at which walls meet
	height int   // the lines from one row of posts to the next
}

// parseDrawing reads thin walls, unless the flags make cells of their characters.
func (f *file) parseDrawing() (*grid, *Error) {
	if strings.ContainsAny(f.opt.Wall, "+-|") || strings.IndexByte(f.text, '|') < 0 {
		return nil, nil
	}
	d := drawing{file: f}
	if err := d.findLines(); err != nil || d.lines == nil {
		return nil, err
	}
	if err := d.measure(); err != nil {
		return nil, err
	}
	d.grid = blankGrid((len(d.lines)-1)/d.height, len(d.posts)-1)
	d.fences = make([]solver.Fence, len(d.cells))
	d.offset = func(index int) int {
		cell := d.cellAt(index)
		return d.piece(cell.Row*d.height+1, d.posts[cell.Col]+1, d.posts[cell.Col+1]).at
	}
	for index := range d.cells {
		if err := d.readCell(index); err != nil {
			return nil, err
		}
	}
	if d.isTable() {
		return nil, nil
	}
	f.assumeDropped(f.around)
	return d.grid, nil
}

// isTable holds if the lines only rule off a grid's cells: none is missing, and the cells say which are walls.
// With --wall "#" and no symbol for an open cell, the walls are of both kinds.
func (d *drawing) isTable() bool {
	for index, fence := range d.fences {
		cell := d.cellAt(index)
		if cell.Col+1 < d.cols && fence&solver.FenceRight == 0 || cell.Row+1 < d.rows && fence&solver.FenceBelow == 0 {
			return false
		}
	}
	return bytes.ContainsAny(d.cells, "0.") || bytes.Contains(d.cells, []byte("#")) && d.opt.Wall != "#"
}

// hasPosts reports whether a line holds a wall between two posts, and nothing that a title would.
func hasPosts(line string) bool {
	line = strings.TrimSpace(line)
	return len(line) > 2 && strings.ContainsAny(line[:1], "+o") && strings.Contains(line, "-") &&
		strings.Count(line, line[:1]) > 1 && len(without(line, line[:1]+"- ")) <= 2
}

// findLines takes the lines from the first row of posts to the last, and sets the text around them aside.
func (d *drawing) findLines() *Error {
	var lines []span
	for line := range (span{text: d.text}).lines() {
		if len(lines) == maxSpans {
			break
		}
		lines = append(lines, line)
	}
	isEdge := func(line span) bool { return hasPosts(line.text) }
	first, last := slices.IndexFunc(lines, isEdge), len(lines)-1
	if first < 0 || first == last || !slices.ContainsFunc(lines[first+1:min(first+4, last+1)], func(line span) bool { return strings.Contains(line.text, "|") }) {
		return nil
	}
	if len(lines) == maxSpans {
		return d.tooMany(lines[last].at, "rows")
	}
	for !isEdge(lines[last]) {
		last--
	}
	for _, line := range slices.Concat(lines[:first], lines[last+1:]) {
		switch text := strings.TrimSpace(line.text); {
		case strings.Contains(text, "|") && !isText(text, "") || strings.HasPrefix(text, "+"):
			return d.crooked(line.at, "this line lies outside the top and bottom walls")
		case text != "" && !strings.HasPrefix(text, "```"):
			d.around = append(d.around, line)
		}
	}
	d.lines = lines[first : last+1]
	return nil
}

// measure finds the lattice. A post may be left out where no walls meet.
func (d *drawing) measure() *Error {
	post := strings.TrimSpace(d.lines[0].text)[0]
	isPost := map[int]bool{}
	for y, line := range d.lines {
		if bitsOf(line.text) >= utf8.RuneSelf {
			at := strings.IndexFunc(line.text, func(r rune) bool { return r >= utf8.RuneSelf })
			return d.crooked(line.at+at, "this character may be wider than the others")
		}
		level := strings.Contains(line.text, "-") || strings.HasPrefix(strings.TrimSpace(line.text), string(post))
		if level {
			d.height = gcd(d.height, y)
		}
		if y > 0 && d.height == 1 || only(line.text, whitespace) && hasPosts(d.lines[y-1].text) && hasPosts(d.lines[y+1].text) && len(d.lines) > 3 {
			return d.crooked(line.at, "the rows of posts are not evenly spaced, or a second maze begins here")
		}
		for x := range len(line.text) {
			if b := line.text[x]; b == '|' || b == post && level {
				if isPost[x] = true; isPost[x-1] || isPost[x+1] {
					return d.crooked(line.at+x, "this wall is out of line with the posts")
				}
			}
			if len(isPost) > solver.MaxSide+1 {
				return d.tooMany(line.at, "columns")
			}
		}
	}
	if d.height == 0 {
		return d.crooked(d.lines[0].at, "the maze has no bottom wall")
	}
	d.posts = slices.Sorted(maps.Keys(isPost))
	pitch, narrowest := 0, len(d.text)
	for i, x := range d.posts[1:] {
		pitch, narrowest = gcd(pitch, x-d.posts[i]), min(narrowest, x-d.posts[i])
	}
	left, right := d.posts[0], d.posts[len(d.posts)-1]
	if (len(d.lines)-1)/d.height > solver.MaxSide || (right-left)/narrowest > solver.MaxSide {
		return d.tooMany(d.lines[0].at, "rows or columns")
	}
	if pitch == narrowest {
		d.posts = d.posts[:0]
		for x := left; x <= right; x += pitch {
			d.posts = append(d.posts, x)
		}
	}
	for y, line := range d.lines {
		for _, beside := range []span{d.piece(y, 0, left), d.piece(y, right+1, len(line.text))} {
			if beside.text != "" {
				d.around = append(d.around, beside)
			}
		}
	}
	return nil
}

// piece is what stands between two columns of a line, without spaces around it.
func (d *drawing) piece(y, from, to int) span {
	line := d.lines[y]
	return line.slice(min(from, len(line.text)), min(max(from, to), len(line.text))).trim(whitespace)
}

// readCell reads a cell's symbol and its walls. A symbol in a doorway counts for the cell beside it.
func (d *drawing) readCell(index int) *Error {
	cell := d.cellAt(index)
	top, left, right := cell.Row*d.height, d.posts[cell.Col], d.posts[cell.Col+1]
	sides := [...]struct {
		piece  span
		wall   string
		border bool
		fence  solver.Fence
	}{
		{d.piece(top+1, right, right+1), "|", cell.Col == d.cols-1, solver.FenceRight},
		{d.piece(top+d.height, left+1, right), "-", cell.Row == d.rows-1, solver.FenceBelow},
		{d.piece(top+1, left, left+1), "|", cell.Col == 0, 0},
		{d.piece(top, left+1, right), "-", cell.Row == 0, 0},
	}
	var err *Error
	for y := top + 1; y < top+d.height; y++ {
		if (d.piece(y, right, right+1).text == "|") != (sides[0].piece.text == "|") {
			return d.crooked(d.lines[y].at, "a wall on this line covers only part of its cell's side")
		}
		err = cmp.Or(err, d.readSymbol(index, d.piece(y, left+1, right)))
	}
	for _, side := range sides {
		closed := side.piece.text != "" && only(side.piece.text, side.wall)
		switch {
		case closed && !side.border:
			d.fences[index] |= side.fence
		case !closed && (side.border || side.fence != 0):
			err = cmp.Or(err, d.readSymbol(index, side.piece))
		}
		if !closed && side.border && (len(d.gaps) == 0 || d.gaps[len(d.gaps)-1] != cell) {
			d.gaps = append(d.gaps, cell)
		}
	}
	return err
}

func (d *drawing) readSymbol(index int, piece span) *Error {
	if piece.text == "" {
		return nil
	}
	symbol, held := piece.text[0], d.cells[index]
	switch trail := ".*"; {
	case symbol == '-' || !only(piece.text, piece.text[:1]+" "):
		return d.crooked(piece.at, quote(piece.text)+" is neither a whole wall nor one symbol")
	case held == ' ' || held == symbol || strings.IndexByte(trail, held) >= 0:
		d.cells[index] = symbol
	case strings.IndexByte(trail, symbol) < 0:
		return d.crooked(piece.at, "this is a second symbol for one cell")
	}
	return nil
}

func (d *drawing) crooked(at int, cause string) *Error {
	walls := "+-|"
	if strings.Contains(d.text, "o-") {
		walls = "o-|"
	}
	return d.refuse(at, "in this thin-wall maze, "+cause, "draw one maze, with its posts in straight rows and columns",
		Proposal{"every character is a cell", Options{Wall: walls}})
}
