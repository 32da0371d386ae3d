package book

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"mazebook/render/book/outdir"
	"mazebook/render/page"
	"mazebook/render/story"
	"mazebook/solver/mazefile"
)

// drawing is what the frames of one maze in a folder were drawn from. It lies beside them, so that
// a later draw replaces none that slides may cite, unless their own file has been edited.
type drawing struct {
	Source string            `json:"source"` // a hash of the file's place and flags; empty unless they came from just one file
	Maze   string            `json:"maze"`   // a hash of the maze as it was read
	Runs   map[string]string `json:"runs"`   // by name, the searches that each shows

	unrecorded bool // it was pieced together from the frames
}

const (
	drawingFile = "drawing.json"
	mazeFile    = "maze.txt"
	flagsFile   = "maze.flags"
)

func hash(texts ...string) string { return strconv.FormatUint(uint64(story.Key(0).With(texts...)), 16) }

// asRead returns the maze as files that read back the same, and their hash. The puzzle has none.
func asRead(maze *story.Maze) (files []page.File, sum string) {
	if maze.IsPuzzle() {
		return nil, story.PuzzleName
	}
	text, flags := mazefile.Write(maze.Maze)
	files = append(files, page.Copy(inFrames(maze, mazeFile), text))
	if flags.String() != "" {
		files = append(files, page.Copy(inFrames(maze, flagsFile), []byte(flags.String()+"\n")))
	}
	return files, hash(string(text), flags.String())
}

func inFrames(maze *story.Maze, name string) string { return "frames/" + maze.Folder() + "/" + name }

// sourceOf stays the same while the maze's file and the output folder move together. It is a hash because
// the folder may be published. What is no file, such as a sample or a pipe, can't be edited, and has none.
func sourceOf(request Request, out string) string {
	real := func(name string) string {
		absolute, _ := filepath.Abs(name) // both exist, and a failure only costs a folder
		resolved, _ := filepath.EvalSymlinks(absolute)
		return resolved
	}
	if info, err := os.Stat(request.File); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	relative, _ := filepath.Rel(real(out), real(request.File)) // there is none between drives
	return hash(filepath.ToSlash(cmp.Or(relative, real(request.File))), request.Reading.String())
}

// earlierDrawing returns what the folder holds under the maze's name, if anything, and whether it holds other mazes.
func earlierDrawing(folder *outdir.Folder, maze *story.Maze) (earlier *drawing, others bool) {
	lastSteps := map[string]int{}
	for name := range folder.Files() {
		switch parts := strings.Split(name, "/"); {
		case parts[0] != "frames" || len(parts) < 3:
		case !strings.EqualFold(parts[1], maze.Folder()):
			others = true
		case parts[1] != maze.Folder(): // some disks could not keep the two apart
			return &drawing{}, true
		case path.Ext(name) == ".png":
			step, _ := strconv.Atoi(strings.TrimSuffix(path.Base(name), ".png"))
			lastSteps[parts[2]] = max(lastSteps[parts[2]], step)
		}
	}
	earlier = &drawing{}
	if text, err := folder.Read(inFrames(maze, drawingFile)); err == nil && json.Unmarshal(text, earlier) == nil && earlier.Runs != nil {
		return earlier, others
	}
	// With no record, the files tell which maze it was, and how long each run.
	text, err := folder.Read(inFrames(maze, mazeFile))
	if err != nil && len(lastSteps) == 0 {
		return nil, others
	}
	earlier = &drawing{Maze: hash(strings.ReplaceAll(string(text), "\r", ""), ""), Runs: map[string]string{}, unrecorded: true}
	if maze.IsPuzzle() && lastSteps["backtrack"] > 0 {
		earlier.Maze = story.PuzzleName
	}
	for name, steps := range lastSteps {
		earlier.Runs[name] = strconv.Itoa(steps)
	}
	return earlier, others
}

// name gives the run its usual name, or a numbered one if other frames have that.
func (d *drawing) name(run *story.Run) {
	// One search's name says all but its budget, which shows in its length.
	shows := strconv.Itoa(run.Steps)
	if !run.Alone() {
		for _, search := range run.Searches {
			shows += fmt.Sprintf(", %s %s %d", search.Algorithm.ID, search.Order, search.Steps)
		}
	}
	usual := run.Name
	for n := 2; cmp.Or(d.Runs[run.Name], shows) != shows; n++ {
		run.Name = usual + "-" + strconv.Itoa(n)
	}
	d.Runs[run.Name] = shows
}

func (d *drawing) file(maze *story.Maze) page.File {
	text, _ := json.Marshal(d) // it holds only text
	return page.Copy(inFrames(maze, drawingFile), append(text, '\n'))
}
