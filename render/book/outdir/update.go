package outdir

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"sync"
)

// File is a planned file and its content.
type File struct {
	Path string
	Data []byte
}

// Source makes at least the wanted files, and hands each to put, from any goroutine.
type Source func(wanted func(path string) bool, put func(File) error) error

// Contents is what a folder should hold.
type Contents struct {
	Entries []Entry
	Source  Source                 // it is called twice if files that may not be ours are in the way
	Keep    func(path string) bool // which of our other files stay; none, if nil
	Force   bool                   // overwrite other people's files too
}

// ErrNotOurs is the cause when a file in the way is somebody else's, or has been edited.
var ErrNotOurs = errors.New("mazebook did not write it, or it has been changed since")

// NotOurs refuses to overwrite a file.
func NotOurs(file string) error { return fmt.Errorf("won't overwrite %s: %w", file, ErrNotOurs) }

// Update writes the files that are missing or out of date, and removes ours that are no longer wanted.
// If somebody's work is in the way, it refuses before it has changed anything.
func (f *Folder) Update(c Contents) (Outcome, error) {
	if err := f.prepare(c); err != nil {
		return Outcome{}, err
	}
	stale := func(name string) bool { return f.planned[name].state != current }
	err := c.Source(stale, func(file File) error {
		if !stale(file.Path) {
			return nil
		}
		return f.write(file)
	})
	if err != nil {
		return Outcome{}, err
	}
	return f.Finish(c.Keep)
}

func (f *Folder) prepare(c Contents) error {
	if err := f.survey(c.Entries); err != nil {
		return err
	}
	if !c.Force {
		if err := f.adopt(c.Source); err != nil {
			return err
		}
	}
	// Old spellings go first, or on some disks they would outlive the new ones, or take them along.
	for _, name := range f.respelled {
		if err := f.discard(name); err != nil {
			return err
		}
	}
	return nil
}

// adopt takes over the foreign files if every one of them holds what we would write, as in a copy made without our records.
func (f *Folder) adopt(source Source) error {
	inTheWay := map[string]bool{}
	for name, p := range f.planned {
		if p.state == foreign {
			inTheWay[name] = true
		}
	}
	if len(inTheWay) == 0 {
		return nil
	}
	var mu sync.Mutex
	exact := map[string]record{}
	isForeign := func(name string) bool { return f.planned[name].state == foreign }
	err := source(isForeign, func(file File) error {
		if !isForeign(file.Path) {
			return nil
		}
		there, unreadable := f.content(file.Path)
		mu.Lock()
		defer mu.Unlock()
		if unreadable == nil && bytes.Equal(there, file.Data) {
			exact[file.Path] = describe(f.planned[file.Path].key, there)
			delete(inTheWay, file.Path)
		} else if unreadable == nil && bytes.Equal(plainLineEnds(there), file.Data) {
			delete(inTheWay, file.Path)
		}
		return nil
	})
	if err != nil {
		return err
	} else if len(inTheWay) > 0 {
		return f.refusal(slices.Sorted(maps.Keys(inTheWay)))
	}
	for name, r := range exact {
		if _, goes := f.respelled[fold(name)]; !goes {
			f.records[name], f.planned[name], f.changed = r, plan{r.key, current}, true
		}
	}
	return nil
}

func (f *Folder) refusal(names []string) error {
	err := NotOurs(filepath.Join(f.dir, names[0]))
	if len(names) > 1 {
		err = fmt.Errorf("%w (and likewise %d more)", err, len(names)-1)
	}
	return err
}
