package outdir

import (
	"errors"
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
	outcome := Outcome{Written: f.written}
	for name, r := range f.records {
		if _, wanted := f.planned[name]; wanted || keep != nil && keep(name) {
			outcome.Bytes += r.size
			continue
		}
		switch data, err := f.content(name); {
		case err == nil && (r.describes(data) || worthless(data)):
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
	if err := Replace(f.root, ledgerFile, formatLedger(f.owner, f.records)); err != nil {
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
