package mazefile_test

import (
	"strings"
	"testing"

	"mazebook/solver"
	"mazebook/solver/mazefile"
)

// sketch draws a maze on one line, with slashes between its rows.
func sketch(maze *solver.Maze) string {
	var text strings.Builder
	for index, wall := range maze.Walls {
		cell := maze.CellAt(index)
		if index > 0 && cell.Col == 0 {
			text.WriteByte('/')
		}
		switch {
		case wall:
			text.WriteByte('#')
		case cell == maze.Start:
			text.WriteByte('S')
		case cell == maze.Goal:
			text.WriteByte('G')
		default:
			text.WriteByte('.')
		}
	}
	return text.String()
}

func read(text string, opt mazefile.Options) (*solver.Maze, mazefile.Account, error) {
	return mazefile.Load(strings.NewReader(text), "m.txt", opt)
}

const (
	hook = "S#./..#/#.G"
	room = "#####/#S.G#/#####"
)

var accepted = []struct{ name, text, want, account string }{
	{"spaces", "0 1 0\n0 0 1\n1 0 0\n", hook, `3×3, wall "1", start (0, 0) by default, goal (2, 2) by default`},
	{"uneven spaces", "  0  1 0 \n0 0\t1\n 1 0 0\n\n\n", hook, ""},
	{"blank lines", "\n010\n\n001\n\n100", hook, "skipped 2 blank lines"},
	{"stray blank line", "010\n001\n\n100", hook, "joined 2 blocks of rows into one maze, across blank lines (the first above line 4)"},
	{"blocks under a header", "4 2\n00\n00\n\n00\n00", "S./../../.G", "joined 2 blocks"},
	{"empty first column", ",0,1,0\n,0,0,1\n,1,0,0", hook, "dropped 1 empty column on the left"},
	{"empty last columns", "0\t1\t0\t\t\n0\t0\t1\t\t\n1\t0\t0\t\t", hook, "dropped 2 empty columns on the right"},
	{"floats", "0.0 1.0 0.0\n0. 0. 1.\n1.000e+00 0E+00 0.00", hook, ""},
	{"quoted CSV", `"0","1","0"` + "\n" + `"0","0","1"` + "\n" + `"1","0","0"`, hook, ""},
	{"quoted rows", "\"0,1,0\"\n\"0,0,1\"\n\"1,0,0\"", hook, ""},
	{"spreadsheet", "\ufeffsep=;\r\n;;;\r\n;0;1;0;\r\n;0;0;1;\r\n;1;0;0;\r\n;;;", hook, "sep="},
	{"full width", "图1\n０，１，０\n0、0、1\n1，0，0", hook, "图1"},
	{"UTF-16", "\xff\xfe0\x001\x00\r\x000\x000\x00", "S#/.G", ""},
	{"title in another encoding", "\xc3\xd4\xb9\xac\n010\n001\n100", hook, "dropped"},
	{"title with digits", "Maze 10, 3x3 [1]\n====\n010\n001\n100", hook, "Maze 10"},
	{"title of marks", "Test\n----\n.#.\n..#\n#..", hook, "Test"},
	{"title with the usual ends", "Start (0, 0), goal (2, 2)\n010\n001\n100", hook, ""},
	{"legend", "S#.\n..#\n#.G\n\nS is the start", hook, "S is the start"},
	{"comments", "# lab 1\n0 1 0 // top\n# middle\n0 0 1 # row 1\n1 0 0", hook, "2 comments"},
	{"Markdown fence", "## My maze\n\n```text\nS#\n  #\n# G\n```\n", hook, "padded 1 short row"},
	{"Markdown table", "| 0 | 1 | 0 |\n|---|---|---|\n| 0 | 0 | 1 |\n| 1 | 0 | 0 |", hook, ""},
	{"Markdown table with a short rule", "| S | # | . |\n|-|-|-|\n| . | . | # |\n| # | . | G |", hook, ""},
	{"Markdown table with dashes for cells", "| S | # | - |\n|-|-|-|\n| - | - | # |\n| # | - | G |", hook, ""},
	{"Markdown table with no frame", "S | # | .\n:-: | :-: | :-:\n. | . | #\n# | . | G", hook, ""},
	{"ruled table", "+---+---+---+\n| 0 | 1 | 0 |\n+---+---+---+\n| 0 | 0 | 1 |\n+---+---+---+\n| 1 | 0 | 0 |\n+---+---+---+", hook, `wall "1"`},
	{"underlined title and header", "Maze A\n======\n2\n3\n1 1\n2 3\n. | # | .\n. | . | .\n# done", "S#./..G", "header"},
	{"open last row", "S#G\n   \n", "S#G/...", "blank line"},
	{"rules around", "---\nS#.\n..#\n#.G\n---", hook, `"---" and 1 more line`},
	{"rule under spaces", "#####\n#S G#\n#####\n-----", room, "-----"},
	{"rule of long dashes", "————\nS#.\n..#\n#.G", hook, "————"},
	{"row of dashes", "---\nS#-\n#-G", ".../S#./#.G", ""},
	{"title in dashes", "------ Example 1 ------\n#####\n#S.G#\n#####\n-------------", room, "Example"},
	{"title in walls", "### Level 1 ###\nS#.\n..#\n#.G", hook, "Level"},
	{"short title", "Q1\n010\n001\n100", hook, "Q1"},
	{"line ends converted twice", "S# \r\r\n##G\r\r\n", "S#./##G", ""},
	{"marks on both sides of a blank line", "S.\n..\n\n..\n..\n.G", "S./../../../.G", "joined 2 blocks"},

	{"two gaps", "#####\n....#\n#.#.#\n###.#", "#####/S...#/#.#.#/###G#", "start (1, 0) at a gap in the border"},
	{"a mark and a gap", "#####\n#G...\n#####", "#####/#G..S/#####", "start (1, 4) at a gap"},
	{"closed border", "1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1", room, "goal (1, 3) at an inner corner"},
	{"ends from 0", "2 3\n000\n000\n1 0 0 2", "..G/S..", "from line 4, counted from 0"},
	{"ends with no size", "1 0\n0 2\n...\n...", "..G/S..", "counted from 0"},
	{"columns first", "3 2\n000\n000", "S../..G", "columns first"},
	{"a third number", "3 3 9\nS#.\n..#\n#.G\n0 0 0", hook, "dropped the numbers on line 1"},
	{"one number", "3\n010\n001\n100", hook, "header"},
	{"size with x", "3x3\n010\n001\n100", hook, "header"},
	{"count of cases", "1\n3 3\n010\n001\n100", hook, "header"},
	{"header 1 1", "1 1\n0", "S", "header"},
	{"header 1 10", "1 10\n0000000000", "S........G", "header"},
	{"header 2, 10", "2\n10\n0000000000\n1111111110", "S........./#########G", "header"},
	{"header 2, row 10", "2\n10\n00\n1 2 2 2", "#S/.G", "header"},
	{"ends on the size line", "2 2 2 1 1 2\n1 0\n0 0", "#G/S.", "from line 1"},
	{"ends like a row", "2 2\n1 1\n2 1\n0 1\n0 1", "S#/G#", "from line 2"},
	{"first row 1 1", "1 1\nS 0\n0 0", "##/S./.G", ""},
	{"Moving AI", "type octile\nheight 2\nwidth 3\nmap\nGT@\nWS.", "S##/#.G", "Moving AI"},

	{"indented dots", "    .#.\n    ..#\n    #..", hook, ""},
	{"indented room", "    ##### \n    #S G# \n    ##### ", room, "indent"},
	{"tab indent", "\tS#\n\t  #\n\t# G", hook, "indent"},
	{"open first column", " #G\n S", ".#G/.S.", "open column"},
	{"open last column", "S# \n G ", "S#./.G.", "open column"},
	{"open first row", "   \nS#G\n\n", ".../S#G", "blank line"},
	{"Pacman's food", "%%%%%\n%P .%\n%%%%%", room, "as marked"},
	{"spaced characters", "a x o\no o x\nx o b", hook, `"X"`},

	{"C program", "#include <stdio.h>\n#define N 3\nint d[4][2]={{0,1},{1,0},{0,-1},{-1,0}}, seen[N][N]={0};\n" +
		"int main() {\n int m[N][N] = {{0,1,0}, /* [ */ {0,0,1}, // it's {\n {1,0,0}};\n return 0;\n}", hook, "array at line 5"},
	{"flat on one line", "int m[3][3] = {0,1,0,0,0,1,1,0,0};", hook, ""},
	{"flat by lines", "int m[R][C] = {\n0,1,0,\n0,0,1,\n1,0,0};", hook, ""},
	{"strings", `char *m[] = {".#.", "..#", "#.."};`, hook, ""},
	{"strings with spaces", "m = [\n  ' # ',\n  '  #',  # here\n  '#  ',\n]", hook, ""},
	{"characters", "{{'S','#',' '},{' ',' ','#'},{'#',' ','E'}}", hook, ""},
	{"unquoted characters", "[[., #, .], [., ., #], [#, ., .]]", hook, ""},
	{"NumPy", "m = np.array([[0., 1., 0.],\n [0., 0., 1.],\n [1., 0., 0.]], dtype=float)", hook, ""},
	{"reshape", "np.array([0,1,0,0,0,1,1,0,0]).reshape(3, 3)", hook, ""},
	{"tuples", "m = ((0,1,0),(0,0,1),(1,0,0))\nstart = (0, 0)", hook, ""},
	{"printed rows", "[0, 1, 0]\n[0, 0, 1]\n[1, 0, 0]", hook, ""},
	{"typed rows", "m := [][]int{[]int{0,1,0}, []int{0,0,1}, []int{1,0,0}}", hook, ""},
	{"JSON object", `{"name": "x [1]", "grid": [[0,1,0],[0,0,1],[1,0,0]], "end": [2,2]}`, hook, ""},
	{"rows of zeros", "int m[N][N] = {{0}, {1,1,0}, { 0 }};", "S../##./..G", ""},
	{"only rows of zeros", "int m[2][3] = {{0}, {0}};", "S../..G", ""},
	{"the usual ends named", "int m[2][2] = {{0,0},{0,0}}, sx = 0, sy = 0;\nfor (int start = 1; i < 5; i++) v.append(1, 0);", "S./.G", ""},
	{"rows made by calls", "m := [][]byte{\n[]byte(\"S#.\"),\n[]byte(\"..#\"),\n[]byte(\"#.G\"),\n}\nx, y := find(m)", hook, ""},
	{"Kotlin", "val m = arrayOf(intArrayOf(0,1,0), intArrayOf(0,0,1), intArrayOf(1,0,0))", hook, ""},
	{"a whole array in a cut program", "int main() {\n int m[3][3] = {{0,1,0},{0,0,1},{1,0,0}};\n while (x) {", hook, ""},
	{"variables that are no cells", "int m[2][2] = {{0,0},{0,0}}, start=0,end=1, sx=0,sy=0,ex=0,ey=0;\nfindPath(m,0,0,2,2);", "S./.G", ""},
	{"code that names no cell", "m = [[0,0],[0,0]]\nfor start in range(0,1): print(\"start\", 1, 0)\nw = GridLayout(1,0)", "S./.G", ""},
	{"continued lines", "m = [[0,1,0],\\\n [0,0,1],\\\n [1,0,0]]", hook, ""},
	{"more moves than cells", "d = [(0,1),(1,0),(0,-1),(-1,0)]\nm = [[0,1],[0,0]]", "S#/.G", "line 2"},
	{"a flat array in a cut program", "int main() {\n int m[3][3] = {0,1,0,\n0,0,1,\n1,0,0};\n while (x) {", hook, ""},
	{"strings that C joins", "int main() {\n char m[] = \"S# \"\n \"  #\"\n \"# G\";\n int d[] = {0, 1};\n}", hook, ""},
	{"strings that Java joins", "class M { String m = \"S#.\\n\" +\n \"..#\\n\" +\n \"#.G\\n\"; }", hook, ""},
	{"moves, a size and the usual ends", "int m[3][3] = {{0,1,0},{0,0,1},{1,0,0}}, row = 3, col = 3, dx = 0, dy = 1;\n" +
		"Point d[] = {Point(0, 1), Point(0, -1)};\nif (x == 2 && y == 2) solve(m, 0, 0);", hook, ""},
	{"a row of spaces between borders", "###\n###\n   \n###\n###", "###/###/S.G/###/###", "blank line"},
	{"spaces between commas", "#,#,#,#,#\n#,S, ,G,#\n#,#,#,#,#", room, ""},
	{"MATLAB", "m = [0 1 0; 0 0 1; 1 0 0];", hook, ""},
	{"long string", "m = \"\"\"\n.#.\n..#\n#..\n\"\"\"", hook, ""},
}

