package story

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"mazebook/solver"
)

func TestASetupReadsBackTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		m := solver.OpenMaze(1+random.IntN(6), 1+random.IntN(6))
		m.Start, m.Goal, m.Diagonal = m.CellAt(random.IntN(len(m.Walls))), m.CellAt(random.IntN(len(m.Walls))), random.IntN(2) == 0
		costs, fences := random.IntN(2) == 0, random.IntN(2) == 0
		for i := range m.Walls {
			m.Walls[i] = random.IntN(4) == 0 && i != m.Index(m.Start) && i != m.Index(m.Goal)
			if costs && m.Walls[i] {
				m.Costs = append(m.Costs, 1)
			} else if costs {
				m.Costs = append(m.Costs, uint8(1+random.IntN(9)))
			}
			if fences {
				m.Fences = append(m.Fences, solver.Fence(random.IntN(4)))
			}
		}
		text := Setup{Maze: &Maze{Maze: m, Name: "迷宫 #1 & 50%+", Budget: 77}}.String() + "&algo=bfs-urdl,stack-dfs-exhaust&step=3"
		got, err := ParseSetup(text)
		if err != nil || !reflect.DeepEqual(got.Maze.Maze, m) || got.Maze.Name != "迷宫 #1 & 50%+" || got.Maze.Budget != 77 {
			t.Fatalf("%s reads as %+v, %v", text, got.Maze, err)
		}
		if again := got.String(); !strings.Contains(again, "algo=bfs-urdl,stack-dfs-exhaust&") {
			t.Fatalf("%s is written as %s", text, again)
		}
	}
}

func TestASetupsOrderIsForSearchesThatNameNone(t *testing.T) {
	s, err := ParseSetup("maze=..&start=0,0&goal=0,1&algo=bfs,stack-dfs-ldru&order=ULDR")
	if err != nil || s.Jobs[0].Order.String() != "ULDR" || s.Jobs[1].Order.String() != "LDRU" {
		t.Errorf("%+v, %v", s.Jobs, err)
	}
}

func TestADamagedSetupSaysWhatIsWrong(t *testing.T) {
	const ends = "&start=0,0&goal=0,1"
	for text, want := range map[string]string{
		"":                                  "1 to 4096 rows",
		"maze=" + strings.Repeat(".", 5000): "1 to 4096 rows",
		"maze=..-.":                         "row 1 of maze has 1 cells, not 2",
		"maze=..-..":                        "start= is not an open cell",
		"maze=.é" + ends:                    `has "é"`,
		"maze=.x" + ends:                    "goal=0,1 is not an open cell",
		"maze=..&start=0,0&goal=-1,9":       "goal=-1,9 is not",
		"maze=..&fences=00-00" + ends:       "fences has 2 rows, not 1",
		"maze=..&fences=04" + ends:          `has "4"`,
		"maze=..&algo=bsf" + ends:           "bsf",
		"maze=..&order=RRRR" + ends:         "RRRR",
		"maze=..&budget=-1" + ends:          "budget=-1",
		"maze=..&name=%zz" + ends:           "%zz",
	} {
		if _, err := ParseSetup(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: %v, want %q", text, err, want)
		}
	}
}
