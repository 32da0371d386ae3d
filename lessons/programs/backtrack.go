//go:build ignore

// Backtracking. Prints every path, one to a line, and then their number.
// Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
// Needs Go 1.22. Run: go run backtrack.go < maze.txt
package main

import (
	"fmt"
	"io"
	"os"
	"strings"
)

type Cell struct{ r, c int }

func (cell Cell) String() string { return fmt.Sprintf("(%d, %d)", cell.r, cell.c) }

var (
	rows, cols  int
	start, goal Cell
	wall, mark  [][]bool
	path        []Cell // the cells whose calls are in progress
	paths       int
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

// around lists the four neighbours: right, down, left, up.
func around(cell Cell) [4]Cell {
	r, c := cell.r, cell.c
	return [4]Cell{
		{r, c + 1}, {r + 1, c},
		{r, c - 1}, {r - 1, c},
	}
}

// notePath counts the path, and prints it.
func notePath() {
	paths++
	var cells []string
	for _, cell := range path {
		cells = append(cells, cell.String())
	}
	fmt.Println(strings.Join(cells, "->"))
}

func explore(cell Cell) {
	if cell == goal {
		notePath()
		return
	}
	for _, to := range around(cell) {
		if isOpen(to) && !mark[to.r][to.c] {
			mark[to.r][to.c] = true
			path = append(path, to)
			explore(to)
			mark[to.r][to.c] = false
			path = path[:len(path)-1]
		}
	}
}

func countPaths() int {
	mark[start.r][start.c] = true
	path = append(path, start)
	explore(start)
	return paths
}

func main() {
	if !readMaze() {
		fmt.Fprintln(os.Stderr, "Give the numbers of rows and columns, then the maze.")
		os.Exit(1)
	}
	fmt.Println(countPaths())
}
