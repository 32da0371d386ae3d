package book

import (
	"bytes"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"mazebook/render/ink"
	"mazebook/render/page"
	"mazebook/render/story"
	"mazebook/solver"
)

// Draw writes the frames and the report for one maze. A run of more than maxFrames steps
// gets a spread of them, unless maxFrames is 0.
func Draw(request Request, maxFrames int, theme ink.Theme, to Target) error {
	to.Log.begin()
	languages, err := story.LoadLanguages(story.BuiltIn, to.Languages)
	if err != nil {
		return err
	}
	maze, jobs := request.Maze, request.jobs(false)
	var runs []*story.Run
	for _, job := range jobs {
		runs = append(runs, story.NewRun(maze, job))
	}
	if len(jobs) > 1 {
		together := story.NewRun(maze, request.jobs(true)...)
		if order := request.sharedOrder(); order != solver.Clockwise {
			together.Name += "-" + strings.ToLower(order.String())
		}
		runs = slices.Insert(runs, 0, together)
	}
	for _, run := range runs {
		if !maze.IsPuzzle() {
			run.Limit(maxFrames)
		}
		to.Log.explain(run)
	}
	site := page.NewSite(languages, to.BaseURL)
	site.Theme = theme
	if err := site.Report(runs); err != nil {
		return err
	}
	if to.Out == "" {
		to.Out = filepath.Join("out", "drawn", maze.Folder())
	}
	grid := page.File{Path: "frames/" + maze.Folder() + "/maze.txt", Key: maze.Key(), Make: func() ([]byte, error) { return maze.Text(), nil }}
	site.Files = append(site.Files, grid)
	before, missing := os.ReadFile(filepath.Join(to.Out, grid.Path))
	sameMaze := bytes.Equal(before, maze.Text())
	if missing == nil && !sameMaze {
		to.Log.Note(fmt.Sprintf("replacing the pictures of another maze called %s in %s", maze.Name, to.Out))
	}
	return publish(site, to, "draw", stillTrue(site, maze, sameMaze))
}

// stillTrue picks the earlier pictures that stay, since slides may cite them: those of other
// mazes and, if this maze is as it was, those of the runs and views that are not drawn now.
func stillTrue(site *page.Site, maze *story.Maze, sameMaze bool) func(file string) bool {
	redrawn := map[string]bool{}
	for _, run := range site.Runs {
		for _, view := range site.Views() {
			redrawn[path.Dir(run.FramePath(view.Name(), 1))] = true
		}
	}
	return func(file string) bool {
		top, rest, _ := strings.Cut(file, "/")
		return (top == "frames" || top == "pictures") && !redrawn[path.Dir(file)] && (sameMaze || !strings.HasPrefix(rest, maze.Folder()+"/"))
	}
}
