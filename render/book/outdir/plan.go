package outdir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// Entry is a file that the folder should hold. Its key changes whenever its content might.
type Entry struct {
	Path string
	Key  uint64
}

type plan struct {
	key     uint64
	intact  bool // the file is there as we last wrote it
	stale   bool
	shorter bool // it has been truncated or edited; Write will know which
}

// Policy says what may be overwritten besides our own, unchanged files.
type Policy int

// The policies.
const (
	Nothing Policy = iota
	Truncated
	Anything
)

// ErrNotOurs is the cause when a file in the way is somebody else's, or has been edited.
var ErrNotOurs = errors.New("mazebook did not write it, or it has been changed since")

// NotOurs refuses to overwrite a file.
func NotOurs(file string) error { return fmt.Errorf("won't overwrite %s: %w", file, ErrNotOurs) }

// Plan takes the list of all files, and finds which are stale. It writes nothing.
// It refuses if a file that the policy protects is in the way.
func (f *Folder) Plan(entries []Entry, overwrite Policy) error {
	f.planned = make(map[string]plan, len(entries))
	byDir := map[string][]Entry{}
	for _, entry := range entries {
		if !ordinary(entry.Path) {
			return fmt.Errorf("%q is not a path inside %s", entry.Path, f.dir)
		}
		dir, _ := path.Split(entry.Path)
		byDir[dir] = append(byDir[dir], entry)
	}
	var foreign []string
	for dirName, entries := range byDir {
		// Opening each folder once makes a file's check one system call.
		dir, err := f.root.OpenRoot(path.Clean(dirName))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("can't write in %s: %w", filepath.Join(f.dir, dirName), errors.Unwrap(err))
		}
		for _, entry := range entries {
			p, ours := plan{key: entry.Key, stale: true}, true
			if dir != nil {
				p, ours = f.check(dir, entry)
			}
			ours = overwrite == Anything || ours && (overwrite == Truncated || !p.shorter)
			p.shorter = p.shorter && overwrite == Truncated
			if f.planned[entry.Path] = p; !ours {
				foreign = append(foreign, entry.Path)
			}
		}
		if dir != nil {
			dir.Close()
		}
	}
	if len(foreign) == 0 {
		return nil
	}
	err := NotOurs(filepath.Join(f.dir, slices.Min(foreign)))
	if len(foreign) > 1 {
		err = fmt.Errorf("%w (and likewise %d more)", err, len(foreign)-1)
	}
	return err
}

func (f *Folder) check(dir *os.Root, entry Entry) (p plan, ours bool) {
	p = plan{key: entry.Key, stale: true}
	info, err := dir.Lstat(path.Base(entry.Path))
	r, recorded := f.records[entry.Path]
	switch {
	case err != nil || !recorded:
		return p, errors.Is(err, fs.ErrNotExist)
	case r.key == entry.Key && info.Mode().IsRegular() && uint64(info.Size()) == r.size && info.ModTime().Before(f.settled):
		return plan{key: entry.Key, intact: true}, true
	}
	data, err := f.content(entry.Path)
	if err != nil {
		return p, false
	}
	p.intact = r.describes(data)
	p.stale = !p.intact || r.key != entry.Key
	p.shorter = uint64(len(data)) < r.size && !worthless(data)
	return p, p.intact || p.shorter || worthless(data)
}

// Stale reports whether a planned file must be made.
func (f *Folder) Stale(name string) bool { return f.planned[name].stale }
