package book

import (
	"context"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"mazebook/render/book/outdir"
	"mazebook/render/ink"
	"mazebook/render/page"
	"mazebook/render/raster"
	"mazebook/render/scene"
)

// press lists a site's files, and makes those that are wanted.
type press struct {
	site    *page.Site
	log     *Log
	painter raster.Painter
	thrifty bool // spend time to make pictures smaller

	entries                []outdir.Entry
	frames                 int // how many of the entries
	first, pictures, pages []page.File
}

func newPress(site *page.Site, log *Log) *press {
	p := &press{site: site, log: log}
	p.listFrames()
	p.listPictures()
	if len(site.Runs) > 0 && !site.Packed {
		p.add(manifestFile(site))
	}
	for _, file := range site.Files {
		p.add(file)
	}
	return p
}

func (p *press) list(file page.File) page.File {
	p.entries = append(p.entries, outdir.Entry{Path: file.Path, Key: uint64(file.Key)})
	return file
}

func (p *press) add(file page.File) { p.pages = append(p.pages, p.list(file)) }

func (p *press) listPictures() {
	language, theme := p.site.Languages[0], p.site.Theme
	for _, picture := range p.site.Pictures {
		p.pictures = append(p.pictures, p.list(page.File{Path: picture.File(theme), Key: picture.Key.And(language.SlideKey), Make: func() ([]byte, error) {
			return p.png(picture.Scene(), theme, picture.Metadata(language))
		}}))
	}
}

func (p *press) png(picture *scene.Scene, theme ink.Theme, meta scene.Metadata) ([]byte, error) {
	file := p.painter.PNG(picture, theme, meta)
	if p.thrifty {
		return tighten(file)
	}
	return file, nil
}

// order is which files to make, and where they go.
type order struct {
	wanted func(path string) bool
	put    func(outdir.File) error
}

// print is an outdir.Source.
func (p *press) print(wanted func(path string) bool, put func(outdir.File) error) error {
	total := 0
	for _, entry := range p.entries {
		if wanted(entry.Path) {
			total++
		}
	}
	p.log.expect(total)
	o := order{wanted, func(file outdir.File) error {
		defer p.log.advance()
		return put(file)
	}}
	if err := p.inParallel(o.tasks(p.first)); err != nil {
		return err
	}
	// The pages come last, so that a build that is stopped leaves none without its pictures.
	if err := p.inParallel(slices.Concat(o.tasks(p.pictures), p.frameTasks(o))); err != nil {
		return err
	}
	p.painter = raster.Painter{} // its bands are of no more use
	return p.inParallel(o.tasks(p.pages))
}

func (o order) tasks(files []page.File) (tasks []func() error) {
	for _, file := range files {
		if o.wanted(file.Path) {
			tasks = append(tasks, func() error {
				data, err := file.Make()
				if err != nil {
					return fmt.Errorf("making %s: %w", file.Path, err)
				}
				return o.put(outdir.File{Path: file.Path, Data: data})
			})
		}
	}
	return tasks
}

// cellsAtOnce bounds the cells of all the searches under way, at about ten bytes each.
const cellsAtOnce = 64 << 20

// workers is one for each core, unless the mazes are so large that memory would run out.
func (p *press) workers() int {
	workers := runtime.GOMAXPROCS(0)
	for _, run := range p.site.Runs {
		if !run.Maze.IsPuzzle() {
			workers = min(workers, max(1, cellsAtOnce/(len(run.Maze.Walls)*len(run.Tracks))))
		}
	}
	return workers
}

// inParallel starts no more tasks once one has failed.
func (p *press) inParallel(tasks []func() error) error {
	group, failed := errgroup.WithContext(context.Background())
	group.SetLimit(p.workers())
	for _, task := range tasks {
		if failed.Err() == nil {
			group.Go(task)
		}
	}
	return group.Wait()
}
