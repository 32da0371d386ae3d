//go:build ignore

// A* search. Prints a cheapest path, a cell a line, or "no path".
// Input: "rows cols", then the rows, in . # S G or in 0 (open) and 1 (wall).
// Among . and #, a digit is the cost of entering its cell.
// Needs Go 1.22. Run: go run a_star.go < maze.txt
package main

import (
	"cmp"
	"container/heap"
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
	wall        [][]bool
	price       [][]int // of entering each cell
	parent      = map[Cell]Cell{}
)

func readMaze() bool {
	fmt.Scan(&rows, &cols)
	rest, _ := io.ReadAll(os.Stdin)
	text := strings.Join(strings.Fields(string(rest)), "")
	if rows < 1 || cols < 1 || len(text) != rows*cols {
		return false
	}
	zeroOne := strings.Trim(text, "01SG") == ""
	goal = Cell{rows - 1, cols - 1} // corner to corner, unless there are S and G
	for r := range rows {
		wall = append(wall, make([]bool, cols))
		price = append(price, make([]int, cols))
		for c, symbol := range text[r*cols : (r+1)*cols] {
			wall[r][c] = symbol == '#' || zeroOne && symbol == '1' || !zeroOne && symbol == '0'
			price[r][c] = max(1, strings.IndexRune("0123456789", symbol))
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

// estimate is the moves to the goal if there were no walls.
func estimate(cell Cell) int {
	return max(cell.r-goal.r, goal.r-cell.r) + max(cell.c-goal.c, goal.c-cell.c)
}

type Entry struct {
	cost, left, ticket int
	cell               Cell
}

// Entries is a heap. Its first has the least cost + left, then the least left, then came first.
type Entries []Entry

func (e Entries) Less(i, j int) bool {
	a, b := e[i], e[j]
	return cmp.Or(a.cost+a.left-b.cost-b.left, a.left-b.left, a.ticket-b.ticket) < 0
}
func (e Entries) Len() int      { return len(e) }
func (e Entries) Swap(i, j int) { e[i], e[j] = e[j], e[i] }
func (e *Entries) Push(x any)   { *e = append(*e, x.(Entry)) }
func (e *Entries) Pop() any {
	last := (*e)[len(*e)-1]
	*e = (*e)[:len(*e)-1]
	return last
}

func search() []Cell {
	cost := map[Cell]int{start: 0} // of the cheapest way to each cell so far
	waiting, tickets := &Entries{{0, estimate(start), 0, start}}, 0
	for waiting.Len() > 0 {
		top := heap.Pop(waiting).(Entry)
		cell := top.cell
		if top.cost > cost[cell] {
			continue // stale: a cheaper way was found while it waited
		}
		if cell == goal {
			break
		}
		for _, to := range around(cell) {
			if !isOpen(to) {
				continue
			}
			sum := top.cost + price[to.r][to.c]
			if best, known := cost[to]; !known || sum < best {
				cost[to], parent[to] = sum, cell
				tickets++
				heap.Push(waiting, Entry{sum, estimate(to), tickets, to})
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