func TestAcceptedForms(t *testing.T) {
	for _, test := range accepted {
		t.Run(test.name, func(t *testing.T) {
			maze, account, err := read(test.text, mazefile.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if got := sketch(maze); got != test.want {
				t.Errorf("read %s, want %s", got, test.want)
			}
			if !strings.Contains(account.Text, test.account) {
				t.Errorf("account %q lacks %q", account, test.account)
			}
		})
	}
}

func TestFlagsOverrideTheFile(t *testing.T) {
	second, corner := mazefile.At(solver.Cell{Col: 1}), mazefile.At(solver.Cell{})
	for _, test := range []struct {
		text string
		opt  mazefile.Options
		want string
	}{
		{"1 0\n1 1", mazefile.Options{Wall: "0"}, "S#/.G"},
		{"0 2\n1 0", mazefile.Options{Wall: "12"}, "S#/#G"},
		{"S█\n█G", mazefile.Options{Wall: "█"}, "S#/#G"},
		{"WWWw\nS..G", mazefile.Options{Wall: "w"}, "####/S..G"},
		{"+-+\nS G\n|-|", mazefile.Options{Wall: "+-|"}, "###/S.G/###"},
		{"S.P\nT#E", mazefile.Options{Open: "PT"}, "S../.#G"},
		{"1 0\n1 1", mazefile.Options{Open: "1"}, "S#/.G"},
		{"Xx\nXX", mazefile.Options{Wall: "x", Open: "X"}, "S#/.G"},
		{"X.#\n#.X", mazefile.Options{Start: mazefile.End{Symbol: 'x'}, Goal: mazefile.End{Symbol: 'x'}}, "S.#/#.G"},
		{"S90\n.#G", mazefile.Options{Costs: true}, "S.#/.#G"},
		{"+-+-+\n|S .|\n+-+ +\n| . |\n+ +-+\n|. G|\n+-+-+", mazefile.Options{Wall: "+-|"}, "#####/#S..#/###.#/#...#/#.###/#..G#/#####"},
		{"SS.G", mazefile.Options{Start: second}, ".S.G"},
		{"1 3\n000\n0 0 0 2", mazefile.Options{Start: second, Goal: corner}, "GS."},
		{"m = [[0,0],[0,0]]\nstart = (0, 1)", mazefile.Options{Start: second}, ".S/.G"},
	} {
		maze, _, err := read(test.text, test.opt)
		if err != nil {
			t.Errorf("%q: %v", test.text, err)
		} else if got := sketch(maze); got != test.want {
			t.Errorf("%q: read %s, want %s", test.text, got, test.want)
		}
	}
}

func TestAccountSaysWhetherAnythingWasAssumed(t *testing.T) {
	for text, want := range map[string]bool{
		"010\n000": false, "2 2\nS#\n G": false, "m = [[0,1],[0,0]] // lab": false,
		"Week 3\n010\n000": true, "S#\n  G": true, "#.#\n#.#\n#.#": true, "1 2\n..\n0 0 0 1": true,
	} {
		if _, account, err := read(text, mazefile.Options{}); err != nil || account.Assumed != want {
			t.Errorf("%q: assumed is %v in %q, %v", text, account.Assumed, account, err)
		}
	}
}
