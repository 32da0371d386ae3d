package outdir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// Entry is a file that the folder should hold. Its key changes whenever its content might.
type Entry struct {
	Path string
	Key  uint64
}

// state is what lies at a planned path.
type state uint8

const (
	free    state = iota // nothing, or nothing that would be missed
	current              // our file, and it is up to date
	dated                // our file, which may have to change
	foreign              // somebody's work, unless it turns out to be what we would write
)

type plan struct {
	key   uint64
	state state
}

// survey looks at every planned path. It writes nothing.
func (f *Folder) survey(entries []Entry) error {
	f.planned = make(map[string]plan, len(entries))
	byDir := map[string][]Entry{}
	for _, entry := range entries {
		if !ordinary(entry.Path) {
			return fmt.Errorf("%q is not a path inside %s", entry.Path, f.dir)
		}
		dir, _ := path.Split(entry.Path)
		byDir[dir] = append(byDir[dir], entry)
	}
	spellings, err := spell(entries)
	if err != nil {
		return err
	}
	f.respelled = spellings.respelled(f.records)
	for dirName, entries := range byDir {
		// Opening each folder once makes a file's check one system call.
		dir, err := f.root.OpenRoot(path.Clean(dirName))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("can't write in %s: %w", filepath.Join(f.dir, dirName), errors.Unwrap(err))
		}
		for _, entry := range entries {
			found := f.stateOf(dir, entry)
			if found == foreign && strings.HasPrefix(entry.Path, CacheDir) {
				found = free
			}
			f.planned[entry.Path] = plan{entry.Key, found}
		}
		if dir != nil {
			dir.Close()
		}
	}
	return nil
}

func (f *Folder) stateOf(dir *os.Root, entry Entry) state {
	if dir == nil {
		return free
	}
	info, err := dir.Lstat(path.Base(entry.Path))
	if errors.Is(err, fs.ErrNotExist) {
		return free
	} else if err != nil || !info.Mode().IsRegular() {
		return foreign
	}
	r, recorded := f.records[entry.Path]
	if !recorded {
		// Where case is ignored, this may be our own file under its old spelling.
		if old, found := f.respelled[fold(entry.Path)]; found && f.unedited(entry.Path, f.records[old]) {
			return free
		}
		return foreign
	}
	if r.key == entry.Key && uint64(info.Size()) == r.size && info.ModTime().Before(f.settled) {
		return current
	}
	switch data, err := f.content(entry.Path); {
	case err != nil:
		return foreign
	case r.describes(data) && r.key == entry.Key:
		f.touched = true
		return current
	case r.describes(data):
		return dated
	case r.accountsFor(data):
		return free
	}
	return foreign
}

// unedited reports whether the file that is there holds nobody's work but ours.
func (f *Folder) unedited(name string, r record) bool {
	data, err := f.content(name)
	return err == nil && r.accountsFor(data)
}

// Theirs reports whether something lies at a path that we did not write, or that has been edited.
func (f *Folder) Theirs(name string) bool {
	if _, err := f.root.Lstat(name); errors.Is(err, fs.ErrNotExist) {
		return false
	}
	r, recorded := f.records[name]
	return !recorded || !f.unedited(name, r)
}

// Current returns a planned file if it was found to be up to date. A Source may call it.
func (f *Folder) Current(name string) (content []byte, ok bool) {
	if f.planned[name].state != current {
		return nil, false
	}
	f.mu.Lock()
	r := f.records[name]
	f.mu.Unlock()
	content, err := f.content(name)
	return content, err == nil && r.describes(content)
}
