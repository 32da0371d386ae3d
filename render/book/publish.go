package book

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/cespare/xxhash/v2"

	"mazebook/render/book/outdir"
	"mazebook/render/page"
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

// publish brings the target's folder up to date with a site. Of our other files, those that keep picks stay.
func publish(site *page.Site, to Target, owner string, keep func(path string) bool) error {
	folder, err := outdir.Open(to.Out, owner, to.Log.waiting(to.Out))
	if err != nil {
		return err
	}
	defer folder.Close()
	_, err = update(folder, site, to, keep)
	return err
}

// update is publish for a folder that is open. The first files are written before all others.
func update(folder *outdir.Folder, site *page.Site, to Target, keep func(path string) bool, first ...page.File) (outdir.Outcome, error) {
	program, err := programKey()
	if err != nil {
		return outdir.Outcome{}, err
	}
	to.Log.inform(site)
	p := newPress(site, to.Log)
	site.Cache.Recall = func(name string) ([]byte, bool) { return folder.Current(outdir.CacheDir + name) }
	for _, file := range site.Cache.Files {
		file.Path = outdir.CacheDir + file.Path
		p.pages = slices.Insert(p.pages, 0, p.list(file)) // ahead of the pages that wait for it
	}
	for _, file := range first {
		p.first = append(p.first, p.list(file))
	}
	for _, file := range hostingFiles(p.entries) {
		if !folder.Theirs(file.Path) {
			p.add(file)
		}
	}
	for i := range p.entries {
		p.entries[i].Key ^= uint64(program)
	}
	outcome, err := folder.Update(outdir.Contents{Entries: p.entries, Source: p.print, Keep: keep})
	if err == nil {
		to.Log.summarise(to.Out, p.frames, outcome)
	}
	return outcome, suggestMoving(err)
}

func suggestMoving(err error) error {
	if errors.Is(err, outdir.ErrNotOurs) {
		return fmt.Errorf("%w; move or delete it, or choose another --out", err)
	}
	return err
}

// hostingFiles keep GitHub Pages from leaving files out, and Git from changing their line ends.
// They name only what is ours, since the folder may be the top of somebody's repository.
func hostingFiles(entries []outdir.Entry) []page.File {
	tops := map[string]bool{".gitattributes": false, ".mazebook": true}
	for _, entry := range entries {
		top, _, isFolder := strings.Cut(entry.Path, "/")
		tops[top] = isFolder
	}
	var attributes []byte
	for _, top := range slices.Sorted(maps.Keys(tops)) {
		pattern := "/" + strings.ReplaceAll(top, " ", "?")
		if tops[top] {
			pattern += "/**"
		}
		attributes = append(attributes, pattern+" -text\n"...)
	}
	return []page.File{page.Copy(".nojekyll", nil), page.Copy(".gitattributes", attributes)}
}
