package layout_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"mazebook/render/board"
	"mazebook/render/ink"
	"mazebook/render/layout"
	"mazebook/render/raster"
	"mazebook/render/scene"
	"mazebook/render/story"
	"mazebook/solver"
	"mazebook/solver/search"
)

func views(t *testing.T) []story.View {
	t.Helper()
	languages, err := story.LoadLanguages(story.BuiltIn, nil)
	if err != nil {
		t.Fatal(err)
	}
	return []story.View{{Kind: story.Slide, Language: languages[0]}, {Kind: story.Slide, Language: languages[1]}, {}, {Kind: story.Large, Language: languages[0]}}
}

func sample(t *testing.T, reference string) *story.Run {
	t.Helper()
	run, err := story.NewLibrary(story.BuiltIn).Run(reference)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// keep saves a picture where it outlives the test, so that a failure can be looked at.
func keep(picture image.Image) string {
	file, err := os.CreateTemp("", "mazebook-*.png")
	if err == nil {
		defer file.Close()
		err = png.Encode(file, picture)
	}
	if err != nil {
		return err.Error()
	}
	return file.Name()
}

func TestPNGIsTheSceneWhateverWasPaintedBefore(t *testing.T) {
	var warm raster.Painter
	run, meta := sample(t, "poj-3984/bfs"), scene.Metadata{Title: "标题", Description: "a caption", Copyright: "CC BY 4.0"}
	for tick := range run.Ticks(run.Keys) {
		for i, view := range views(t) {
			picture, theme := run.Scene(tick, view), ink.Theme(i%2)
			file := warm.PNG(picture, theme, meta)
			if !bytes.Equal(file, new(raster.Painter).PNG(picture, theme, meta)) {
				t.Fatalf("step %d: the bytes depend on earlier frames", tick.Step)
			}
			decoded, err := png.Decode(bytes.NewReader(file))
			if err != nil {
				t.Fatal(err)
			}
			got, want := decoded.(*image.Paletted), raster.Paint(picture, theme, nil)
			if !bytes.Equal(got.Pix, want.Pix) || !slices.Equal(got.Palette, want.Palette) {
				t.Fatalf("step %d: %s differs from %s", tick.Step, keep(got), keep(want))
			}
			if !bytes.Contains(file, []byte("Title\x00\x00\x00\x00\x00标题")) {
				t.Fatal("the title is not in the file")
			}
		}
	}
}

func TestLooksLikePlainGGAtUnderHalfTheBytes(t *testing.T) {
	run := sample(t, "poj-3984/backtrack")
	picture := run.Scene(run.At(30), views(t)[1])
	for _, theme := range []ink.Theme{ink.Light, ink.Dark} {
		plain, ours := new(raster.Plain).Draw(picture, theme), raster.Paint(picture, theme, nil)
		far := 0
		for i := range ours.Pix {
			x, y := i%picture.Width, i/picture.Width
			_, want, _, _ := plain.Image().At(x, y).RGBA()
			_, got, _, _ := ours.At(x, y).RGBA()
			if max(want, got)-min(want, got) > 0xffff/8 {
				far++
			}
		}
		if far > len(ours.Pix)/10_000 {
			t.Errorf("%d pixels of %s are far from those of %s", far, keep(ours), keep(plain.Image()))
		}
		var file bytes.Buffer
		if err := plain.EncodePNG(&file); err != nil {
			t.Fatal(err)
		}
		if size := len(new(raster.Painter).PNG(picture, theme, scene.Metadata{})); 2*size > file.Len() {
			t.Errorf("%d bytes, against %d for plain gg", size, file.Len())
		}
	}
}

// piece is a shape, or a run of text with about the bounds of its capitals.
type piece struct {
	Bounds image.Rectangle
	Text   string
	Size   int
}

func pieces(picture *scene.Scene) (all []piece) {
	for _, group := range picture.Groups {
		for _, item := range group.Items {
			text, isText := item.(scene.Text)
			if !isText {
				all = append(all, piece{Bounds: item.Bounds()})
			}
			for run := range text.Runs() {
				all = append(all, piece{image.Rect(run.X, run.Baseline-run.Font.Size*3/4, run.X+run.Width, run.Baseline), run.Text, run.Font.Size})
			}
		}
	}
	return all
}

// checkLayout looks for anything cut off, text that is too small, and text over text.
func checkLayout(t *testing.T, what string, picture *scene.Scene, leastSize int) {
	t.Helper()
	var texts []piece
	problem := ""
	for _, piece := range pieces(picture) {
		if !piece.Bounds.In(image.Rect(0, 0, picture.Width, picture.Height)) {
			problem = fmt.Sprintf("%+v is cut off", piece)
		}
		if strings.TrimSpace(piece.Text) == "" {
			continue
		}
		if piece.Size < leastSize {
			problem = fmt.Sprintf("%q is %d px", piece.Text, piece.Size)
		}
		for _, other := range texts {
			if piece.Bounds.Overlaps(other.Bounds) {
				problem = fmt.Sprintf("%q overlaps %q", piece.Text, other.Text)
			}
		}
		texts = append(texts, piece)
	}
	if problem != "" {
		t.Fatalf("%s: %s; see %s", what, problem, keep(raster.Paint(picture, ink.Light, nil)))
	}
}

func TestSampleSlidesAreLegible(t *testing.T) {
	references := []string{"digits/backtrack", "wave/bfs", "near/compare", "ford/dijkstra", "marsh/a-star", "corner/bfs", "rooms/bfs", "pocket/path-dfs+recursive-dfs-urdl", "ring/stack-dfs-exhaust+extra-pop-exhaust"}
	for _, maze := range []string{"poj-3984", "ring", "rescue", "detour"} {
		for _, algorithm := range search.Basic {
			references = append(references, maze+"/"+algorithm.ID)
		}
	}
	all := views(t)
	for _, reference := range references {
		run := sample(t, reference)
		for tick := range run.Ticks(run.Shown) {
			for _, view := range all {
				checkLayout(t, fmt.Sprint(reference, " step ", tick.Step), run.Scene(tick, view), 28)
			}
		}
	}
}

func TestAnySizeOfMazeFits(t *testing.T) {
	random, all := rand.New(rand.NewPCG(1, 2)), views(t)
	for _, size := range [][2]int{{1, 1}, {1, 2}, {3, 9}, {8, 8}, {12, 11}, {21, 37}, {1, 200}, {200, 1}, {70, 70}, {2, 4096}, {4096, 1}, {700, 700}} {
		maze := &story.Maze{Maze: solver.OpenMaze(size[0], size[1]), Name: strings.Repeat("a long name ", 20), Budget: 500}
		for i := 1; i < len(maze.Walls)-1 && min(size[0], size[1]) > 2; i++ {
			maze.Walls[i] = random.IntN(6) == 0
		}
		if kind := (size[0] + size[1]) % 3; kind == 0 {
			maze.Fences, maze.Diagonal = slices.Repeat([]solver.Fence{0, solver.FenceBelow, 0}, len(maze.Walls))[:len(maze.Walls)], true
		} else if kind == 1 {
			maze.Costs = slices.Repeat([]uint8{1, 9, 3, 1, 1}, len(maze.Walls))[:len(maze.Walls)]
		}
		var jobs []solver.Job
		for _, algorithm := range search.All {
			jobs = append(jobs, solver.Job{Algorithm: algorithm})
		}
		for _, some := range [][]solver.Job{jobs[:1], jobs[2:3], jobs[3:4], jobs[7:], jobs[2:4], jobs[:3], jobs[:5], jobs} {
			run := story.NewRun(maze, some...)
			for tick := range run.Ticks(solver.Thin(run.Keys, 3)) {
				for _, view := range all {
					picture := run.Scene(tick, view)
					checkLayout(t, fmt.Sprint(size, " ", run.Name, " step ", tick.Step), picture, 8)
					raster.Paint(picture.Shrunk(0.375), ink.Light, nil)
				}
			}
		}
		checkLayout(t, fmt.Sprint(size), layout.Maze(board.NewGrid(maze.Maze)), 8)
	}
}

func TestStillsFit(t *testing.T) {
	for _, kind := range []string{"tree", "summary", "paths"} {
		picture, err := story.NewPicture(story.Recipe{Kind: story.PictureKind(kind), Run: sample(t, "rescue/backtrack")})
		if err != nil {
			t.Fatal(err)
		}
		checkLayout(t, kind, picture.Scene(), 28)
	}
	checkLayout(t, "chart", layout.Chart([]layout.Series{
		{Name: "backtrack", Values: []int{5, 18_470_411}}, {Name: "bfs", Values: []int{4, 36}}, {Name: "stack-dfs", Values: []int{3, 21}},
	}), 28)
}
