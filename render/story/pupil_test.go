package story

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mazebook/solver"
)

// pupil fills in a worksheet from the maze and the English rules alone. It never sees the algorithm,
// and does only what a sentence tells it to: take a rule off the sheet, and its answers go wrong.
type pupil struct {
	rules string
	m     *solver.Maze

	marked map[solver.Cell]bool
	parent map[solver.Cell]solver.Cell
	cost   map[solver.Cell]int
	held   []solver.Cell
	steps  int

	rows   [][]string
	visits []solver.Cell
	paths  []solver.Path
}

func (p *pupil) told(words string) bool { return strings.Contains(p.rules, words) }

func (p *pupil) after(pattern string) string {
	if found := regexp.MustCompile(pattern).FindStringSubmatch(p.rules); found != nil {
		return found[1]
	}
	return ""
}

func (p *pupil) around(c solver.Cell) (cells []solver.Cell) {
	for name := range strings.SplitSeq(p.after(`in the order (.*?)\.`), ", ") {
		has := func(word string) int { return strings.Count(name, word) }
		cells = append(cells, solver.Cell{Row: c.Row + has("down") - has("up"), Col: c.Col + has("right") - has("left")})
	}
	return cells
}

func (p *pupil) open(from, to solver.Cell) bool {
	if !p.m.Open(to) {
		return false
	}
	wall := func(a, b solver.Cell) bool { return p.told("thick line is a wall") && p.m.Fenced(a, b) }
	if from.Row == to.Row || from.Col == to.Col {
		return !wall(from, to)
	}
	round := func(corner solver.Cell) bool { return !wall(from, corner) && !wall(corner, to) }
	return p.told("may pass between two walls") ||
		p.told("needs a way round the corner") && (round(solver.Cell{Row: from.Row, Col: to.Col}) || round(solver.Cell{Row: to.Row, Col: from.Col}))
}

func (p *pupil) estimate(c solver.Cell) int {
	rows, cols := max(c.Row-p.m.Goal.Row, p.m.Goal.Row-c.Row), max(c.Col-p.m.Goal.Col, p.m.Goal.Col-c.Col)
	if p.told("triples every estimate but the start's") && c != p.m.Start {
		rows, cols = 3*rows, 3*cols
	}
	if p.told("the rows plus the columns") {
		return rows + cols
	} else if p.told("whichever are more") {
		return max(rows, cols)
	}
	return 0
}

func (p *pupil) write(cells ...solver.Cell) string {
	var entries []string
	for _, c := range cells {
		entry := c.String()
		if p.told("plus estimate") {
			entry += fmt.Sprintf("\u00a0%d+%d", p.cost[c], p.estimate(c))
		} else if p.told("lowest cost so far") {
			entry += fmt.Sprintf("\u00a0%d", p.cost[c])
		}
		entries = append(entries, entry)
	}
	return cmp.Or(strings.Join(entries, ", "), "nothing")
}

func (p *pupil) work() {
	start := p.m.Start
	p.marked, p.parent, p.cost = map[solver.Cell]bool{}, map[solver.Cell]solver.Cell{}, map[solver.Cell]int{start: 0}
	p.marked[start] = p.told("with the start marked") || p.told("by marking the start")
	switch {
	case p.told("Each call is a visit"), p.told("Each push is a visit"):
		p.explore(start)
	case p.told("row for each visit"):
		p.held, p.steps = []solver.Cell{start}, 1
		if p.takeTurns() {
			p.walkBack()
		}
	}
}

