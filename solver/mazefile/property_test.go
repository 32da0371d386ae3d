package mazefile_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"
	"pgregory.net/rapid"

	"mazebook/solver"
	"mazebook/solver/mazefile"
)

// symbols is an alphabet to write in. Without marks, the ends are left open.
type symbols struct{ wall, open, start, goal string }

func rowsOf(maze *solver.Maze, s symbols, separator string) []string {
	rows := make([]string, maze.Rows)
	for row := range rows {
		cells := make([]string, maze.Cols)
		for col := range cells {
			switch cell := (solver.Cell{Row: row, Col: col}); {
			case !maze.Open(cell):
				cells[col] = s.wall
			case cell == maze.Start && s.start != "":
				cells[col] = s.start
			case cell == maze.Goal && s.goal != "":
				cells[col] = s.goal
			default:
				cells[col] = s.open
			}
		}
		rows[row] = strings.Join(cells, separator)
	}
	return rows
}

func oneOf(t *rapid.T, label string, choices ...string) string {
	return rapid.SampledFrom(choices).Draw(t, label)
}

// anyMaze has its ends in the corners, unless they are to be written down.
func anyMaze(t *rapid.T, freeEnds bool) *solver.Maze {
	side := rapid.SampledFrom([]int{1, 2, 3, 4, 6, 10, 11})
	maze := solver.OpenMaze(side.Draw(t, "rows"), side.Draw(t, "cols"))
	cells := len(maze.Walls)
	maze.Walls = rapid.SliceOfN(rapid.Bool(), cells, cells).Draw(t, "walls")
	if freeEnds && cells > 1 {
		ends := rapid.SliceOfNDistinct(rapid.IntRange(0, cells-1), 2, 2, rapid.ID).Draw(t, "ends")
		maze.Start, maze.Goal = maze.CellAt(ends[0]), maze.CellAt(ends[1])
	}
	maze.Walls[maze.Index(maze.Start)], maze.Walls[maze.Index(maze.Goal)] = false, false
	return maze
}

func anySymbols(t *rapid.T, marked bool) symbols {
	s := symbols{wall: "1", open: "0"}
	if rapid.Bool().Draw(t, "characters") {
		s = symbols{wall: oneOf(t, "wall", "#", "@", "X", "x", "*"), open: oneOf(t, "open", ".", "-", "O")}
	}
	if marked {
		s.start, s.goal = oneOf(t, "start", "S", "s", "A"), oneOf(t, "goal", "G", "e", "B", "F", "T")
	}
	return s
}

func asGrid(t *rapid.T) (*solver.Maze, string) {
	marked := rapid.Bool().Draw(t, "marked")
	maze, s := anyMaze(t, marked), anySymbols(t, marked)
	separator := oneOf(t, "separator", "", " ", ",", ", ", "\t", ";", " | ")
	if separator == " " && maze.OpenCells() <= 2 {
		separator = "," // with no open symbol in sight, spaces would be cells
	}
	if s.wall == "*" && maze.OpenCells() <= 2 {
		s.wall = "#" // stars alone could be the way
	}
	lineEnd := oneOf(t, "line end", "\n", " \n", "\n\n", "\n  ")
	if maze.OpenCells() <= 2 {
		lineEnd = "\n"
	}
	title := oneOf(t, "title", "", "Week 10 homework\n", "迷宫一\n\n", "```\n")
	return maze, title + strings.Join(rowsOf(maze, s, separator), lineEnd)
}

func asJudgeInput(t *rapid.T) (*solver.Maze, string) {
	maze := anyMaze(t, true)
	grid := strings.Join(rowsOf(maze, anySymbols(t, false), oneOf(t, "separator", "", " ")), "\n")
	if len(maze.Walls) == 1 {
		return maze, "1 1\n" + grid
	}
	size := fmt.Sprint(maze.Rows, oneOf(t, "size gap", " ", "\n"), maze.Cols)
	ends := fmt.Sprintf("%d %d%s%d %d", maze.Start.Row+1, maze.Start.Col+1,
		oneOf(t, "ends gap", " ", "\n"), maze.Goal.Row+1, maze.Goal.Col+1)
	return maze, oneOf(t, "order", size+"\n"+ends+"\n"+grid, size+"\n"+grid+"\n"+ends)
}

