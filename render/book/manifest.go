package book

import (
	"bytes"
	"encoding/json"
	"slices"

	"mazebook/render/page"
	"mazebook/render/story"
)

// manifestPath lists every frame, for scripts. Mazebook itself never reads it.
const manifestPath = "manifest.json"

// manifestRun is one run. It has fewer frames than steps if it is an excerpt.
type manifestRun struct {
	Maze     string          `json:"maze"`
	Run      string          `json:"run"`
	Steps    int             `json:"steps"`
	Complete bool            `json:"complete"`
	Frames   []manifestFrame `json:"frames"`
}

// manifestFrame is one step.
type manifestFrame struct {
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
		key = key.And(run.ShownKey())
	}
	return page.File{Path: manifestPath, Key: key, Make: func() ([]byte, error) {
		lines := [][]byte{[]byte(`{"version":1,"runs":[`)}
		for i, run := range site.Runs { // one at a time, to spare memory
			line, err := json.Marshal(describeRun(site, run))
			if err != nil {
				return nil, err
			}
			if i < len(site.Runs)-1 {
				line = append(line, ',')
			}
			lines = append(lines, line)
		}
		return bytes.Join(append(lines, []byte("]}\n")), []byte("\n")), nil
	}}
}

func describeRun(site *page.Site, run *story.Run) manifestRun {
	described := manifestRun{Maze: run.Maze.Folder(), Run: run.Name, Steps: run.Steps, Complete: run.Complete()}
	told, views := map[string][]story.Frame{}, site.Views()
	for _, language := range site.Languages {
		told[language.Code] = run.Frames(language)
	}
	for i, step := range run.Shown {
		frame := manifestFrame{step, slices.Contains(run.Keys, step), map[string]string{}, map[string]string{}}
		for code, frames := range told {
			frame.Caption[code] = frames[i].Caption
		}
		for _, view := range views {
			frame.Files[view.Name()] = run.FramePath(view.Name(), step)
		}
		described.Frames = append(described.Frames, frame)
	}
	return described
}
