package outdir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// Write stores a planned file, unless it is there already with this content. It is safe for concurrent use.
func (f *Folder) Write(name string, data []byte) error {
	p := f.planned[name]
	r := describe(p.key, data)
	f.mu.Lock()
	unchanged := f.records[name].sameContent(r)
	f.mu.Unlock()
	// With the whole file at hand again, a truncation can be told from an edit for certain.
	if p.remnant != nil && unchanged && !p.remnant.sameContent(describe(0, data[:p.remnant.size])) {
		return NotOurs(filepath.Join(f.dir, name))
	}
	if !p.intact || !unchanged {
		if err := f.store(name, r, data); err != nil {
			return fmt.Errorf("can't write %s: %w", filepath.Join(f.dir, name), err)
		}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.records[name], f.changed = r, true
	return nil
}

func (f *Folder) store(name string, r record, data []byte) error {
	if err := f.announce(name, r); err != nil {
		return err
	}
	return f.replace(name, data)
}

// announce puts the file in the journal before a byte of it is written.
func (f *Folder) announce(name string, r record) (err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.written++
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

func (f *Folder) replace(name string, data []byte) error {
	dir, err := f.root.OpenRoot(path.Dir(name))
	if errors.Is(err, fs.ErrNotExist) {
		if err = f.root.MkdirAll(path.Dir(name), 0o777); err == nil {
			dir, err = f.root.OpenRoot(path.Dir(name))
		}
	}
	if err != nil {
		return err
	}
	defer dir.Close()
	return Replace(dir, path.Base(name), data)
}

// Replace writes a file, given in pieces, whole or not at all.
func Replace(dir *os.Root, name string, pieces ...[]byte) error {
	part := partName(name)
	create := func() (*os.File, error) { return dir.OpenFile(part, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666) }
	file, err := create()
	if errors.Is(err, fs.ErrExist) && dir.Remove(part) == nil { // left by a run that was killed
		file, err = create()
	}
	if err != nil {
		return err
	}
	for i := 0; i < len(pieces) && err == nil; i++ {
		_, err = file.Write(pieces[i])
	}
	if err = errors.Join(err, file.Close()); err == nil {
		err = dir.Rename(part, name)
	}
	if err != nil {
		_ = dir.Remove(part) // the first error is the one to report
	}
	return err
}

// Outcome is what a run did to the folder.
type Outcome struct {
	Written, Removed int
	Bytes            uint64   // of all our files
	Spared           []string // no longer wanted, but left because they had been edited
}

// Finish removes our files that are neither planned nor kept, and saves the ledger.
func (f *Folder) Finish(keep func(name string) bool) (Outcome, error) {
	outcome := Outcome{Written: f.written}
	for name, r := range f.records {
		if _, wanted := f.planned[name]; wanted || keep != nil && keep(name) {
			outcome.Bytes += r.size
			continue
		}
		switch actual, err := f.inspect(name); {
		case err == nil && (actual.sameContent(r) || actual.mayTruncate(r)):
			if err := f.root.Remove(name); err != nil {
				return outcome, err
			}
			outcome.Removed++
		case !errors.Is(err, fs.ErrNotExist):
			outcome.Spared = append(outcome.Spared, filepath.Join(f.dir, name))
		}
		f.pruneParents(name)
		delete(f.records, name)
		f.changed = true
	}
	return outcome, f.saveLedger()
}

func (f *Folder) saveLedger() error {
	if !f.changed {
		return nil
	}
	if err := f.replace(ledgerFile, formatLedger(f.owner, f.records)); err != nil {
		return err
	}
	if f.journal != nil {
		_ = f.journal.Close() // the ledger has all that it held
		f.journal = nil
	}
	if err := f.root.Remove(journalFile); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
