package story

import (
	"image"
	"image/png"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"mazebook/solver"
	"mazebook/solver/mazefile"
)

func libraryOf(files map[string]string) *Library {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return NewLibrary(Course{FS: folder, Dir: "course"})
}

// pngOf draws rows of three cells, a pixel each.
func pngOf(t *testing.T, shades ...uint8) string {
	t.Helper()
	var file strings.Builder
	if err := png.Encode(&file, &image.Gray{Pix: shades, Stride: 3, Rect: image.Rect(0, 0, 3, len(shades)/3)}); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestALessonsMazeIsAnyThatSolveReads(t *testing.T) {
	const open, thin = "0 0 0\n0 0 0\n", "+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+\n"
	picture := pngOf(t, 255, 255, 255, 0, 0, 255, 255, 255, 255)
	for _, c := range []struct {
		claim string
		files map[string]string
	}{
		{"x/bfs.moves == 2", map[string]string{"mazes/x.txt": open, "mazes/x.flags": "--start 0,1"}},
		{"x/bfs.moves == 2", map[string]string{"mazes/x.txt": open, "en/x.txt.flags": "\ufeff--goal '(0, 2)'\r\n--wall=1\r\n"}},
		{"x/bfs.moves == 2", map[string]string{"zh_CN/x.txt": open, "zh_CN/x.FLAGS.txt": "--diagonal"}},
		{"x/backtrack.ending == over-budget", map[string]string{"x.txt": open, "x.flags": "--wall 1 --budget 2"}},
		{"x/bfs.cost == 12", map[string]string{"mazes/x.txt": "1 5 7\n", "mazes/x.flags": "--costs"}},
		{"x/bfs.moves == 3", map[string]string{"mazes/x.txt": thin}},
		{"x/bfs.moves == 4", map[string]string{"mazes/x.png": picture}},
		{"x.rows == 2", map[string]string{"mazes/x.txt": open, "en/x.png": picture}},
		{"\u00e9.rows == 2", map[string]string{"mazes/e\u0301.txt": open}},
	} {
		words := strings.Fields(c.claim)
		if err := libraryOf(c.files).Assert(words[0], words[1], words[2]); err != nil {
			t.Errorf("%q: %v", c.files, err)
		}
	}
}

func TestTheAdviceOnAMazeIsACureThatItsAuthorHas(t *testing.T) {
	advice := regexp.MustCompile(`write this in course/(\S+): (--[^;]*)`)
	for _, maze := range []string{"1 1 0\n0 1 1\n", "q q z\nz q q\n", "1 5 7\n2 3 4\n", "0 1 1\n1 1 1\n1 1 0\n"} {
		files := map[string]string{"en/x.txt": maze}
		library := libraryOf(files)
		_, err := library.Maze("x")
		said := strings.Join(library.Notes, "\n")
		if err != nil {
			said = err.Error()
		}
		match := advice.FindStringSubmatch(said)
		if match == nil {
			t.Errorf("%q: no cure in %q", maze, said)
			continue
		}
		files[match[1]] = match[2]
		if err := libraryOf(files).Assert("x/bfs.moves", ">", "0"); err != nil {
			t.Errorf("%q after %q: %v", maze, said, err)
		}
	}
}

func TestAMazeHasANoteOnlyIfSomethingWasAssumed(t *testing.T) {
	for maze, want := range map[string]string{
		"0 0\n0 0\n":          "^$",
		"S#\n#G\n":            "^$",
		"S#G\n":               "^$",
		"#.###\n#...#\n###.#": `^course/x.txt: .*\(0, 1\).*gap[^\n]*$`,
	} {
		library := libraryOf(map[string]string{"x.txt": maze, "unused.txt": "#.#\n#.#\n"})
		for range 2 {
			if _, err := library.Maze("x"); err != nil {
				t.Fatal(err)
			}
		}
		if got := strings.Join(library.Notes, "\n"); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%q\n got: %s\nwant: %s", maze, got, want)
		}
	}
}

func TestBadFlagsNameTheirFile(t *testing.T) {
	for flags, want := range map[string]string{
		"--begin 1,1":   `"--begin" is not a maze's flag`,
		"--order URDL":  "a lesson says --order in the name of a run",
		"--budget lots": "--budget takes a number",
	} {
		_, err := libraryOf(map[string]string{"x.txt": "0 0\n", "x.flags": flags}).Maze("x")
		if err == nil || !strings.HasPrefix(err.Error(), "course/x.flags: "+want) {
			t.Errorf(" got: %v\nwant: %s", err, want)
		}
	}
}

func TestTheCommandLineOverridesASamplesFlags(t *testing.T) {
	library := libraryOf(map[string]string{"x.txt": "0 0 0\n", "x.flags": "--start 0,1 --diagonal"})
	maze, err := library.Read("x", mazefile.Options{Start: mazefile.At(solver.Cell{})})
	if err != nil || maze.Start != (solver.Cell{}) || !maze.Diagonal {
		t.Errorf("got %+v, %v", maze, err)
	}
}
