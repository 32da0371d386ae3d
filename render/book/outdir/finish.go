package outdir

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
)

// Outcome is what a run did to the folder.
type Outcome struct {
	Written, Removed int
	Bytes            uint64   // of all our files
	Spared           []string // no longer wanted, but left because they had been edited
}

// Finish removes our files that are neither planned nor kept, and saves the ledger.
func (f *Folder) Finish(keep func(name string) bool) (Outcome, error) {
	for name, r := range f.records {
		if _, wanted := f.planned[name]; wanted || keep != nil && keep(name) {
			f.outcome.Bytes += r.size
		} else if err := f.discard(name); err != nil {
			return f.outcome, err
		}
	}
	return f.outcome, f.saveLedger()
}

// discard forgets one of our files, and removes it unless it has been edited.
func (f *Folder) discard(name string) error {
	switch data, err := f.content(name); {
	case err == nil && f.records[name].accountsFor(data):
		if err := patiently(func() error { return f.root.Remove(name) }); err != nil {
			return fmt.Errorf("can't remove %s: %w", filepath.Join(f.dir, name), err)
		}
		f.outcome.Removed++
	case !errors.Is(err, fs.ErrNotExist):
		f.outcome.Spared = append(f.outcome.Spared, filepath.Join(f.dir, name))
	}
	f.pruneParents(name)
	delete(f.records, name)
	f.changed = true
	return nil
}

func (f *Folder) saveLedger() error {
	if !f.changed && !f.touched {
		return nil
	}
	if err := replace(f.root, ledgerFile, bytesOf(formatLedger(f.owner, f.records))); err != nil {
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
