//go:build ignore

// POJ 3984: a shortest path across a 5x5 maze of 0s and 1s, a cell a line.
// Needs Go 1.22. Run: go run poj3984.go < maze.txt
package main

import (
	"fmt"
	"os"
)

type Cell struct{ r, c int }

func (cell Cell) String() string { return fmt.Sprintf("(%d, %d)", cell.r, cell.c) }

const n = 5

var (
	start, goal = Cell{0, 0}, Cell{n - 1, n - 1}
	wall, mark  [n][n]bool
	parent      [n][n]Cell
)

func printPathTo(cell Cell) {
	if cell != start {
		printPathTo(parent[cell.r][cell.c])
	}
	fmt.Println(cell)
}

func main() {
	for i := range n * n {
		if _, err := fmt.Scan(&wall[i/n][i%n]); err != nil {
			fmt.Fprintln(os.Stderr, "Give 25 numbers, each 0 or 1.")
			os.Exit(1)
		}
	}

	mark[start.r][start.c] = true
	for queue := []Cell{start}; len(queue) > 0; queue = queue[1:] {
		cell := queue[0]
		if cell == goal {
			printPathTo(goal)
			return
		}
		for _, dir := range []Cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			to := Cell{cell.r + dir.r, cell.c + dir.c}
			inside := 0 <= to.r && to.r < n && 0 <= to.c && to.c < n
			if inside && !wall[to.r][to.c] && !mark[to.r][to.c] {
				mark[to.r][to.c] = true
				parent[to.r][to.c] = cell
				queue = append(queue, to)
			}
		}
	}
	fmt.Println("no path")
}
