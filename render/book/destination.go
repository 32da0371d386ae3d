package book

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"mazebook/render/book/outdir"
	"mazebook/render/deck"
	"mazebook/render/raster"
)

// destination is the file or folder that a deck goes to.
type destination struct {
	out    string
	format deck.Format
	force  bool
}

// extensions are the endings of the formats that are, or may be, one file.
var extensions = map[deck.Format]string{
	deck.AsPPTX: ".pptx", deck.AsPDF: ".pdf", deck.AsGIF: ".gif", deck.AsSheet: ".png", deck.AsPNG: ".png", deck.AsSVG: ".svg",
}

func (to destination) extension() string { return strings.ToLower(filepath.Ext(to.out)) }

// check catches an --out that can't be meant.
func (to destination) check() error {
	if to.out == "" || to.out == "-" {
		return errors.New("--out needs the name of a file or folder")
	}
	if other := deck.Format(strings.TrimPrefix(to.extension(), ".")); extensions[other] == to.extension() && other != "" && extensions[to.format] != to.extension() {
		return fmt.Errorf("%s is a name for --as %s, not %s; change one of them", to.out, other, to.format)
	}
	if ending := to.extension(); ending == ".tex" || ending == ".md" {
		return fmt.Errorf("--as %s can't write %s; beamer and marp write a folder, so give --out a name with no ending", to.format, to.out)
	}
	return nil
}

func suggestForce(err error) error {
	if errors.Is(err, outdir.ErrNotOurs) {
		return fmt.Errorf("%w; add --force to replace it", err)
	}
	return err
}

// writeFile streams one file, whole or not at all. Without force, it replaces only an unedited file of its own format.
func (to destination) writeFile(write func(io.Writer) error) error {
	info, err := os.Lstat(to.out)
	if err == nil && info.Mode()&^fs.ModeSymlink&fs.ModeType != 0 || os.IsPathSeparator(to.out[len(to.out)-1]) {
		return fmt.Errorf("%s is not a plain file; a %s is one file, so give it a name", to.out, to.format)
	}
	if err == nil && !to.force && (!info.Mode().IsRegular() || !deck.Sealed(to.out, to.format)) {
		return fmt.Errorf("won't overwrite %s: it has been edited, or this version of mazebook did not write it; add --force to replace it", to.out)
	}
	return outdir.WriteFile(to.out, func(w io.Writer) error { return deck.Seal(w, to.format, write) })
}

// writeFolder lists the files first, so that a refusal comes before any write, and then makes them one at a time.
func (to destination) writeFolder(list func(pictures string) iter.Seq[deck.File], log *Log) error {
	folder, err := outdir.Open(to.out, "export", log.waiting(to.out))
	if err != nil {
		return err
	}
	defer folder.Close()
	pictures, theirs := deck.Share(os.DirFS(to.out), to.format)
	files := list(pictures)
	contents := outdir.Contents{Keep: theirs, Force: to.force, Source: func(wanted func(string) bool, put func(outdir.File) error) error {
		for file := range files {
			if !wanted(file.Name) {
				continue
			}
			data, err := file.Make()
			if err == nil {
				err = put(outdir.File{Path: file.Name, Data: data})
			}
			if err != nil {
				return err
			}
		}
		return nil
	}}
	for file := range files {
		contents.Entries = append(contents.Entries, outdir.Entry{Path: file.Name, Key: rand.Uint64()}) // an export is always made anew
	}
	outcome, err := folder.Update(contents)
	log.spared(outcome)
	return suggestForce(err)
}

// googleSlidesLimit is the size of the largest file that Google Slides converts.
const googleSlidesLimit = 100e6

// writeDeck writes the formats that hold any kind of slide.
func (to destination) writeDeck(d deck.Deck, log *Log) error {
	painter := &raster.Painter{}
	switch to.format {
	case deck.AsBeamer:
		return to.writeFolder(func(pictures string) iter.Seq[deck.File] { return deck.Beamer(d, pictures, painter) }, log)
	case deck.AsMarp:
		return to.writeFolder(func(pictures string) iter.Seq[deck.File] { return deck.Marp(d, pictures, painter) }, log)
	case deck.AsPPTX:
		err := to.writeFile(func(w io.Writer) error { return deck.PPTX(w, d) })
		if info, unknown := os.Stat(to.out); err == nil && unknown == nil && info.Size() > googleSlidesLimit {
			log.Note(fmt.Sprintf("%s has %d MB, and Google Slides converts only up to 100; for that, export fewer --steps", to.out, info.Size()/1e6))
		}
		return err
	}
	return fmt.Errorf("no format is called %q", to.format)
}
