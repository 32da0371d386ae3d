//go:build ignore

// Breadth-first search. Prints a shortest path, a cell a line, or "no path".
// Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
// Needs Go 1.22. Run: go run bfs.go < maze.txt
package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
)

type Cell struct{ r, c int }

func (cell Cell) String() string { return fmt.Sprintf("(%d, %d)", cell.r, cell.c) }

var (
	rows, cols  int
	start, goal Cell
	wall, mark  [][]bool
	parent      = map[Cell]Cell{}
)

func readMaze() bool {
	fmt.Scan(&rows, &cols)
	rest, _ := io.ReadAll(os.Stdin)
	text := strings.Join(strings.Fields(string(rest)), "")
	if rows < 1 || cols < 1 || len(text) != rows*cols {
		return false
	}
	goal = Cell{rows - 1, cols - 1} // corner to corner, unless there are S and G
	for r := range rows {
		wall = append(wall, make([]bool, cols))
		mark = append(mark, make([]bool, cols))
		for c, symbol := range text[r*cols : (r+1)*cols] {
			wall[r][c] = symbol == '#' || symbol == '1'
			switch symbol {
			case 'S':
				start = Cell{r, c}
			case 'G':
				goal = Cell{r, c}
			}
		}
	}
	return true
}

func isOpen(cell Cell) bool {
	inside := 0 <= cell.r && cell.r < rows && 0 <= cell.c && cell.c < cols
	return inside && !wall[cell.r][cell.c]
}

// listing: around

// around lists the four neighbours: right, down, left, up.
func around(cell Cell) [4]Cell {
	r, c := cell.r, cell.c
	return [4]Cell{
		{r, c + 1}, {r + 1, c},
		{r, c - 1}, {r - 1, c},
	}
}

// end listing

func walkBack() []Cell {
	if _, reached := parent[goal]; goal != start && !reached {
		return nil
	}
	cell := goal
	path := []Cell{cell}
	for cell != start {
		cell = parent[cell]
		path = append(path, cell)
	}
	slices.Reverse(path)
	return path
}

func search() []Cell {
	mark[start.r][start.c] = true
	queue := []Cell{start}
	for len(queue) > 0 {
		cell := queue[0]
		queue = queue[1:]
		if cell == goal {
			break
		}
		for _, to := range around(cell) {
			if isOpen(to) && !mark[to.r][to.c] {
				mark[to.r][to.c] = true
				parent[to] = cell
				queue = append(queue, to)
			}
		}
	}
	return walkBack()
}

func main() {
	if !readMaze() {
		fmt.Fprintln(os.Stderr, "Give the numbers of rows and columns, then the maze.")
		os.Exit(1)
	}
	answer := search()
	if answer == nil {
		fmt.Println("no path")
	}
	for _, cell := range answer {
		fmt.Println(cell)
	}
}
