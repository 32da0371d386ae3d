package book

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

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

// member is a file of a zip, compressed.
type member struct {
	header zip.FileHeader
	data   []byte
}

// writeZip compresses each file as it is made, on all cores, and then sorts them so that the zip is always the same.
func writeZip(w io.Writer, p *press) error {
	var mu sync.Mutex
	var members []member
	err := p.print(func(string) bool { return true }, func(file outdir.File) error {
		m := compressed(file)
		mu.Lock()
		defer mu.Unlock()
		members = append(members, m)
		return nil
	})
	if err != nil {
		return err
	}
	slices.SortFunc(members, func(a, b member) int { return strings.Compare(a.header.Name, b.header.Name) })
	archive := zip.NewWriter(w)
	for _, m := range members {
		file, err := archive.CreateRaw(&m.header)
		if err == nil {
			_, err = file.Write(m.data)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

var deflaters = sync.Pool{New: func() any {
	deflater, _ := flate.NewWriter(nil, flate.BestCompression) // the level is sound
	return deflater
}}

func compressed(file outdir.File) member {
	var data bytes.Buffer
	deflater := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(deflater)
	deflater.Reset(&data)
	_, _ = deflater.Write(file.Data) // a bytes.Buffer takes every write
	_ = deflater.Close()

	// CreateRaw fills in none of these.
	const namesAreUTF8, version, january2000 = 0x800, 20, 20<<9 | 1<<5 | 1
	header := zip.FileHeader{
		Name: file.Path, Method: zip.Deflate, Flags: namesAreUTF8, CreatorVersion: version, ReaderVersion: version, ModifiedDate: january2000,
		CRC32: crc32.ChecksumIEEE(file.Data), CompressedSize64: uint64(data.Len()), UncompressedSize64: uint64(len(file.Data)),
	}
	header.SetMode(0o644)
	return member{header, data.Bytes()}
}
