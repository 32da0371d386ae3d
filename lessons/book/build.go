// Package book carries out the commands that write files: it decides what to build, and shares out the work.
package book

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"mazebook/lessons/book/outdir"
	"mazebook/lessons/page"
	"mazebook/lessons/story"
	"mazebook/render"
)

// Target is where a site goes, and in which languages.
type Target struct {
	Out       string
	Languages []string // all, if empty
	BaseURL   string
	Log       *Log
}

// OpenCourse returns the lessons in dir, or the built-in ones if dir is empty.
func OpenCourse(dir string) story.Course {
	if dir == "" {
		return story.BuiltIn
	}
	return story.Course{FS: os.DirFS(dir), Dir: dir}
}

// Build writes the course's site. If a lesson has an error, it writes nothing.
func Build(course story.Course, to Target) error {
	to.Log.begin()
	languages, err := story.LoadLanguages(course, to.Languages)
	if err != nil {
		return err
	}
	site, err := page.ReadCourse(course, languages, to.BaseURL)
	if err != nil {
		return err
	}
	return publish(site, to, "build", nil)
}

// Clean deletes the files that build or draw wrote in dir, and no others.
func Clean(dir string, log *Log) error {
	if _, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) {
		log.Note("nothing to clean: there is no " + dir)
		return nil
	}
	folder, err := outdir.Open(dir, "", log.waiting(dir))
	if err != nil {
		return err
	}
	defer folder.Close()
	outcome, err := folder.Finish(nil)
	log.spared(outcome)
	log.Note(fmt.Sprintf("removed %s files from %s", render.Thousands(outcome.Removed), dir))
	return err
}

// Init copies the built-in course into a new or empty folder.
func Init(dir string, log *Log) error {
	entries, _ := os.ReadDir(dir) // CopyFS reports a folder that it can't use
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			return fmt.Errorf("%s already holds %s; give a new or empty folder", dir, entry.Name())
		}
	}
	if err := os.CopyFS(dir, story.BuiltIn); err != nil {
		return err
	}
	log.Note(fmt.Sprintf("copied the lessons to %s; preview them with: mazebook serve --lessons %q", dir, dir))
	return nil
}
