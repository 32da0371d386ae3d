// Package outdir keeps a folder of generated files up to date, and never harms a file that it did not write.
//
// It is safe to kill at any moment, so it needs no signal handler: a file is noted in a journal,
// written under a temporary name, and only then renamed. All access goes through an os.Root,
// so no name or link can lead outside the folder.
package outdir

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"os"
	"path"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// Folder is an output folder, locked for one run.
type Folder struct {
	dir, owner string
	root       *os.Root
	lock       *flock.Flock
	settled    time.Time // files not touched since then are as the ledger says

	planned   map[string]plan
	respelled map[string]string // see spellings.respelled
	touched   bool              // a file is newer than the ledger, so it is read on each run until that is saved again

	mu      sync.Mutex
	records map[string]record
	changed bool
	journal *os.File
	outcome Outcome
}

// Open locks the folder, calling onWait if another run has it, and tidies up after any run that was killed.
// The owner is the kind of output. A folder holds only one kind; the empty owner stands for any.
func Open(dir, owner string, onWait func()) (*Folder, error) {
	f := &Folder{dir: dir, records: map[string]record{}}
	err := f.open(onWait)
	if err == nil && owner != "" && len(f.records) > 0 && f.owner != owner {
		err = fmt.Errorf("it holds the output of %s, which %s would replace; choose another --out, or run `mazebook clean --out` on it", f.owner, owner)
	}
	if err != nil {
		f.Close()
		return nil, fmt.Errorf("can't write to %s: %w", dir, err)
	}
	f.owner = cmp.Or(owner, f.owner)
	return f, nil
}

func (f *Folder) open(onWait func()) (err error) {
	if err = os.MkdirAll(f.dir, 0o777); err != nil {
		return err
	}
	if f.root, err = os.OpenRoot(f.dir); err != nil {
		return err
	}
	if err = f.acquire(sync.OnceFunc(onWait)); err != nil {
		return err
	}
	if info, err := f.root.Stat(ledgerFile); err == nil {
		f.settled = info.ModTime()
	}
	if err = f.read(ledgerFile, func(name string, r record) { f.records[name] = r }); err != nil {
		return err
	}
	return f.recover()
}

// acquire polls, and makes the lock file anew each time, because a run that empties the folder deletes it.
func (f *Folder) acquire(onWait func()) error {
	for {
		if err := f.root.MkdirAll(recordsDir, 0o777); err != nil {
			return err
		}
		if info, err := f.root.Lstat(lockFile); err == nil && !info.Mode().IsRegular() {
			return fmt.Errorf("%s is not a plain file", lockFile)
		}
		lock := flock.New(filepath.Join(f.dir, lockFile), flock.SetPermissions(0o666))
		locked, err := lock.TryLock()
		if locked {
			f.lock = lock
			return nil
		} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		onWait()
		time.Sleep(50 * time.Millisecond)
	}
}

func (f *Folder) read(file string, found func(string, record)) error {
	text, err := f.root.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	owner, err := parseRecords(string(plainLineEnds(text)), found)
	f.owner = cmp.Or(owner, f.owner)
	return err
}

// recover keeps the files that a killed run finished, and removes what it left half done.
// It writes nothing, so that a full disk can still be cleaned.
func (f *Folder) recover() error {
	err := f.read(journalFile, func(name string, r record) {
		f.changed = true
		if data, err := f.content(name); err == nil && r.describes(data) {
			f.records[name] = r
			return
		}
		f.discardPart(name)
	})
	if err == nil && !f.changed {
		_ = f.root.Remove(journalFile) // there is none, or it was cut off before its first entry
	}
	return err
}

var errNotPlain = errors.New("not a plain file")

// content reads the file that is there now.
func (f *Folder) content(name string) ([]byte, error) {
	if info, err := f.root.Lstat(name); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, errNotPlain
	}
	return f.root.ReadFile(name)
}

// Files lists the files that we wrote here, in no order.
func (f *Folder) Files() iter.Seq[string] { return maps.Keys(f.records) }

// Read returns a file in the folder, whoever wrote it.
func (f *Folder) Read(name string) ([]byte, error) { return f.content(name) }

func (f *Folder) pruneParents(name string) {
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		info, err := f.root.Lstat(dir)
		if err == nil && (!info.IsDir() || f.root.Remove(dir) != nil) {
			return // it is not empty
		}
	}
}

// Close unlocks the folder. If none of our files is in it, our records go too.
func (f *Folder) Close() {
	if f.journal != nil {
		_ = f.journal.Close()
	}
	if f.lock != nil {
		_, err := f.root.Lstat(journalFile)
		if len(f.records) == 0 && err != nil && (f.changed || f.settled.IsZero()) {
			for _, name := range []string{ledgerFile, lockFile, recordsDir} {
				_ = f.root.Remove(name) // what stays is harmless
			}
		}
		_ = f.lock.Close()
	}
	if f.root != nil {
		_ = f.root.Close()
	}
}
