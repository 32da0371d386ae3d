package book

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/flate"

	"mazebook/render/book/outdir"
	"mazebook/render/deck"
	"mazebook/render/live/bundle"
	"mazebook/render/story"
)

// Pack writes the course as one small zip, at to.Out. The engine draws the frames that it leaves out.
func Pack(course story.Course, to Target, force bool) error {
	to.Log.begin()
	if !strings.EqualFold(filepath.Ext(to.Out), ".zip") {
		return fmt.Errorf("--out is the zip to write, such as book.zip, and %q is not one", to.Out)
	}
	if !bundle.Present() {
		return errors.New("a pack draws its frames in the page, and this mazebook has no engine for that; install it with `make install` or from a release archive")
	}
	site, err := to.read(course, true)
	if err != nil {
		return err
	}
	to.Log.inform(site)
	p := newPress(site, to.Log)
	p.thrifty = true
	for _, file := range hostingFiles(p.entries) {
		p.add(file)
	}
	if err := outdir.Portable(p.entries); err != nil {
		return err
	}
	if err := (destination{to.Out, deck.AsZip, force}).writeFile(func(w io.Writer) error { return writeZip(w, p) }); err != nil {
		return err
	}
	info, err := os.Stat(to.Out)
	if err == nil {
		to.Log.Note(fmt.Sprintf("%s: %s files, %.1f MB; unzip it and open index.html", to.Out, story.Thousands(len(p.entries)), float64(info.Size())/1e6))
	}
	return err
}

// writeZip dates the files now, since a web server tells browsers from that whether their copies are stale.
func writeZip(w io.Writer, p *press) error {
	var mu sync.Mutex
	files := map[string][]byte{}
	err := p.print(func(string) bool { return true }, func(file outdir.File) error {
		mu.Lock()
		defer mu.Unlock()
		files[file.Path] = file.Data
		return nil
	})
	if err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	deflater, _ := flate.NewWriter(nil, flate.BestCompression) // the level is sound
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		deflater.Reset(w)
		return deflater, nil
	})
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(0o644)
		file, err := archive.CreateHeader(header)
		if err == nil {
			_, err = file.Write(files[name])
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}
