package book

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"mazebook/render/code"
	"mazebook/render/story"
)

// Init copies the built-in course into a new or empty folder.
func Init(dir string, log *Log) error {
	entries, err := os.ReadDir(dir)
	if err != nil && !os.IsNotExist(err) {
		return err
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			return fmt.Errorf("%s already holds %s; give a new or empty folder", dir, entry.Name())
		}
	}
	if err := copyCourse(dir); err != nil {
		copied, _ := fs.Glob(story.BuiltIn, "*") // none of these names was there before
		for _, name := range copied {
			_ = os.RemoveAll(filepath.Join(dir, name))
		}
		return err
	}
	log.Note(fmt.Sprintf("copied the lessons to %s; preview them with: mazebook serve --lessons %q", dir, dir))
	return nil
}

// copyCourse leaves out what only the program's own copy can affect: the anchors, and the lines that make a program wrong.
func copyCourse(dir string) error {
	return fs.WalkDir(story.BuiltIn, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name == "programs/swaps":
			return fs.SkipDir
		case entry.IsDir():
			return os.MkdirAll(filepath.Join(dir, name), 0o777)
		}
		content, err := fs.ReadFile(story.BuiltIn, name)
		if err != nil {
			return err
		}
		if path.Dir(name) == "programs" {
			content = []byte(code.Clean(string(content)))
		}
		return os.WriteFile(filepath.Join(dir, name), content, 0o666)
	})
}
