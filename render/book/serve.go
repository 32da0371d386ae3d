package book

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"mazebook/render/story"
)

//go:embed reload.js
var reloadScript string

// Preview serves a course's site, and rebuilds it when the course changes.
type Preview struct {
	Course story.Course
	To     Target

	seen   story.Key
	mu     sync.Mutex
	status status
}

// status is what reload.js polls for.
type status struct {
	Build string `json:"build"` // changes with each good build
	Error string `json:"error"`
}

// Serve listens on loopback until the process ends. Port 0 means any free one.
func (p *Preview) Serve(port int) error {
	listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(port))
	if err != nil {
		return fmt.Errorf("%w; choose another --port", err)
	}
	p.Refresh()
	p.To.Log.Note("serving http://" + listener.Addr().String() + "/ (Ctrl-C stops)")
	go func() {
		for range time.Tick(150 * time.Millisecond) {
			p.Refresh()
		}
	}()
	return (&http.Server{Handler: p, ReadHeaderTimeout: 10 * time.Second}).Serve(listener)
}

// Refresh rebuilds if any of the course's files has changed.
func (p *Preview) Refresh() {
	var now story.Key
	out, _ := os.Stat(p.To.Out) // it may lie inside the course, or not exist yet
	_ = fs.WalkDir(p.Course, ".", func(name string, entry fs.DirEntry, _ error) error {
		info, _ := fs.Stat(p.Course, name)
		switch {
		case info == nil: // it is being saved, and the next poll will see it
		case !entry.IsDir():
			now = now.With(name).And(story.Key(info.Size()), story.Key(info.ModTime().UnixNano()))
		case os.SameFile(info, out) || name != "." && entry.Name()[0] == '.':
			return fs.SkipDir
		}
		return nil
	})
	if now = now.With("seen"); now == p.seen {
		return
	}
	p.seen = now
	err := Build(p.Course, p.To)
	p.mu.Lock()
	defer p.mu.Unlock()
	if err != nil {
		p.status.Error = err.Error()
		p.To.Log.Note(p.status.Error)
	} else {
		p.status = status{Build: time.Now().Format(time.RFC3339Nano)}
	}
}

const statusPath = "/.mazebook/status"

func (p *Preview) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// Another site could reach us through a name of its own that it points at loopback.
	if host, _, _ := strings.Cut(r.Host, ":"); host != "127.0.0.1" && host != "localhost" {
		http.Error(w, "open this as http://localhost", http.StatusForbidden)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	p.mu.Lock()
	current := p.status
	p.mu.Unlock()
	if r.URL.Path == statusPath {
		_ = json.NewEncoder(w).Encode(current) // the browser may have left
		return
	}

	name := path.Clean("/" + r.URL.Path)
	if strings.HasSuffix(r.URL.Path, "/") {
		name = path.Join(name, "index.html")
	}
	content, err := p.read(name)
	if err != nil {
		if _, notFolder := p.read(name + "/index.html"); notFolder == nil {
			http.Redirect(w, r, name+"/", http.StatusFound)
			return
		}
		name, content = "missing.html", []byte("<!doctype html><meta charset=utf-8><title>Not found</title><p>There is no such page.</body>")
	}
	if path.Ext(name) == ".html" {
		script := fmt.Sprintf("<script data-build=%q>%s</script></body>", current.Build, reloadScript)
		content = bytes.Replace(content, []byte("</body>"), []byte(script), 1)
	}
	if err != nil {
		w.WriteHeader(http.StatusNotFound)
		_, _ = w.Write(content)
		return
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}

// read gives out the output folder's files, but nothing hidden and nothing that a link leads to outside it.
func (p *Preview) read(name string) ([]byte, error) {
	if strings.Contains(name, "/.") {
		return nil, fs.ErrNotExist
	}
	root, err := os.OpenRoot(p.To.Out)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return fs.ReadFile(root.FS(), name[1:])
}
