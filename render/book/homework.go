package book

import (
	"fmt"
	"path/filepath"
	"strconv"

	"mazebook/render/book/outdir"
	"mazebook/render/page"
	"mazebook/render/story"
	"mazebook/solver"
	"mazebook/solver/judge"
)

// Homework writes a worksheet and a key for each maze, and the mazes themselves.
func Homework(algorithm *solver.Algorithm, mazes []*solver.Maze, language *story.Language, out string, log *Log) error {
	var files []outdir.File
	var runs []*story.Run
	least, most := 0, 0
	for i, maze := range mazes {
		name := fmt.Sprintf("%0*d", max(2, len(strconv.Itoa(len(mazes)))), i+1)
		run := story.NewRun(&story.Maze{Maze: maze, Name: name}, solver.Job{Algorithm: algorithm})
		runs, files = append(runs, run), append(files, outdir.File{Path: "mazes/" + name + ".txt", Data: judge.Path.Input(maze)})
		visits := run.Searches[0].Visits
		if most = max(most, visits); i == 0 || visits < least {
			least = visits
		}
	}
	for name, solved := range map[string]bool{"sheets.html": false, "keys.html": true} {
		html, err := page.Homework(language, runs, solved)
		if err != nil {
			return err
		}
		files = append(files, outdir.File{Path: name, Data: html})
	}
	if err := writeFiles(out, "homework", files, log); err != nil {
		return err
	}
	log.Note(fmt.Sprintf("%s: %d sheets, of %d to %d visits each; the keys are in %s",
		filepath.Join(out, "sheets.html"), len(runs), least, most, filepath.Join(out, "keys.html")))
	return nil
}

// writeFiles makes these all of our files in a folder.
func writeFiles(dir, owner string, files []outdir.File, log *Log) error {
	folder, err := outdir.Open(dir, owner, log.waiting(dir))
	if err != nil {
		return err
	}
	defer folder.Close()
	contents := outdir.Contents{Source: func(_ func(string) bool, put func(outdir.File) error) error {
		for _, file := range files {
			if err := put(file); err != nil {
				return err
			}
		}
		return nil
	}}
	for _, file := range files {
		contents.Entries = append(contents.Entries, outdir.Entry{Path: file.Path, Key: uint64(story.Key(0).With(string(file.Data)))})
	}
	outcome, err := folder.Update(contents)
	log.spared(outcome)
	return suggestMoving(err)
}
