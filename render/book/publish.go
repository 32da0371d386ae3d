package book

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"sync"

	"github.com/cespare/xxhash/v2"
	"golang.org/x/sync/errgroup"

	"mazebook/render/book/outdir"
	"mazebook/render/page"
	"mazebook/render/raster"
	"mazebook/render/story"
)

// programKey is a hash of this executable. It is in every file's key, so no change to
// the code, a font, a theme or a listing can leave a stale file.
var programKey = sync.OnceValues(func() (story.Key, error) {
	name, err := os.Executable()
	if err != nil {
		return 0, err
	}
	file, err := os.Open(name)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	digest := xxhash.New()
	_, err = io.Copy(digest, file)
	return story.Key(digest.Sum64()), err
})

// publisher brings one folder up to date with one site.
type publisher struct {
	site    *page.Site
	folder  *outdir.Folder
	log     *Log
	painter raster.Painter
}

func publish(site *page.Site, to Target, owner string, keep func(path string) bool) (err error) {
	defer func() {
		if errors.Is(err, outdir.ErrNotOurs) {
			err = fmt.Errorf("%w; move or delete it, or choose another --out", err)
		}
	}()
	program, err := programKey()
	if err != nil {
		return err
	}
	p := &publisher{site: site, log: to.Log}
	early, late := p.pictures(), append([]page.File{manifestFile(site)}, site.Files...)
	entries := p.frameEntries()
	frames := len(entries)
	for _, file := range slices.Concat(early, late) {
		entries = append(entries, outdir.Entry{Path: file.Path, Key: uint64(file.Key)})
	}
	for i := range entries {
		entries[i].Key ^= uint64(program)
	}

	if p.folder, err = outdir.Open(to.Out, owner, to.Log.waiting(to.Out)); err != nil {
		return err
	}
	defer p.folder.Close()
	if err := p.folder.Plan(entries, outdir.Truncated); err != nil {
		return err
	}
	p.log.expect(len(slices.DeleteFunc(entries, func(e outdir.Entry) bool { return !p.folder.Stale(e.Path) })))

	// The pages come last, so that a build that is stopped leaves none without its pictures.
	if err := inParallel(slices.Concat(p.fileTasks(early), p.frameTasks())); err != nil {
		return err
	}
	p.painter = raster.Painter{} // its bands are of no more use
	if err := inParallel(p.fileTasks(late)); err != nil {
		return err
	}
	outcome, err := p.folder.Finish(keep)
	if err == nil {
		p.log.summarise(to.Out, frames, outcome)
	}
	return err
}

// inParallel runs the tasks on all cores, and starts no more once one has failed.
func inParallel(tasks []func() error) error {
	group, failed := errgroup.WithContext(context.Background())
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, task := range tasks {
		if failed.Err() == nil {
			group.Go(task)
		}
	}
	return group.Wait()
}

func (p *publisher) write(path string, data []byte) error {
	defer p.log.advance()
	return p.folder.Write(outdir.File{Path: path, Data: data})
}

func (p *publisher) fileTasks(files []page.File) (tasks []func() error) {
	for _, file := range files {
		if p.folder.Stale(file.Path) {
			tasks = append(tasks, func() error {
				data, err := file.Make()
				if err != nil {
					return fmt.Errorf("making %s: %w", file.Path, err)
				}
				return p.write(file.Path, data)
			})
		}
	}
	return tasks
}

// pictures lists the stills and the lessons' decks.
func (p *publisher) pictures() (files []page.File) {
	language := p.site.Languages[0]
	for _, picture := range p.site.Pictures {
		files = append(files, page.File{Path: picture.File(p.site.Theme), Key: picture.Key.And(language.SlideKey), Make: func() ([]byte, error) {
			return p.painter.PNG(picture.Scene(), p.site.Theme, picture.Metadata(language)), nil
		}})
	}
	for _, d := range p.site.Decks {
		files = append(files, lessonDeck(d, &p.painter))
	}
	return files
}