// explore reports whether to stop.
func (p *pupil) explore(cell solver.Cell) bool {
	in, out := "push ", "pop "
	if p.told("row for each call") {
		in, out = "call ", "return from "
	}
	row := func(action string) {
		p.rows = append(p.rows, []string{strconv.Itoa(len(p.rows) + 1), action, p.write(p.held...)})
	}
	p.held, p.visits = append(p.held, cell), append(p.visits, cell)
	row(in + cell.String())
	if cell == p.m.Goal {
		if p.paths = append(p.paths, slices.Clone(p.held)); p.told("as soon as the goal is") {
			return true
		} else if moves := len(p.held) - 1; p.told("each path found") {
			row(strings.Replace(fmt.Sprintf("count path %d, of %d moves", len(p.paths), moves), " 1 moves", " 1 move", 1))
		}
	}
	for _, next := range p.around(cell) {
		if (cell != p.m.Goal || !p.told("notes a path and returns")) && p.open(cell, next) && !p.marked[next] {
			if p.marked[next] = true; p.explore(next) {
				return true
			}
			p.marked[next] = !p.told("unmarked when its call returns")
		}
	}
	if p.held = p.held[:len(p.held)-1]; len(p.held) > 0 || p.told("the first call's too") || p.told("each push and each pop") {
		row(out + cell.String())
	}
	return false
}

// inTime counts a step, and reports whether another may follow.
func (p *pupil) inTime() bool {
	p.steps++
	return p.after(`after (\d+) steps`) != strconv.Itoa(p.steps)
}

// takeTurns reports whether the search ended soundly.
func (p *pupil) takeTurns() bool {
	for len(p.held) > 0 {
		place := 0
		if p.told("Pop a cell") || p.told("from the back") {
			place = len(p.held) - 1
		}
		cell := p.held[place]
		p.held, p.visits = slices.Delete(p.held, place, place+1), append(p.visits, cell)
		p.marked[cell] = p.marked[cell] || p.told("only when it is dequeued")
		var added []string
		stops, sound := cell == p.m.Goal && p.told("as soon as the goal is"), p.inTime()
		for _, next := range p.around(cell) {
			if stops || !sound {
				break
			}
			sound = p.m.Inside(next) || !p.told("off the grid the program crashes")
			if sound && p.open(cell, next) && p.add(cell, next) {
				entry := p.write(next)
				if p.told("stores the move") {
					entry += fmt.Sprintf("\u00a0%s\u00a0%d", cell.DirTo(next), p.cost[next])
				}
				added, sound = append(added, entry), p.inTime()
			}
		}
		p.rows = append(p.rows, []string{strconv.Itoa(len(p.visits)), p.write(cell), cmp.Or(strings.Join(added, ", "), "nothing"), p.write(p.held...)})
		if stops || !sound {
			return sound
		}
	}
	return !p.told("pops once more")
}

func (p *pupil) add(from, cell solver.Cell) bool {
	cost := p.cost[from] + 1
	if p.told("cost of entering it") && !p.told("pays no heed") {
		cost = p.cost[from] + p.m.Cost(cell)
	}
	if old, reached := p.cost[cell]; p.marked[cell] || p.told("makes cheaper") && reached && old <= cost {
		return false
	}
	if p.told("replaces the old entry, and counts as newly added") {
		p.held = slices.DeleteFunc(p.held, func(c solver.Cell) bool { return c == cell })
	}
	p.marked[cell] = p.told("marked when it is pushed") || p.told("marked when it is enqueued")
	p.parent[cell], p.cost[cell], p.held = from, cost, append(p.held, cell)
	if p.told("Take the cell with the lowest") && p.told("the one added first") {
		slices.SortStableFunc(p.held, func(a, b solver.Cell) int {
			return cmp.Or(p.cost[a]+p.estimate(a)-p.cost[b]-p.estimate(b), p.estimate(a)-p.estimate(b))
		})
	}
	return true
}

func (p *pupil) walkBack() {
	if _, reached := p.cost[p.m.Goal]; !reached || !p.told("back from the goal") && !p.told("backwards from the goal") {
		return
	}
	path := solver.Path{p.m.Goal}
	for p.inTime() {
		if path[0] == p.m.Start {
			p.paths = append(p.paths, path)
			return
		}
		path = slices.Insert(path, 0, p.parent[path[0]])
	}
}

// path is the one that the sheet asks for.
func (p *pupil) path() solver.Path {
	if len(p.paths) > 1 && p.told("the shortest one found; among equals, the first") {
		return slices.MinFunc(p.paths, func(a, b solver.Path) int { return len(a) - len(b) })
	} else if len(p.paths) == 1 {
		return p.paths[0]
	}
	return nil
}
