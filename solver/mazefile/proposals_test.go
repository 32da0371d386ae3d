package mazefile_test

import (
	"errors"
	"image/color"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"mazebook/solver"
	"mazebook/solver/mazefile"
)

// proposals are files that are refused, the flags to be proposed, and the maze that those give.
var proposals = []struct{ name, text, flags, want string }{
	{"another open symbol", "S X _\n_ _ X\nX _ G", "--open _", hook},
	{"stars alone", "S**\n**G", `--open "*"`, "S../..G"},
	{"a mark's letter as the wall", "SB*\n**B\nB*F", `--wall B --open "*"`, hook},
	{"letters only", "sWpWW\nppppW\nWWpWW\nWpppg", "--wall W --open p", "S#.##/....#/##.##/#...G"},
	{"letters only, and few walls", "ppppWWpp\npppppppp\npWWWpppp\npppppppp", "--wall W --open p", "S...##../......../.###..../.......G"},
	{"Chinese", "起墙路\n路路墙\n墙路终", "--wall 墙 --open 路 --start 起 --goal 终", hook},
	{"blocks", "█████\n█S G█\n█████", `--wall "█"`, room},
	{"emoji", "⬜\ufe0f⬛\ufe0f⬜\n⬜⬜⬛\n⬛⬜⬜", `--wall "⬛" --open "⬜"`, hook},
	{"stars and zeros", "0*0\n00*\n*00", `--wall "*"`, hook},
	{"zeros and spaces", "0 000\n0   0\n000 0", `--wall 0 --open " "`, "#S###/#...#/###G#"},
	{"minus one", "0 -1 0\n0 0 -1\n-1 0 0", "--wall=-1", hook},
	{"digits for ends", "3 1 0\n0 0 1\n1 0 2", "--start 2 --goal 3", "G#./..#/#.S"},
	{"digits for ends, and 1 is open", "2 0 1\n1 1 0\n0 1 3", "--wall 0 --start 2 --goal 3", hook},
	{"bars among walls", "##|##\n#S.G#\n##|##", `--wall "#|"`, room},
	{"a frame", "------\n|S  G|\n|    |\n| ---|\n------", `--wall "|-"`, "######/#S..G#/#....#/#.####/######"},
	{"items", "S.P\n#.#\nT.E", "--start S --goal E", "S../#.#/..G"},
	{"costs", "1 3 1\n2 9 1", "--costs", "S../..G"},
	{"costs in an array", "cost = [[2, 3, 4], [5, 9, 2]]", "--costs", "S../..G"},
	{"costs under a header", "2 4\n# # 2 S\nG 3 3 1", "--costs", "##.S/G..."},
	{"a border of zeros", "000000\n011110\n000010\n011110\n010010\n000000", "--wall 0", "######/#S...#/####.#/#....#/#.##G#/######"},
	{"dots for walls", "S  ..\n.   .\n... G", "--wall .", "S..##/#...#/###.G"},
	{"a lone o", "#####\n#o.*#\n#...#\n#####", `--start o --goal "*"`, "#####/#S.G#/#...#/#####"},
	{"9 for the goal", "1 0 1\n1 9 0\n0 1 1\n0 0 0", "--wall 0 --goal 9", "S#./.G#/#../###"},
	{"1 is open", "1 0 1\n1 1 0\n0 1 1", "--wall 0", hook},
	{"a space after every symbol", "# # # # #\n# S   G #\n# # # # #", `--open " "`, room},
	{"only a goal in a closed border", "#####\n#..G#\n#####", "--start 1,1", room},
	{"a tuple", "m = [[0,0],[0,0]]\nsrc = (1,0)\ndst = (0,1)", "--start 1,0 --goal 0,1", ".G/S."},
	{"both in one assignment", "m = [[0,0,0,0,0],[0,0,0,0,0]]\nstart, goal = (1,0), (0,1)", "--start 1,0 --goal 0,1", ".G.../S...."},
	{"a goal that is an expression", "m = [[0,0],[0,0]]\nstart,goal=(1,0),(len(m)-1,len(m)-1)", "--start 1,0", "../SG"},
	{"two variables", "int m[2][2] = {{0,0},{0,0}};\nint sx=1, sy=0;", "--start 1,0", "../SG"},
	{"two constants", "#define END_X 0\n#define END_Y 1\nint m[2][2] = {{0,0},{0,0}};", "--goal 0,1", "SG/.."},
	{"an object", `{"start": {"row": 1, "col": 0}, "grid": [[0,0],[0,0]]}`, "--start 1,0", "../SG"},
	{"named ends where 1 is open", "m = [[1,0],[1,1]]\nsrc = (1, 1)\ndest = (0, 0)", "--wall 0 --start 1,1 --goal 0,0", "G#/.S"},
	{"numbered variables", "int m[2][2] = {{0,0},{0,0}}, x1=1, y1=0, x2=0, y2=1;", "--start 1,0 --goal 0,1", ".G/S."},
	{"initials", "m = [[0,0],[0,0]]\ns = (1,0)\nmazeEnd = (0,1)", "--start 1,0 --goal 0,1", ".G/S."},
	{"arguments", "m = [[0,0,0,0,0],[0,0,0,0,0]]\nprint(bfs(m, (1,0), (0,1)))", "--start 1,0 --goal 0,1", ".G.../S...."},
	{"a constructor", "int[][] m = {{0,0},{0,0}};\nPoint target = new Point(1, 2);", "--goal 0,1", "SG/.."},
	{"a call", "int m[2][3] = {{0,0,0},{0,0,0}};\nvisit(m, 0, 1);", "--start 0,1", ".S./..G"},
	{"a call with both", "int m[2][3] = {{0,0,0},{0,0,0}};\nfindPath(1, 0, 0, 2, m);", "--start 1,0 --goal 0,2", "..G/S.."},
	{"fields and a test", "int m[2][3] = {{0,0,0},{0,0,0}};\ns[0].row = 0, s[0].col = 2;\nif (row == 1 && col == 0) {}", "--start 0,2 --goal 1,0", "..S/G.."},
	{"constants of any name, x first", "#define doorX 2\n#define doorY 0\nint m[2][3] = {{0,0,0},{0,0,0}}, x = 0, y = 0;", "--start 0,0 --goal 0,2", "S.G/..."},
	{"a named start and a digit", "m = [[2,0,0],[0,0,0]]\nstart = (1, 1)", "--start 1,1 --goal 2", "G../.S."},
	{"a frame of zeros", "00000\n21110\n00010\n01113\n00000", "--wall 0 --start 2 --goal 3", "#####/S...#/###.#/#...G/#####"},
	{"a frame of ones, with the goal in it", "11111\n10001\n11102\n10001\n11111", "--start 1,1 --goal 2", "#####/#S..#/###.G/#...#/#####"},
	{"a frame of eights", "88888\n82118\n88818\n83118\n88888", "--wall 8 --open 1 --start 2 --goal 3", "#####/#S..#/###.#/#G..#/#####"},
	{"symbols that close the border", "&?&?&\n?S  ?\n&&k &\n?G  ?\n&?&?&", `--wall "&?" --open k`, "#####/#S..#/##..#/#G..#/#####"},
	{"a mark where only the start's corner is open", "0 0 X\n0 1 1\n0 0 1", "--goal X", "S.G/.##/..#"},
	{"bars for walls", "|||||||\n|S  | |\n||| | |\n| ||| |\n|    G|\n|||||||", `--wall "|"`, "#######/#S..#.#/###.#.#/#.###.#/#....G#/#######"},
	{"a size and one cell", "2 3\n0 1\n...\n...", "--start 0,0 --goal 1,2", "S../..G"},
	{"uneven thin walls", "+-+\n|S|\n|G|\n+ +\n| |\n+-+", `--wall "+-|"`, "###/#S#/#G#/#.#/#.#/###"},
	{"coloured ends", picture("G#./..#/#.S", 3, 0, map[rune]color.Color{'#': color.Black, 'S': color.RGBA{G: 255, A: 255}, 'G': color.RGBA{R: 255, A: 255}}),
		`--start "🟩" --goal "🟥"`, "G#./..#/#.S"},
}

