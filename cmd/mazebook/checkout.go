package main

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"mazebook/render/story"
)

// lessonsFromProgram is set by make for .bin/mazebook: the way from its folder to the checkout's lessons.
// Those then stand in for the embedded ones, so every command sees an edit with no rebuild.
var lessonsFromProgram string

func init() {
	if lessonsFromProgram == "" {
		return
	}
	program, err := os.Executable()
	if err == nil {
		program, err = filepath.EvalSymlinks(program)
	}
	dir := filepath.Join(filepath.Dir(program), lessonsFromProgram)
	// A copy of the program that has left its checkout keeps to the lessons inside it.
	if _, missing := os.Stat(filepath.Join(dir, "lessons.go")); err == nil && missing == nil {
		story.BuiltIn.FS = checkoutLessons{os.DirFS(dir)}
	}
}

// checkoutLessons lists the folder without the package's own source and hidden files, as embedding does.
type checkoutLessons struct{ fs.FS }

func (c checkoutLessons) ReadDir(dir string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(c.FS, dir)
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		return strings.HasPrefix(entry.Name(), ".") || dir == "." && path.Ext(entry.Name()) == ".go"
	}), err
}
