package book

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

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
	if err := os.CopyFS(dir, story.BuiltIn); err != nil {
		copied, _ := fs.Glob(story.BuiltIn, "*") // none of these names was there before
		for _, name := range copied {
			_ = os.RemoveAll(filepath.Join(dir, name))
		}
		return err
	}
	log.Note(fmt.Sprintf("copied the lessons to %s; preview them with: mazebook serve --lessons %q", dir, dir))
	return nil
}
