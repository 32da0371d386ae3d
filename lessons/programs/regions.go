//go:build ignore

// Flood fill. Prints the number of regions: groups of open cells that are joined.
// Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
// Needs Go 1.22. Run: go run regions.go < maze.txt
package main

import (
	"fmt"
	"io"
	"os"
	"strings"
)

type Cell struct{ r, c int }

var (
	rows, cols int
	wall, mark [][]bool
)

func readMaze() bool {
	fmt.Scan(&rows, &cols)
	rest, _ := io.ReadAll(os.Stdin)
	text := strings.Join(strings.Fields(string(rest)), "")
	if rows < 1 || cols < 1 || len(text) != rows*cols {
		return false
	}
	for r := range rows {
		wall = append(wall, make([]bool, cols))
		mark = append(mark, make([]bool, cols))
		for c, symbol := range text[r*cols : (r+1)*cols] {
			wall[r][c] = symbol == '#' || symbol == '1'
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

// fill marks every cell that can be reached from this one.
func fill(start Cell) {
	mark[start.r][start.c] = true
	for stack := []Cell{start}; len(stack) > 0; {
		cell := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, to := range around(cell) {
			if isOpen(to) && !mark[to.r][to.c] {
				mark[to.r][to.c] = true
				stack = append(stack, to)
			}
		}
	}
}

func countRegions() int {
	// listing: regions
	regions := 0
	for r := range rows {
		for c := range cols {
			if !wall[r][c] && !mark[r][c] {
				fill(Cell{r, c})
				regions++
			}
		}
	}
	return regions
	// end listing
}

func main() {
	if !readMaze() {
		fmt.Fprintln(os.Stderr, "Give the numbers of rows and columns, then the maze.")
		os.Exit(1)
	}
	fmt.Println(countRegions())
}
