package book

import (
	"encoding/json"
	"slices"

	"mazebook/lessons/page"
	"mazebook/lessons/story"
)

const manifestPath = "manifest.json"

// Manifest is manifest.json: every frame, for scripts. Mazebook itself never reads it.
type Manifest struct {
	Version int           `json:"version"`
	Runs    []ManifestRun `json:"runs"`
}

// ManifestRun is one run. It has fewer frames than steps if it is an excerpt.
type ManifestRun struct {
	Maze     string          `json:"maze"`
	Run      string          `json:"run"`
	Steps    int             `json:"steps"`
	Complete bool            `json:"complete"`
	Frames   []ManifestFrame `json:"frames"`
}

// ManifestFrame is one step.
type ManifestFrame struct {
	Step    int               `json:"step"`
	Key     bool              `json:"key"`
	Caption map[string]string `json:"caption"` // by language
	Files   map[string]string `json:"files"`   // by view
}

func manifestFile(site *page.Site) page.File {
	var key story.Key
	for _, view := range site.Views() {
		key = key.With(view.Name()).And(view.Language.SlideKey)
	}
	for _, run := range site.Runs {
		key = key.With(run.ID()).And(run.ShownKey())
	}
	return page.File{Path: manifestPath, Key: key, Make: func() ([]byte, error) {
		manifest := Manifest{Version: 1, Runs: []ManifestRun{}}
		for _, run := range site.Runs {
			manifest.Runs = append(manifest.Runs, describeRun(site, run))
		}
		text, err := json.Marshal(manifest)
		return append(text, '\n'), err
	}}
}

func describeRun(site *page.Site, run *story.Run) ManifestRun {
	described := ManifestRun{Maze: run.Maze.Folder(), Run: run.Name, Steps: run.Steps, Complete: run.Complete()}
	told, views := run.Told(site.Languages), site.Views()
	for i, step := range run.Shown {
		frame := ManifestFrame{step, slices.Contains(run.Keys, step), map[string]string{}, map[string]string{}}
		for _, language := range site.Languages {
			frame.Caption[language.Code] = told[language][i].Caption
		}
		for _, view := range views {
			frame.Files[view.Name()] = run.FramePath(view.Name(), step)
		}
		described.Frames = append(described.Frames, frame)
	}
	return described
}
