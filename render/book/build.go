// Package book carries out the commands that write files: it decides what to build, and shares out the work.
package book

import (
	"os"

	"mazebook/render/page"
	"mazebook/render/story"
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
