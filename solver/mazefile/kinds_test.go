package mazefile_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"mazebook/solver"
	"mazebook/solver/mazefile"
)

// zigzag is the thin-wall maze that the drawings and tables below all show.
const zigzag = `+---+---+---+
| S     |   |
+---+   +   +
|         G |
+---+---+---+
`

var thinForms = map[string]string{
	"as written":                             zigzag,
	"narrowest":                              "+-+-+-+\n|   | |\n+-+ + +\n|     |\n+-+-+-+",
	"uneven columns":                         "+-+---+--+\n|     |  |\n+-+   +  +\n|        |\n+-+---+--+",
	"o posts":                                "o--o--o--o\n|     |  |\no--o  o  o\n|        |\no--o--o--o",
	"tall cells":                             "+--+--+--+\n|     |  |\n|     |  |\n+--+  +  +\n|        |\n|        |\n+--+--+--+",
	"spaced dashes":                          "+ - + - + - +\n|       |   |\n+ - +   +   +\n|           |\n+ - + - + - +",
	"few posts":                              "+-------+---+\n|       |   |\n+---+   +   |\n|           |\n+-----------+",
	"doors":                                  "+--+--+--+\n      |  |\n+--+  +  +\n|\n+--+--+--+",
	"marks in doors":                         "+S +--+--+\n|     |  |\n+--+  +  +\n|        E\n+--+--+--+",
	"labels beside":                          "   +--+--+--+\nin       |  |\n   +--+  +  +\n   |          out\n   +--+--+--+",
	"a trail":                                "+---+---+---+\n| S . . |   |\n+---+ . +   +\n|     . . G |\n+---+---+---+",
	"titled":                                 "Lab 2 (thin)\n\n  +--+--+--+\n  |     |  |\n  +--+  +  +\n  |        |\n  +--+--+--+\n\nGood luck\n",
	"titled table":                           "sep=,\nLab 2\n```\n" + wallTable + "```\n",
	"wall table":                             wallTable,
	"sides in another order, and semicolons": "cell;N;S;E;W\n(1, 1);0;0;1;0\n(1, 2);0;1;0;1\n(1, 3);0;1;0;0\n(2, 1);0;0;1;0\n(2, 2);1;0;1;1\n(2, 3);1;0;0;1",
}

const wallTable = `  cell  ,E,W,N,S
"(1, 1)",1,0,0,0
"(2, 1)",1,0,0,0
"(1, 2)",0,1,0,1
"(2, 2)",1,1,1,0
"(1, 3)",0,0,0,1
"(2, 3)",0,1,1,0
`

func TestThinWalls(t *testing.T) {
	for name, text := range thinForms {
		maze, _, err := read(text, mazefile.Options{})
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got, _ := mazefile.Write(maze); string(got) != zigzag {
			t.Errorf("%s: read\n%s", name, got)
		}
	}
}

func TestMicromouseGoesFromBottomLeftToNearestGoal(t *testing.T) {
	const text = "o---o---o---o\n|     G   G |\no   o   o   o\n|   | G   G |\no   o---o---o\n|           |\no---o---o---o\n"
	_, account, err := read(text, mazefile.Options{})
	if want := "start (2, 0) as for a micromouse, goal (0, 1) as the nearest of four"; err != nil || !strings.Contains(account.Text, want) || !account.Assumed {
		t.Errorf("got %q, %v", account, err)
	}
}

func TestUnmarkedMicromouseMazeIsNotReadFromCornerToCorner(t *testing.T) {
	maze := solver.OpenMaze(16, 16)
	maze.Fences = make([]solver.Fence, len(maze.Walls))
	maze.Fences[15*16] = solver.FenceRight
	text := string(mazefile.Sketch(maze, mazefile.Symbols(maze)))
	_, _, err := read(text, mazefile.Options{})
	if _, flags := accept(t, text, err); flags != "--start 15,0 --goal 8,7" {
		t.Errorf("proposed %q", flags)
	}
	maze.Fences[7*16+7] = solver.FenceBelow // then it has no room, and is any other maze of that size
	if _, _, err := read(string(mazefile.Sketch(maze, mazefile.Symbols(maze))), mazefile.Options{}); err != nil {
		t.Error(err)
	}
}

// picture draws a sketch as a PNG, with blocks of a size and a margin of pixels.
func picture(sketch string, block, margin int, inks map[rune]color.Color) string {
	rows := strings.Split(sketch, "/")
	canvas := image.NewNRGBA(image.Rect(0, 0, len(rows[0])*block+2*margin, len(rows)*block+2*margin))
	for row, symbols := range rows {
		for col, symbol := range symbols {
			for i := 0; i < block*block && inks[symbol] != nil; i++ {
				canvas.Set(margin+col*block+i%block, margin+row*block+i/block, inks[symbol])
			}
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, canvas); err != nil {
		panic(err)
	}
	return file.String()
}

const walledIn = "#S#####/#...#.#/#.#.#.#/#.#...#/#####G#"

func TestImages(t *testing.T) {
	plain := map[rune]color.Color{'#': color.Black, '.': color.White, 'S': color.White, 'G': color.White}
	for name, test := range map[string]struct{ file, want, account string }{
		"pixels":         {picture(hook, 1, 0, plain), hook, "1×1 pixels"},
		"blocks":         {picture(walledIn, 7, 0, plain), walledIn, "7×7 pixels"},
		"clear paper":    {picture(hook, 2, 0, map[rune]color.Color{'#': color.Gray{90}}), hook, "2×2 pixels"},
		"blue ink":       {picture(hook, 3, 0, map[rune]color.Color{'#': color.RGBA{B: 200, A: 255}}), hook, ""},
		"margin":         {picture(walledIn, 4, 3, plain), walledIn, "dropped the margin"},
		"island in open": {picture("S../.#./..G", 5, 0, plain), "S../.#./..G", ""},
	} {
		maze, account, err := read(test.file, mazefile.Options{})
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if sketch(maze) != test.want || !strings.Contains(account.Text, test.account) {
			t.Errorf("%s: read %s, as %q", name, sketch(maze), account)
		}
	}
}
