package outdir

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// File is a planned file and its content.
type File struct {
	Path string
	Data []byte
}

// Write stores the files, all or none, but for those that are there already with this content.
// It is safe for concurrent use.
func (f *Folder) Write(files ...File) error {
	var staged []File
	var records []record
	for _, file := range files {
		r := describe(f.planned[file.Path].key, file.Data)
		needed, err := f.stage(file, r)
		if needed {
			staged = append(staged, file)
		}
		if records = append(records, r); err != nil {
			for _, file := range staged {
				f.discardPart(file.Path)
			}
			return err
		}
	}
	for _, file := range staged {
		if err := finishPart(f.root, file.Path); err != nil {
			return err
		}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	for i, file := range files {
		f.records[file.Path] = records[i]
	}
	f.changed, f.written = true, f.written+len(staged)
	return nil
}

// stage writes a file under its temporary name, if it differs from what is there.
func (f *Folder) stage(file File, r record) (needed bool, err error) {
	p, fullName := f.planned[file.Path], filepath.Join(f.dir, file.Path)
	if p.shorter { // nothing is lost only if the new file begins with all that is there
		if there, err := f.content(file.Path); err != nil || !bytes.HasPrefix(file.Data, there) {
			return false, NotOurs(fullName)
		}
	}
	f.mu.Lock()
	if needed = !p.intact || !f.records[file.Path].sameContent(r); needed {
		err = f.announce(file.Path, r)
	}
	f.mu.Unlock()
	if needed && err == nil {
		if err = writePart(f.root, file.Path, bytesOf(file.Data)); errors.Is(err, fs.ErrNotExist) {
			if err = f.root.MkdirAll(path.Dir(file.Path), 0o777); err == nil {
				err = writePart(f.root, file.Path, bytesOf(file.Data))
			}
		}
	}
	if err != nil {
		return needed, fmt.Errorf("can't write %s: %w", fullName, err)
	}
	return needed, nil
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
