package judge

import (
	"slices"
	"strings"

	"mazebook/solver"
	"mazebook/solver/generate"
)

// Purpose is what a case tests.
type Purpose uint8

// The purposes, in the order in which they are tried.
const (
	Tiny Purpose = iota
	NoPath
	OneLine // a single row or column
	Oblong
	Loop
	TwoWays // out of the start
	UpOrLeft
	Random
	Large
	OpenFloor // where late marking explodes
	Corridor  // where recursion goes deep
)

// Case is a maze that a program is tried on.
type Case struct {
	Maze    *solver.Maze
	Purpose Purpose
}

const (
	// LargestSide is the most rows or columns that a case has.
	LargestSide = 200
	// mostCalls keeps a case of Count quick in any language.
	mostCalls = 20_000
)

// drawn are the cases that every seed has. A slash ends a row.
var drawn = [...]string{
	Tiny:     "SG S/G GS G/S S./.G S#/.G .S/G# SG/.. S../G.. G../..S",
	NoPath:   "S#G S#/#G S.#/..#/##G .../.S#/.#G",
	OneLine:  "S...G .G..S. ./S/./G/. G/././S",
	Oblong:   "S..../.###./...#G S../##./.../.##/..G",
	Loop:     "S../.#./..G S.G/.#./... G.S/.#./... S../.#./G.. G../.#./S.. S../.../..G S#.../...#./##.../G..##",
	TwoWays:  ".S.G G.S. .../.S./#G# ..S../.###./...G.",
	UpOrLeft: "S#G/.#./... ..S/.##/..G S#.../.#.#./...#G ...../.###./.#G#./.#.../.####/....S",
}

// drawnPOJ begin with the judge's own sample.
var drawnPOJ = [...]string{
	Tiny:     "S#.../.#.#./...../.###./...#G S..../####./####./####./####G S####/.####/.####/.####/....G",
	Loop:     "S..../.###./.#.../.#.##/....G S#.../...#./.###./.#.../...#G",
	UpOrLeft: "S#.../.#.#./.#.#./.#.#./...#G S..../####./...../.####/....G",
}

// Cases lists the mazes that a program is tried on, smallest first. No two are the same.
func (t Task) Cases(seed uint64) (cases []Case) {
	seen := map[string]bool{}
	add := func(purpose Purpose, m *solver.Maze) bool {
		input := string(t.Input(m))
		fresh := !seen[input] && t.sets(m)
		if seen[input] = true; fresh {
			cases = append(cases, Case{m, purpose})
		}
		return fresh
	}
	pictures := drawn
	if t == POJ {
		pictures = drawnPOJ
	}
	for purpose, group := range pictures {
		for picture := range strings.FieldsSeq(group) {
			add(Purpose(purpose), fromPicture(picture))
		}
	}
	dice := generate.NewDice(seed)
	for i := 0; i < randomCases; {
		if add(Random, t.random(i, dice)) {
			i++
		}
	}
	if t == Path || t == Shortest {
		// What defeats any exhaustive search comes before what defeats only late marking.
		add(Large, solver.OpenMaze(3, 60))
		add(Large, made(generate.Tree, 60, 60, dice))
		add(OpenFloor, solver.OpenMaze(24, 24))
		add(OpenFloor, sealed(solver.OpenMaze(40, 50)))
		add(Large, anyEnds(made(generate.Scatter, 90, 120, dice), dice))
		add(Large, made(generate.Loops, LargestSide, 150, dice))
		add(Corridor, serpent(LargestSide-1, LargestSide))
	}
	return cases
}

// CostedCases are those of Shortest with costs, so that the task is to find a cheapest path.
func CostedCases(seed uint64) []Case {
	cases := Shortest.Cases(seed)
	for i, one := range cases {
		generate.AddCosts(one.Maze, seed+uint64(i))
	}
	return cases
}

// sets reports whether the maze is fit to give a program.
func (t Task) sets(m *solver.Maze) bool {
	if t == Count {
		_, quick := countPaths(m, mostCalls)
		return quick
	}
	return t.Admits(m) == nil
}

const randomCases = 40

// random makes the i-th random case. They grow, and every other one is square.
func (t Task) random(i int, dice generate.Dice) *solver.Maze {
	kind := [...]generate.Kind{generate.Scatter, generate.Loops, generate.Scatter, generate.Tree, generate.Scatter}[i%5]
	if t == POJ {
		return made(generate.Kinds[dice.Below(len(generate.Kinds))], pojSide, pojSide, dice)
	}
	side := 4 + i/4
	if t == Count {
		side = min(side, 6)
	}
	rows, cols := side, side
	if less := 1 + dice.Below(side-3); i%4 == 1 {
		rows -= less
	} else if i%4 == 3 {
		cols -= less
	}
	m := made(kind, rows, cols, dice)
	if i%3 > 0 {
		m = anyEnds(m, dice)
	}
	if i%13 == 12 {
		m = sealed(m)
	}
	return m
}

func made(kind generate.Kind, rows, cols int, dice generate.Dice) *solver.Maze {
	m, err := generate.Maze(kind, rows, cols, dice.Seed())
	if err != nil {
		panic(err) // the sizes are this file's own
	}
	return m
}

// anyEnds moves the start and the goal to open cells that lie well apart.
func anyEnds(m *solver.Maze, dice generate.Dice) *solver.Maze {
	for {
		m.Start, m.Goal = m.CellAt(dice.Below(len(m.Walls))), m.CellAt(dice.Below(len(m.Walls)))
		down, across := m.Goal.Row-m.Start.Row, m.Goal.Col-m.Start.Col
		if m.Open(m.Start) && m.Open(m.Goal) && max(down, -down)+max(across, -across) >= (m.Rows+m.Cols)/3 {
			return m
		}
	}
}

// sealed walls the goal in.
func sealed(m *solver.Maze) *solver.Maze {
	for _, dir := range solver.Clockwise {
		if cell := m.Goal.Move(dir); m.Inside(cell) && cell != m.Start {
			m.Walls[m.Index(cell)] = true
		}
	}
	return m
}

// serpent is one corridor that winds through half the grid. It needs an odd number of rows.
func serpent(rows, cols int) *solver.Maze {
	m := solver.OpenMaze(rows, cols)
	for i := range m.Walls {
		cell := m.CellAt(i)
		m.Walls[i] = cell.Row%4 == 1 && cell.Col < cols-1 || cell.Row%4 == 3 && cell.Col > 0
	}
	return m
}

func fromPicture(picture string) *solver.Maze {
	rows := strings.Split(picture, "/")
	m, cells := solver.OpenMaze(len(rows), len(rows[0])), []byte(strings.Join(rows, ""))
	for i, symbol := range cells {
		m.Walls[i] = symbol == '#'
	}
	m.Start, m.Goal = m.CellAt(slices.Index(cells, 'S')), m.CellAt(slices.Index(cells, 'G'))
	return m
}
