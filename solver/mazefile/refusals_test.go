package mazefile_test

import (
	"strings"
	"testing"

	"mazebook/solver"
	"mazebook/solver/mazefile"
)

var refused = []struct{ name, text, want string }{
	{"empty", "\n \n", "m.txt: no maze in the file"},
	{"only words", "Dear class,\nsee you soon", "no maze"},
	{"binary", "\x7fELF\x00", "neither UTF-8 text nor a PNG"},
	{"thin walls", " _ _\n|  _|\n|_ _|", "thin-wall"},
	{"box drawing", "┌──┬──┐\n└──┴──┘", "thin-wall"},
	{"underscores, with none in the first row", "_ ____\n|  | |\n|__  |\n|__|_|", "drawn with underscores"},
	{"no posts", " - - - \n|S . .|\n - -   \n|G . .|\n - - - ", "thin-wall maze with no posts"},
	{"gaps that are short rows", "######\n#   #\n# ## #\n#   #\n######", "padded 2 short rows"},
	{"numbered rows and columns", ",0,1,2\n0,0,1,0\n1,0,0,1\n2,1,0,0", "the rows and columns are numbered"},
	{"wide mark in a drawing", "+--+\n|起|\n+--+", "may be wider"},
	{"two symbols in a cell", "+S--+\n| G |\n+---+", "neither a whole wall nor one symbol"},
	{"a mark in a door and another behind it", "+---+\nS G |\n+---+", "a second symbol for one cell"},
	{"part of a tall wall", "+-+-+\n| | |\n|   |\n+-+-+", "only part of its cell's side"},
	{"table lists a cell twice", "cell,E,W,N,S\n(1,2),0,0,0,0\n(1,2),0,0,0,0", "listed twice"},
	{"another encoding", "S.\xdb\n.\xdb.\n..G", "is not UTF-8"},
	{"tab among spaces", "#####\n#S\t G\n#   #\n#####", "a tab stands among"},
	{"lone quote among spaces", "'S  '\n# #'\n'  G'", "line 2 lacks a quote"},
	{"JPEG", "\xff\xd8\xff\xe0\x00", "a JPEG image; save it as PNG"},
	{"cut PNG", picture(hook, 1, 0, nil)[:40], "damaged"},
	{"huge PNG, cut before its pixels", picture(strings.Repeat(".", 4097), 1, 0, nil)[:33], "4097 by 1 pixels"},
	{"wall codes", "9553\nAFFA\nC556\n\n0,0\n3,2\nEEESS", "3, 5, 6, 9, A, C and F look like hexadecimal codes"},
	{"objects", `[[{"x":0,"wall":1},{"x":1,"wall":0}]]`, "the cells are objects"},
	{"wall out of line", "+--+--+\n|   | |\n+--+--+", ":2:5: in this thin-wall maze, this wall is out of line"},
	{"half a wall", "+---+\n|   |\n+- -+\n|   |\n+---+", "neither a whole wall nor one symbol"},
	{"no bottom wall", "+--+\n|  |\n+  +\n|  |", "outside the top and bottom walls"},
	{"two drawings", "+--+\n|  |\n+--+\n\n+--+\n|  |\n+--+", "a second maze"},
	{"table lacks a cell", "cell,E,W,N,S\n(1,1),0,0,0,0\n(2,2),0,0,0,0", "but lists 2 cells"},
	{"table disagrees", "cell,E,W,N,S\n(1,1),1,0,0,0\n(1,2),0,0,0,0", ":2:1: this cell and its neighbour"},
	{"table from 0", "cell,E,W,N,S\n(0,0),0,0,0,0", "counted from 1"},

	{"two titled mazes", "# one\n00\n00\n00\n# two\n00\n00", ":6:1: the file holds two mazes"},
	{"two mazes under words", "Easy\n...\n...\nHard\n.#.\n...", "two mazes"},
	{"two unequal mazes", "000\n000\n\n010\n010\n000", "could be two mazes"},
	{"two rooms", "#####\n#   #\n#####\n\n#####\n# # #\n#####", "could be two mazes"},
	{"two of a judge's cases", "2 4\n....\n....\n2 4\n.#..\n....", "two mazes"},
	{"a rule between", "..#\n...\n---\n#..\n...", "two mazes"},
	{"two spaced rows", "S# \n\n##G\n", "spacing or an open row"},
	{"two spaced and trimmed rows", "S #G\n\n  #\n", "spacing or an open row"},
	{"three spaced rows", "S #\n\n###\n\n# G", "spacing or an open row"},
	{"no opening quote", "m = [\n 'S..',\n ###',\n '..G']", "line 3 lacks a quote"},
	{"no closing quote", "m = [\n \"S..\",\n \"##.,\n \"..G\"]", "line 3 lacks a quote"},
	{"no quotes", "m = [\n 'S..',\n ##.,\n '..G']", "line 3 lacks its quotes"},
	{"no quote on the first row", "m = [\n ###\",\n \"S.G\"]", "line 2 lacks a quote"},
	{"short row of an undeclared array", "m = {{0,0},{0},{0,0}}", "has 1 cell, not 2"},

	{"short row", "0 0 0\n0 1\n0 0 0", "m.txt:2:1: line 2 has 2 cells, not 3"},
	{"short first row", "00\n010\n000", "line 1 has 2 cells, not 3"},
	{"short row of dots", "...\n.#\n...", "line 2 has 2 cells, not 3"},
	{"stray space", "...\n. #.\n...", "line 2 has 4 cells, not 3"},
	{"joined cells", "0 0 0\n0 10\n0 0 0", `:2:3: "10"`},
	{"empty cell", "0,,0\n0,,0", ":1:4: an empty cell"},
	{"empty first cell", "0,0,\n,0,0", "empty cells"},
	{"decimal commas", "0,0;1,0\n0,0;0,0", `"0,0"`},
	{"other number", "0 0.5\n0 0", `"0.5"`},
	{"two grids", "010\n001\n100\n\n000\n010\n000", ":5:1: blank lines divide the rows into 2 grids"},
	{"two double-spaced grids", "01\n\n00\n\n\n00\n\n10", "could be two mazes"},
	{"spreadsheet booleans", "2,2\nFALSE,TRUE\nFALSE,FALSE", ":2:1: the cells are true and false"},
	{"booleans beside numbers", "m = [[False, True], [False, False]]\nat = [0, 0]", "true and false"},
	{"second wall symbol", ".#X\n.X.\n...", `use --wall "#X"`},

	{"typo in the first row", "0 Q 0\n0 1 0", `"Q" (1 cell, at line 1, column 3)`},
	{"digit in the first row", "102\n010\n000", `"2" (1 cell, at line 1, column 3)`},
	{"word in the first row", "0,wall,0\n0,1,0", `:1:3: "wall"`},
	{"word before a cell", "0,about 0,1,F\nS,0,0,0", `"about"`},
	{"spreadsheet error", "0,#REF!\n0,#REF!\n0,0", `"#REF!"`},
	{"word in the last row", "0,1,0\n0,wall,0", `:2:3: "wall"`},
	{"word in a row of two", "0 abc\n0 0", `"abc"`},
	{"Chinese in the first row", "0，一，0\n0，1，0", `"一" (1 cell, at line 1, column 3)`},
	{"typo among letters", "SxxQxxG\n.......", "m.txt:1:"},
	{"typo in a ragged row", "S 口#\n#    #\n#### G", `"口"`},
	{"title on the first row", "maze: 0 1 0\n0 0 0\n0 0 0", `"maze:"`},
	{"code on the first row", "m = `S #\n  #\n# G\n`", "a line of its own"},
	{"an x between numbers", "xxxxx\nxS-Gx\nxx2xx", `"2" (1 cell, at line 3, column 3)`},
	{"a lost cell among dots", "S, #, .\n., , #\n#, ., G", "an empty cell"},
	{"long cells under a header", "2 3\nNA +1 NA\n-7 *3 NA", `"NA" stands for one cell`},
	{"rows that are objects", `[{"row": [0,1]}, {"row": [0,0]}]`, "each row is an object"},
	{"moves and no maze", "d = [(0,1),(1,0),(0,-1),(-1,0)]\n# m = [[0,1],[0,0]]", "this array holds moves"},
	{"a closing bracket too many", "m = [[0,1,0],\n [0,0,0]],\n [1,1,0]]", "a bracket with no partner"},
	{"an opening bracket too many", "m = [[0,1,0],\n [[0,0,0],\n [1,1,0]]", "a bracket with no partner"},
	{"a ruled table with blank cells", "+---+---+---+\n| S |   | # |\n+---+---+---+\n| # |   | G |\n+---+---+---+", "an empty cell"},
	{"column names", "A,B,C\n0,1,0\n0,0,0", "the first line names the columns"},
	{"a slip beside a mark", "S一\n..\n.G", `"一"`},
	{"a word beside a mark", "S,wall\n.,.\n#,G", `"wall"`},
	{"a door to a wall", "+---+---+\n|       |\n+   +   +\n      #  \n+---+---+", "the goal is a wall"},
	{"a micromouse in a wall", "+-+-+-+\n|  G G|\n+ + + +\n|# G G|\n+-+-+-+", "the start is a wall"},
	{"all commented out", "// 0 1\n// 0 0", "no maze in the file (dropped 2 comments)"},
	{"two low mazes", "000\n000\n\n010\n010", "could be two mazes"},
	{"wall among numbers", "0 0 0 0\n# 1 0 0\n0 0 0 0", `"#" (1 cell, at line 2, column 1)`},
	{"column numbers", "0,1,2\n0,0,0\n0,1,0", `"2"`},

	{"header has more rows", "3 2\n0 0\n0 0", "the header says 3 rows, the file has 2"},
	{"header has more columns", "2 4\n000\n000", "the header says 4 columns, the file has 3"},
	{"header like binary", "10 10\n0 0 0\n0 0 0", "the header says 10 rows"},
	{"header swapped", "3 2\n000\n000\n1 1 3 2", "columns first, so the ends may too; give the rows first throughout; or, if the numbers count from 1, column first, use --start 0,0 --goal 1,2"},
	{"extra row like ends", "1 4\n0 0 0 0\n1 1 1 1", "the header says 1 row, the file has 2"},
	{"Moving AI cut short", "type octile\nheight 3\nwidth 2\nmap\n..\n..", "the header says 3 rows"},

	{"two starts", "S.\n.s", "two starts, at line 1, column 1 and at line 2, column 2"},
	{"two goals", "SG\nE.", "two goals"},
	{"one is open", "1 0\n1 1", "if 1 means open, use --wall 0"},
	{"walled in", "111\n101\n111", "the border has 0 gaps"},
	{"goal in a wall", "..\n.#", "the goal is a wall"},
	{"goal moved by an empty column", "0,0,\n0,1,", "dropped 1 empty column"},
	{"ends from 0 with no 0", "3 3\n100\n000\n000\n1 1 2 2", "counting these numbers from 1"},
	{"ends against marks", "1 3\nS.G\n1 2 1 3", "two starts, at line 2, column 1 and at line 3, column 1"},
	{"named start", "m = [[0,0],[0,0]]\nstart = (1, 0)", ":2:1: this names a start"},
	{"named goal", "000\n000\nGoal: 1 1", "--goal"},

	{"indent or cells", "    S#\n      #\n    # G", "indent or open cells"},
	{"mixed indent", "\tS#\n    #G", "a tab stands among"},
	{"spacing or rows", "S #\n\n  #\n\n# #\n\n# G", "spacing or an open row"},
	{"spacing or columns", "# # # #\n# S G #\n# # # #", "separator or an open cell"},

	{"typo in an array", "[[0,abc],\n [0,0],\n [0,0]]", `:1:5: "abc"`},
	{"cut array", "[[0,1],\n [0,0],\n [0,", "no partner"},
	{"row without brackets", "[[0,1],[0,0],0,0]", "follows a row"},
	{"first row without brackets", "[0,0,[0,1],[0,0]]", "before this row"},
	{"elided rows", "[[0 0]\n [0 0]\n ...\n [0 0]]", "leave none out"},
	{"empty row", "[[0,0],[],[0,0]]", "keep only one"},
	{"two arrays", "a = [[0,1],[0,0]]\nb = [[0,0,0],[1,0,0]]", "keep only one"},
	{"broken second array", "a = [[0,1],[0,0]]\nb = [[0,0,0],1[1,0,0]]", "keep only one"},
	{"flat array too short", "int m[3][2] = {0,0,0,0};", "the declaration says 3 rows, the file has 2"},
	{"booleans", "[[false,true],[false,false]]", ":1:3: the cells are true and false"},
}

func TestRefusals(t *testing.T) {
	for _, test := range refused {
		t.Run(test.name, func(t *testing.T) {
			maze, _, err := read(test.text, mazefile.Options{})
			if err == nil {
				t.Fatalf("read %s, want an error", sketch(maze))
			}
			if !strings.Contains(err.Error(), test.want) || !strings.Contains(err.Error(), "; ") {
				t.Errorf("got %q, want %q and a cure", err, test.want)
			}
		})
	}
}

func TestBadFlags(t *testing.T) {
	for want, opt := range map[string]mazefile.Options{
		"the start is off the 2×2 grid": {Start: mazefile.At(solver.Cell{Row: 2})},
		"the goal is off the 2×2 grid":  {Goal: mazefile.At(solver.Cell{Col: -1})},
		`no cell holds "Q"`:             {Goal: mazefile.End{Symbol: 'Q'}},
		"the goal is a wall":            {Goal: mazefile.At(solver.Cell{Col: 1})},
		`"1" (1 cell`:                   {Wall: "#"},
	} {
		if _, _, err := read("01\n00", opt); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
