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

func (c checkoutLessons) Open(name string) (fs.File, error) {
	file, err := c.FS.Open(name)
	if folder, ok := file.(fs.ReadDirFile); ok {
		return checkoutFolder{folder, name == "."}, err
	}
	return file, err
}

type checkoutFolder struct {
	fs.ReadDirFile
	top bool
}

func (c checkoutFolder) ReadDir(most int) ([]fs.DirEntry, error) {
	entries, err := c.ReadDirFile.ReadDir(most)
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		return strings.HasPrefix(entry.Name(), ".") || c.top && path.Ext(entry.Name()) == ".go"
	}), err
}
