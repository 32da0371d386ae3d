package book

import (
	"path/filepath"
	"slices"
	"strings"

	"mazebook/lessons/page"
	"mazebook/lessons/story"
	"mazebook/render"
)

// Draw writes the frames and the report for one maze. A run of more than maxFrames steps
// gets a spread of them, unless maxFrames is 0.
func Draw(request Request, maxFrames int, theme render.Theme, to Target) error {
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
		runs = slices.Insert(runs, 0, story.NewRun(maze, request.jobs(true)...))
	}
	for _, run := range runs {
		if !maze.IsPuzzle() {
			run.Limit(maxFrames)
		}
		to.Log.explain(run)
	}
	site, err := page.Report(runs, request.sharedOrder(), languages, theme, to.BaseURL)
	if err != nil {
		return err
	}
	if to.Out == "" {
		to.Out = filepath.Join("out", "drawn", maze.Folder())
	}
	// Slides may cite the pictures of other mazes that were drawn here before, so those stay.
	return publish(site, to, "draw", func(path string) bool {
		top, rest, _ := strings.Cut(path, "/")
		return (top == "frames" || top == "pictures") && !strings.HasPrefix(rest, maze.Folder()+"/")
	})
}