// accept reads a refused file with the proposed flags, as they would be pasted.
func accept(t *testing.T, text string, refusal error) (*solver.Maze, string) {
	t.Helper()
	fault, ok := errors.AsType[*mazefile.Error](refusal)
	if !ok || fault.Proposal == nil {
		t.Errorf("%.80q: no proposal in %v", text, refusal)
		return solver.OpenMaze(1, 1), ""
	}
	line := fault.Proposal.Flags.String()
	flags, err := mazefile.ParseLine(line)
	if err != nil {
		t.Fatalf("%.80q: %s: %v", text, line, err)
	}
	maze, _, err := read(text, flags)
	if err != nil {
		t.Fatalf("%.80q: %s: %v", text, line, err)
	}
	return maze, line
}

func TestProposals(t *testing.T) {
	for _, test := range proposals {
		_, _, err := read(test.text, mazefile.Options{})
		if maze, flags := accept(t, test.text, err); flags != test.flags || sketch(maze) != test.want {
			t.Errorf("%s: %s gives %s, want %s and %s", test.name, flags, sketch(maze), test.flags, test.want)
		}
	}
}

func TestEndsThatTheTextNamesAreProposed(t *testing.T) {
	const grid, array = "0 0 0\n0 0 0\n", "m = [[0,0,0],[0,0,0],[0,0,0]]\n"
	for text, want := range map[string]string{
		grid + "Start point: (1,0)":                        "--start 1,0",
		grid + "**Start:** (1,0)":                          "--start 1,0",
		grid + "start,1,0":                                 "--start 1,0",
		grid + "// start: (1,0)":                           "--start 1,0",
		grid + "起点坐标：(1,0)":                                "--start 1,0",
		grid + "起点为第1行第0列":                                 "--start 1,0",
		grid + "From (1,0) to (0,2)":                       "--start 1,0 --goal 0,2",
		grid + "从(1,0)走到(0,2)":                             "--start 1,0 --goal 0,2",
		array + "int start[2]={1,0};":                      "--start 1,0",
		array + "start := [2]int{1,0}":                     "--start 1,0",
		array + "start=np.array([1,0])":                    "--start 1,0",
		array + "bfs(m,[1,0],[0,2])":                       "--start 1,0 --goal 0,2",
		array + "hasPath(m,new int[]{1,0},new int[]{0,2})": "--start 1,0 --goal 0,2",
		array + "findPath(m,1,1,3,3)":                      "--start 0,0 --goal 2,2",
		array + "if(x==0&&y==2)return 1;":                  "--goal 0,2",
		array + "if (x,y)==(0,2):":                         "--goal 0,2",
		array + "if(p[0]==0&&p[1]==2)":                     "--goal 0,2",
	} {
		_, _, err := read(text, mazefile.Options{})
		if _, flags := accept(t, text, err); flags != want {
			t.Errorf("%q: proposed %s, want %s", text, flags, want)
		}
	}
}

