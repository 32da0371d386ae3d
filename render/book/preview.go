package book

import (
	"embed"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"mazebook/render/page"
	"mazebook/render/story"
)

// Preview serves a course's site, and rebuilds it when the course changes.
type Preview struct {
	Course story.Course
	To     Target

	inputs  *watched
	blocked bool // the output folder stopped the last build, and may be put right at any time

	mu     sync.Mutex
	status status
	site   *page.Site        // of the last good build
	moved  map[string]string // from a renamed page to its new name
}

// status is what reload.js polls for.
type status struct {
	Build string `json:"build"` // changes with each build that changes a file
	Error string `json:"error"`
}

// keepFresh never returns.
func (p *Preview) keepFresh() {
	for {
		if p.blocked {
			time.Sleep(time.Second)
		}
		time.Sleep(150 * time.Millisecond)
		p.Refresh()
	}
}

// Refresh builds again if the result might differ.
func (p *Preview) Refresh() {
	_, gone := os.Stat(filepath.Join(p.To.Out, "index.html"))
	if p.inputs != nil && !p.inputs.changed() && !p.blocked && (gone == nil || p.status.Error != "") {
		return
	}
	course := p.Course
	p.inputs = watch(course.FS)
	if _, fixed := course.FS.(embed.FS); !fixed {
		course.FS = p.inputs
	}
	p.To.Log.begin()
	site, err := p.To.read(course, false)
	changed := false
	if p.blocked = false; err == nil {
		outcome, failure := writeBook(p.Course, site, p.To)
		err, p.blocked, changed = failure, failure != nil, outcome.Written+outcome.Removed > 0
	}

	p.mu.Lock()
	defer p.mu.Unlock()
	if err != nil {
		if err.Error() != p.status.Error {
			p.To.Log.Note(err.Error())
		}
		p.status.Error = err.Error()
		return
	}
	if changed || p.status.Build == "" {
		p.status.Build = time.Now().Format(time.RFC3339Nano)
	}
	p.followRenames(site)
	p.site, p.status.Error = site, ""
}

// followRenames takes a lesson to have been renamed if it is the only one of its language to go, and just one came.
func (p *Preview) followRenames(next *page.Site) {
	if p.site == nil {
		p.moved = map[string]string{}
		return
	}
	before, after := lessonsByFolder(p.site), lessonsByFolder(next)
	for folder := range before {
		if went, came := without(before[folder], after[folder]), without(after[folder], before[folder]); len(went) == 1 && len(came) == 1 {
			p.moved[went[0]] = came[0]
			delete(p.moved, came[0])
		}
	}
}

func lessonsByFolder(site *page.Site) map[string][]string {
	lessons := map[string][]string{}
	for _, file := range site.Files {
		if isLesson(file.Path) {
			lessons[path.Dir(file.Path)] = append(lessons[path.Dir(file.Path)], file.Path)
		}
	}
	return lessons
}

func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(name string) bool { return slices.Contains(some, name) })
}
