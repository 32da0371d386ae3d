// Package book carries out the commands that write files: it decides what to build, and shares out the work.
package book

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"mazebook/render/book/outdir"
	"mazebook/render/code"
	"mazebook/render/page"
	"mazebook/render/story"
)

// Target is where a site goes, and in which languages.
type Target struct {
	Out       string
	Languages []string // all, if empty
	Code      code.Language
	BaseURL   string
	Log       *Log
}

// site returns an empty site with the target's options and the course's words.
func (to Target) site(course story.Course) (*page.Site, error) {
	go func() { _, _ = programKey() }() // it is hashed while the course is read, and asked for again
	languages, err := story.LoadLanguages(course, to.Languages)
	if err != nil {
		return nil, err
	}
	site := page.NewSite(languages, to.BaseURL)
	site.Code = to.Code
	return site, nil
}

// read returns the course's site, whole or as a pack holds it.
func (to Target) read(course story.Course, packed bool) (*page.Site, error) {
	site, err := to.site(course)
	if err != nil {
		return nil, err
	}
	site.Packed = packed
	if err := site.ReadCourse(course); err != nil {
		return nil, err
	}
	return site, nil
}

// Build writes the course's site. If a lesson has an error, it writes nothing.
func Build(course story.Course, to Target) error {
	to.Log.begin()
	site, err := to.read(course, false)
	if err == nil {
		_, err = writeBook(course, site, to)
	}
	return err
}

func writeBook(course story.Course, site *page.Site, to Target) (outcome outdir.Outcome, err error) {
	folder, err := outdir.Open(to.Out, "build", to.Log.waiting(to.Out))
	if err != nil {
		return outcome, err
	}
	defer folder.Close()
	if course.FS == story.BuiltIn.FS {
		if page := authorsPage(folder, site); page != "" {
			return outcome, fmt.Errorf("%s is not one of the built-in lessons, and building those would remove it; name your course with --lessons, or choose another --out",
				filepath.Join(to.Out, page))
		}
	}
	// Such a file has the bytes that we would write, but to take it for ours would be to remove it one day.
	for _, file := range site.Files {
		if inBoth(course, to.Out, file.Path) && folder.Theirs(file.Path) {
			return outcome, fmt.Errorf("won't overwrite %s, which is part of the course; choose another --out", filepath.Join(to.Out, file.Path))
		}
	}
	return update(folder, site, to, nil)
}

// isLesson reports whether a path in a book is a page at the top of a language's folder.
func isLesson(name string) bool {
	matches, _ := path.Match("*/*.html", name) // the pattern is sound
	return matches
}

// authorsPage returns a page in the folder that the built-in course, of which this is the site, has in no language.
func authorsPage(folder *outdir.Folder, site *page.Site) (first string) {
	names := map[string]bool{}
	for _, file := range site.Files {
		names[path.Base(file.Path)] = true
	}
	for name := range folder.Files() {
		if isLesson(name) && (first == "" || name < first) {
			if _, err := fs.Stat(story.BuiltIn, path.Dir(name)); err != nil || !names[path.Base(name)] {
				first = name
			}
		}
	}
	return first
}

// inBoth reports whether the course and the output folder hold one and the same file under that name.
func inBoth(course story.Course, out, name string) bool {
	source, err := fs.Stat(course, name)
	if err != nil {
		return false
	}
	output, err := os.Stat(filepath.Join(out, name))
	return err == nil && os.SameFile(source, output)
}
