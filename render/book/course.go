package book

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"mazebook/render/story"
)

// OpenCourse returns the lessons in dir. With no dir it returns the course that the user is
// working in, if there is one, and otherwise the built-in one.
func OpenCourse(dir string) story.Course {
	here, _ := os.Getwd() // without one, no course is here
	switch name := filepath.Base(here); {
	case dir != "":
	case isCourse("."):
		dir = "."
	case isCourse("..") && (name == "mazes" || name == "programs" || hasLessons(os.DirFS("."), ".")):
		dir = ".."
	default:
		return story.BuiltIn
	}
	return story.Course{FS: os.DirFS(dir), Dir: dir}
}

// isCourse asks for more than a folder of Markdown, which may be anybody's private notes:
// lessons, and with them words.yaml or mazes/, as init leaves them.
func isCourse(dir string) bool {
	folder := os.DirFS(dir)
	_, noMazes := fs.Stat(folder, "mazes")
	words, _ := fs.Glob(folder, "[a-z][a-z]*/words.yaml") // the pattern is sound
	return slices.ContainsFunc(words, func(file string) bool { return hasLessons(folder, path.Dir(file)) }) ||
		noMazes == nil && (hasLessons(folder, "en") || hasLessons(folder, "zh"))
}

func hasLessons(folder fs.FS, dir string) bool {
	entries, _ := fs.ReadDir(folder, dir) // what can't be read has none
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return path.Ext(entry.Name()) == ".md" })
}
