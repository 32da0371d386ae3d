package book

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"mazebook/render/book/outdir"
	"mazebook/render/ink"
	"mazebook/render/page"
	"mazebook/render/story"
	"mazebook/solver"
)

// KeyFramesIfLong is the limit on frames under which a run is drawn whole, or else only at its key steps.
const KeyFramesIfLong = -1

// Draw writes the frames and the report for one maze. A run of more than maxFrames steps
// gets a spread of them, unless maxFrames is 0.
func Draw(request Request, maxFrames int, theme ink.Theme, to Target) error {
	to.Log.begin()
	site, err := to.site(story.BuiltIn)
	if err != nil {
		return err
	}
	site.Theme = theme
	runs := request.runs(maxFrames)
	if to.Out != "" {
		return drawInto(site, request, runs, to, true)
	}
	usual := filepath.Join("out", "drawn", request.Maze.Folder())
	to.Out = usual
	for n := 2; ; n++ {
		if err := drawInto(site, request, runs, to, false); !errors.Is(err, errTaken) {
			return err
		}
		to.Out = usual + "-" + strconv.Itoa(n)
	}
}

// runs has each search alone, after all of them side by side.
func (r Request) runs(maxFrames int) (runs []*story.Run) {
	if r.Maze.IsPuzzle() {
		return []*story.Run{story.NewRun(r.Maze)}
	}
	for _, job := range r.jobs(false) {
		runs = append(runs, story.NewRun(r.Maze, job))
	}
	if len(runs) > 1 {
		together := story.NewRun(r.Maze, r.jobs(true)...)
		if order := r.sharedOrder(); order != solver.Clockwise {
			together.Name += "-" + strings.ToLower(order.String())
		}
		runs = slices.Insert(runs, 0, together)
	}
	for _, run := range runs {
		switch {
		case maxFrames != KeyFramesIfLong:
			run.Limit(maxFrames)
		case run.Steps > story.DefaultMaxFrames:
			run.Shown = run.Keys
		}
	}
	return runs
}

var errTaken = errors.New("holds the frames of another maze")

// drawInto returns errTaken, having changed nothing, if the folder is another drawing's. A shared folder may hold
// mazes of other names.
func drawInto(site *page.Site, request Request, runs []*story.Run, to Target, shared bool) error {
	folder, err := outdir.Open(to.Out, "draw", to.Log.waiting(to.Out))
	if err != nil {
		return err
	}
	defer folder.Close()
	maze := request.Maze
	files, sum := asRead(maze)
	now := &drawing{Source: sourceOf(request, to.Out), Maze: sum, Runs: map[string]string{}}
	earlier, others := earlierDrawing(folder, maze)
	switch {
	case earlier == nil && (shared || !others):
	case earlier != nil && earlier.Maze == now.Maze:
		if now.Runs = earlier.Runs; earlier.Source != now.Source && !earlier.unrecorded {
			now.Source = ""
		}
	case earlier != nil && earlier.Source == now.Source && now.Source != "":
		to.Log.Note(fmt.Sprintf("%s has changed, so its pictures in %s are replaced", request.File, to.Out))
	default:
		return fmt.Errorf("%s %w called %s, not known to come from this file and these flags; choose another --out, or remove them with `mazebook clean --out`",
			to.Out, errTaken, maze.Name)
	}

	for _, run := range runs {
		now.name(run)
		to.Log.explain(run)
	}
	if err := site.Report(runs); err != nil {
		return err
	}
	site.Files = append(site.Files, files...)
	// For a draw that is stopped to be taken up again, a new record comes before its frames, and an outdated one goes after them.
	if earlier != nil && earlier.Maze != now.Maze {
		site.Files = append(site.Files, now.file(maze))
		_, err = update(folder, site, to, func(file string) bool { return mazeOf(file) != "" && mazeOf(file) != maze.Folder() })
	} else {
		_, err = update(folder, site, to, func(file string) bool { return mazeOf(file) != "" }, now.file(maze))
	}
	return err
}

// mazeOf says which maze a frame, a picture, a run's own page or its recipes belong to. Slides may cite any of those. For other files it is empty.
func mazeOf(file string) (folder string) {
	switch parts := strings.Split(file, "/"); {
	case len(parts) > 2 && (parts[0] == "frames" || parts[0] == "pictures"):
		return parts[1]
	case len(parts) > 3 && parts[1] == "runs":
		return parts[2]
	case len(parts) > 4 && strings.HasPrefix(file, "assets/engine/site/"):
		return parts[3]
	}
	return ""
}
