//go:build ignore

// BFS on any graph. Prints the nodes of a shortest path, or "no path".
// Input: "nodes start goal", then a line for each node, from node 0:
// the number of its neighbours, and then those neighbours.
// Needs Go 1.22. Run: go run graph_bfs.go < graph.txt
package main

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
)

var (
	start, goal int
	adjacent    [][]int
	mark        = map[int]bool{}
	parent      = map[int]int{}
)

func readNumber(limit int) (number int) {
	if _, err := fmt.Scan(&number); err != nil || number < 0 || number >= limit {
		fmt.Fprintln(os.Stderr, "Give the number of nodes, the start and the goal, then each node's list.")
		os.Exit(1)
	}
	return number
}

func readGraph() {
	nodes := readNumber(math.MaxInt)
	start, goal = readNumber(nodes), readNumber(nodes)
	for range nodes {
		var list []int
		for range readNumber(math.MaxInt) {
			list = append(list, readNumber(nodes))
		}
		adjacent = append(adjacent, list)
	}
}

func walkBack() []int {
	if !mark[goal] {
		return nil
	}
	path := []int{goal}
	for node := goal; node != start; node = parent[node] {
		path = append(path, parent[node])
	}
	slices.Reverse(path)
	return path
}

func search() []int {
	// listing: graph-bfs
	mark[start] = true
	queue := []int{start}
	for len(queue) > 0 {
		node := queue[0]
		queue = queue[1:]
		if node == goal {
			break
		}
		for _, next := range adjacent[node] {
			if !mark[next] {
				mark[next] = true
				parent[next] = node
				queue = append(queue, next)
			}
		}
	}
	return walkBack()
	// end listing
}

func main() {
	readGraph()
	if path := search(); path == nil {
		fmt.Println("no path")
	} else {
		fmt.Println(strings.Trim(fmt.Sprint(path), "[]"))
	}
}
