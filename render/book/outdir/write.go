package outdir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// write stores a planned file, unless it is there already with this content. It is safe for concurrent use.
func (f *Folder) write(file File) (err error) {
	p := f.planned[file.Path]
	r := describe(p.key, file.Data)
	f.mu.Lock()
	needed := p.state != dated || !f.records[file.Path].sameContent(r)
	if needed {
		err = f.announce(file.Path, r)
	}
	f.mu.Unlock()
	if needed && err == nil {
		if err = replace(f.root, file.Path, bytesOf(file.Data)); errors.Is(err, fs.ErrNotExist) {
			if err = f.root.MkdirAll(path.Dir(file.Path), 0o777); err == nil {
				err = replace(f.root, file.Path, bytesOf(file.Data))
			}
		}
	}
	if err != nil {
		return fmt.Errorf("can't write %s: %w", filepath.Join(f.dir, file.Path), err)
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.records[file.Path], f.changed = r, true; needed {
		f.outcome.Written++
	}
	return nil
}

// announce puts a file in the journal before a byte of it is written.
func (f *Folder) announce(name string, r record) (err error) {
	var line []byte
	if f.journal == nil {
		if f.journal, err = f.root.OpenFile(journalFile, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666); err != nil {
			return err
		}
		// In a journal that we take over, this ends any torn line and is itself skipped.
		line = []byte(header + f.owner + "\n")
	}
	_, err = f.journal.Write(r.appendLine(line, name))
	return err
}

func (f *Folder) discardPart(name string) {
	_ = f.root.Remove(partName(name)) // it may never have been made
	f.pruneParents(name)
}