func TestAnyAlphabetGetsACommandThatIsAccepted(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	alphabet := strings.Split("#%@X*.-O01WwBbMmSsGgEeQz259_+~$&!?^<>\\█░口", "")
	for range 1000 {
		maze := solver.OpenMaze(5+random.IntN(4), 5+random.IntN(4))
		for i := 1; i < len(maze.Walls)-1; i++ {
			maze.Walls[i] = (i+i/maze.Cols)%3 == 0 || random.IntN(5) == 0
		}
		picks := random.Perm(len(alphabet))
		s := symbols{alphabet[picks[0]], alphabet[picks[1]], alphabet[picks[2]], alphabet[picks[3]]}
		text := strings.Join(rowsOf(maze, s, []string{"", " ", ","}[random.IntN(3)]), "\n")
		if _, _, err := read(text, mazefile.Options{}); err != nil {
			accept(t, text, err)
		}
	}
}

func TestOtherReadings(t *testing.T) {
	for text, want := range map[string][]string{
		"0 1 0\n0 1 0\n0 1 0":               {"--wall 0"},
		"0 1 1\n0 1 0\n1 1 0":               {"--wall 0 --start 0,1 --goal 2,1"},
		"S 1 0\n0 1 0\n0 1 G":               {"--wall 0"},
		"S#.\n#.#\n.#G":                     {"--diagonal"},
		"3 4\n0100\n1000\n0000\n1 1 2 3":    {"--start 1,1 --goal 2,3", "--diagonal"},
		"SXO\nOXO\nOXG":                     {"--wall O --open X"},
		"S#.\n.#.\n.#G\n.#.\n###\n...\n":    {"--wall . --open \"#\""},
		"###G \n#### \n#### \nS    \n#### ": {`--open " "`},
		"S#G":                               {},
	} {
		_, account, err := read(text, mazefile.Options{})
		got := []string{}
		for _, other := range account.OtherReadings() {
			got = append(got, other.Flags.String())
		}
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %q, %v, want %q", text, got, err, want)
		}
	}
}

func TestFlagsReadBackAsWritten(t *testing.T) {
	for _, want := range []mazefile.Options{
		{},
		{Wall: `#'"$|`, Open: "-_ ", Costs: true, Diagonal: true},
		{Wall: "█", Start: mazefile.End{Symbol: '-'}, Goal: mazefile.At(solver.Cell{Row: 12, Col: 3})},
	} {
		fromLine, lineErr := mazefile.ParseLine("\ufeff" + want.String() + "\r\n")
		fromWords, wordsErr := mazefile.ParseFlags(want.Words())
		if !reflect.DeepEqual([]mazefile.Options{fromLine, fromWords}, []mazefile.Options{want, want}) {
			t.Errorf("%v: got %v (%v) and %v (%v)", want, fromLine, lineErr, fromWords, wordsErr)
		}
	}
}

func TestMistypedFlags(t *testing.T) {
	for line, want := range map[string]string{
		"--wall 1,1":           "not a cell such as",
		"--wall '(2, 3)'":      "not a cell such as",
		"--open 1，1":           "not a cell such as",
		"--wall 1,1;2,2":       "not a cell such as",
		"--wall #* --open *":   `both name "*"`,
		"--wall 12 --start 2":  "an end must be open",
		"--start 1 1":          `"1" is not a maze's flag`,
		"--start 1.2":          "is not a cell",
		"--wall --costs":       "needs a value",
		"--wall '#\n'":         "a line break",
		"--wall '#":            "never closed",
		"--costs=yes --wall #": "not a maze's flag",
	} {
		if _, err := mazefile.ParseLine(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}
