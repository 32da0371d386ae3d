package book

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"mazebook/render/book/outdir"
	"mazebook/render/story"
)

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
	log.Note(fmt.Sprintf("removed %s files from %s", story.Thousands(outcome.Removed), dir))
	return err
}
