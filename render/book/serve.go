package book

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"os"
	"path"
	"strconv"
	"strings"
	"time"

	"mazebook/render/page"
)

//go:embed reload.js
var reloadScript string

// Serve listens on loopback until the process ends. Port 0 means any free one.
func (p *Preview) Serve(port int) error {
	listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(port))
	if err != nil {
		return fmt.Errorf("%w; choose another --port", err)
	}
	p.Refresh()
	p.To.Log.Note("serving http://" + listener.Addr().String() + "/ (Ctrl-C stops)")
	go p.keepFresh()
	return (&http.Server{Handler: p, ReadHeaderTimeout: 10 * time.Second}).Serve(listener)
}

const statusPath = "/.mazebook/status"

func (p *Preview) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// Another site could reach us through a name of its own that it points at loopback.
	if host, _, _ := strings.Cut(r.Host, ":"); host != "127.0.0.1" && host != "localhost" {
		http.Error(w, "open this as http://localhost", http.StatusForbidden)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	name := path.Clean("/" + r.URL.Path)
	if strings.HasSuffix(r.URL.Path, "/") {
		name = path.Join(name, "index.html")
	}
	p.mu.Lock()
	current, site, moved := p.status, p.site, p.moved[name[1:]]
	p.mu.Unlock()
	if name == statusPath {
		_ = json.NewEncoder(w).Encode(current) // the browser may have left
		return
	}

	content, err := p.read(name)
	if err == nil {
		if path.Ext(name) == ".html" {
			content = reloading(content, current)
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
		return
	}
	if _, notFolder := p.read(name + "/index.html"); notFolder == nil {
		moved = name[1:] + "/"
	}
	if moved != "" {
		http.Redirect(w, r, (&url.URL{Path: "/" + moved}).EscapedPath(), http.StatusFound)
		return
	}
	w.WriteHeader(http.StatusNotFound)
	_, _ = w.Write(reloading(missingPage(site, name[1:]), current))
}

func reloading(html []byte, current status) []byte {
	script := fmt.Sprintf("<script data-build=%q>%s</script></body>", current.Build, reloadScript)
	return bytes.Replace(html, []byte("</body>"), []byte(script), 1)
}

func missingPage(site *page.Site, name string) []byte {
	if site != nil {
		if html, err := site.Missing(name); err == nil {
			return html
		}
	}
	return []byte("<!doctype html><meta charset=utf-8><title>Not built yet</title><p>The book has not been built yet.</body>")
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
