//go:build ignore

// Path DFS. Prints a path, a cell a line, or "no path".
// Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
// Needs Go 1.22. Run: go run path_dfs.go < maze.txt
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

// around lists the four neighbours: up, right, down, left.
func around(cell Cell) [4]Cell {
	r, c := cell.r, cell.c
	return [4]Cell{
		{r - 1, c}, {r, c + 1},
		{r + 1, c}, {r, c - 1},
	}
}

func search() []Cell {
	mark[start.r][start.c] = true
	stack := []Cell{start}
search:
	for len(stack) > 0 {
		cell := stack[len(stack)-1]
		if cell == goal {
			return stack
		}
		for _, to := range around(cell) {
			if isOpen(to) && !mark[to.r][to.c] {
				mark[to.r][to.c] = true
				stack = append(stack, to)
				continue search
			}
		}
		stack = stack[:len(stack)-1] // a dead end
	}
	return nil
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