func asLiteral(t *rapid.T) (*solver.Maze, string) {
	maze := anyMaze(t, false)
	s := rapid.SampledFrom([]symbols{
		{wall: "1", open: "0"}, {wall: "1.0", open: "0.0"}, {wall: "'#'", open: "' '"}, {wall: `"X"`, open: `"O"`},
	}).Draw(t, "symbols")
	rows := rowsOf(maze, s, oneOf(t, "separator", ",", ", "))
	gap := oneOf(t, "gap", ",", ",\n\t", ", // row [0]\n")
	forms := []string{
		"maze = np.array([[" + strings.Join(rows, "]"+gap+"[") + "]])",
		"int[][] maze = new int[][] {{" + strings.Join(rows, "}"+gap+"{") + "}};",
		fmt.Sprintf("int maze[%d][%d] = {%s};", maze.Rows, maze.Cols, strings.Join(rows, gap)),
	}
	if maze.Cols > 1 {
		rows = rowsOf(maze, symbols{wall: "#", open: oneOf(t, "open", ".", " ")}, "")
		forms = append(forms, `maze := []string{"`+strings.Join(rows, `"`+gap+`"`)+`"}`)
	}
	return maze, oneOf(t, "form", forms...)
}

// asDrawing has spaces for open cells, inside a border that shows its extent.
func asDrawing(t *rapid.T) (*solver.Maze, string) {
	inner := anyMaze(t, true)
	maze := solver.OpenMaze(inner.Rows+2, inner.Cols+2)
	for index := range maze.Walls {
		cell := maze.CellAt(index)
		maze.Walls[index] = !inner.Open(solver.Cell{Row: cell.Row - 1, Col: cell.Col - 1})
	}
	maze.Start = solver.Cell{Row: inner.Start.Row + 1, Col: inner.Start.Col + 1}
	maze.Goal = solver.Cell{Row: inner.Goal.Row + 1, Col: inner.Goal.Col + 1}
	if maze.Start == maze.Goal {
		t.Skip("one cell cannot hold two marks")
	}
	indent, trail := oneOf(t, "indent", "", "    ", "\t"), oneOf(t, "trail", "", " ")
	wall := oneOf(t, "wall", "#", "%", "*")
	if maze.OpenCells() == 2 {
		wall = "#"
	}
	rows := rowsOf(maze, symbols{wall, " ", "P", "B"}, "")
	return maze, indent + strings.Join(rows, trail+"\n"+indent) + trail
}

func asSaved(t *rapid.T, text string) string {
	text += oneOf(t, "tail", "", "\n", "\n\n\n")
	text = strings.ReplaceAll(text, "\n", oneOf(t, "newline", "\n", "\r\n", "\r"))
	utf16, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return oneOf(t, "encoding", text, "\ufeff"+text, utf16, width.Widen.String(text))
}

func TestAnyFormReadsBackTheSame(t *testing.T) {
	const seeds = 1500
	for name, write := range map[string]func(*rapid.T) (*solver.Maze, string){
		"grid": asGrid, "judge": asJudgeInput, "literal": asLiteral, "drawing": asDrawing,
	} {
		type example struct {
			maze        *solver.Maze
			text, saved string
		}
		examples := rapid.Custom(func(t *rapid.T) example {
			maze, text := write(t)
			return example{maze, text, asSaved(t, text)}
		})
		t.Run(name, func(t *testing.T) {
			for seed := range seeds {
				want := examples.Example(seed)
				got, _, err := read(want.saved, mazefile.Options{})
				if err != nil {
					t.Errorf("seed %d: %q: %v", seed, want.text, err)
				} else if !reflect.DeepEqual(got, want.maze) {
					t.Errorf("seed %d: %q: read %s, want %s", seed, want.text, sketch(got), sketch(want.maze))
				}
				if t.Failed() {
					break
				}
			}
		})
	}
}
