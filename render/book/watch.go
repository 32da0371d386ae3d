package book

import (
	"io/fs"
	"sync"

	"mazebook/render/story"
)

// watched is a course that remembers what has been asked of it, even in vain. That is all that a
// build depends on, wherever links lead and wherever the output lies.
type watched struct {
	files fs.FS

	mu   sync.Mutex
	seen map[string]story.Key
}

func watch(files fs.FS) *watched { return &watched{files: files, seen: map[string]story.Key{}} }

// Open looks before it opens, so that a save in mid-build is noticed afterwards.
func (w *watched) Open(name string) (fs.File, error) {
	w.remember(name)
	return w.files.Open(name)
}

// Stat does not open the file, which for a pipe would never end.
func (w *watched) Stat(name string) (fs.FileInfo, error) {
	w.remember(name)
	return fs.Stat(w.files, name)
}

func (w *watched) remember(name string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if _, known := w.seen[name]; !known {
		w.seen[name] = w.look(name)
	}
}

// look sums up a file, or the names in a folder. It is zero for what is not there.
func (w *watched) look(name string) story.Key {
	info, err := fs.Stat(w.files, name)
	if err != nil {
		return 0
	}
	key := story.Key(info.Mode())
	if !info.IsDir() {
		return key.And(story.Key(info.Size()), story.Key(info.ModTime().UnixNano()))
	}
	entries, _ := fs.ReadDir(w.files, name) // the build will say why it can't be read
	for _, entry := range entries {
		if entry.Name()[0] != '.' { // editors come and go under such names
			key = key.With(entry.Name())
		}
	}
	return key
}

func (w *watched) changed() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	for name, key := range w.seen {
		if w.look(name) != key {
			return true
		}
	}
	return false
}
