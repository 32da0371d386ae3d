// Package page turns Markdown lessons into HTML, and works out which pictures they need.
//
// Reading a course finds every author's error. The pages themselves are made later, and only
// those whose keys have changed.
package page

import (
	"embed"
	"io/fs"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"mazebook/render/code"
	"mazebook/render/ink"
	"mazebook/render/story"
)

// Site is everything that belongs in an output folder.
type Site struct {
	Languages []*story.Language
	Theme     ink.Theme
	Code      code.Language // the book's first choice
	Packed    bool          // most frames are left to the engine

	Runs     []*story.Run // in order of first use
	Pictures []*story.Picture
	Files    []File
	Cache    Cache
	Notes    []string // what a course's author should know: how a maze was read, what was left out

	baseURL string
	drawn   *story.Maze // set in a report
	recipes string      // the engine's parcel
	pages   []*view
	stills  map[*story.Run][]int // the steps that a page shows on their own
}

// NewSite returns an empty site. baseURL is where it will be published, if that is known.
func NewSite(languages []*story.Language, baseURL string) *Site {
	return &Site{Languages: languages, baseURL: baseURL}
}

// File is an output file that can be made when it is needed.
type File struct {
	Path string
	Key  story.Key
	Make func() ([]byte, error)
}

// Views lists the ways in which every frame is drawn.
func (s *Site) Views() []story.View {
	views := []story.View{{Language: s.Languages[0], Theme: s.Theme}}
	for _, language := range s.Languages {
		views = append(views, story.View{Kind: story.Slide, Language: language, Code: s.Code, Theme: s.Theme})
	}
	return views
}

func (s *Site) addRun(run *story.Run) {
	if !slices.Contains(s.Runs, run) {
		s.Runs = append(s.Runs, run)
	}
}

func (s *Site) addPicture(picture *story.Picture) {
	if picture.Numbers != nil {
		picture.Numbers = s.Cache.add(File{picture.Path + ".json", picture.Key, picture.Numbers})
	}
	if !slices.ContainsFunc(s.Pictures, func(p *story.Picture) bool { return p.Path == picture.Path }) {
		s.Pictures = append(s.Pictures, picture)
	}
}

func (s *Site) hasFile(path string) bool {
	return slices.ContainsFunc(s.Files, func(f File) bool { return f.Path == path })
}

// add adds a file, unless its path is taken.
func (s *Site) add(file File) {
	if !s.hasFile(file.Path) {
		s.Files = append(s.Files, file)
	}
}

// addCopy adds a file whose content is known already.
func (s *Site) addCopy(path string, content []byte) { s.add(Copy(path, content)) }

// Copy is a file whose content is known already.
func Copy(path string, content []byte) File {
	return File{path, story.Key(0).With(string(content)), func() ([]byte, error) { return content, nil }}
}

//go:embed assets
var assets embed.FS

// finish adds what every site has, and turns its pages into files. shared covers the
// inputs that any page may show.
func (s *Site) finish(shared story.Key) {
	names, _ := fs.Glob(assets, "assets/*") // an embedded folder can't fail to read
	for _, name := range names {
		content, _ := assets.ReadFile(name)
		s.addCopy(name, content)
	}
	for _, run := range s.Runs {
		for _, language := range s.Languages {
			s.addRunPage(run, language)
		}
	}
	s.addEngine()
	s.addDownloads()
	frame := story.Key(0).With(s.baseURL, s.recipes, s.Code.String(), strconv.FormatBool(s.Packed)).And(story.Key(s.Theme))
	for _, language := range s.Languages {
		frame = frame.With(language.Code).And(language.Key)
	}
	for _, run := range s.Runs {
		shared = shared.And(run.ShownKey())
	}
	for _, v := range s.pages {
		key := frame.And(v.key)
		for _, other := range v.Translations() {
			key = key.With(other.URL)
		}
		if body, ok := v.Body.(composite); ok {
			body.cacheParts(frame.And(shared))
		}
		if !v.standsAlone {
			key = key.And(shared)
		}
		s.Files = append(s.Files, File{v.path, key, v.html})
	}
}

// escapePath turns a path under the output folder into a URL.
func escapePath(path string) string {
	parts := strings.Split(path, "/")
	for i := range parts {
		parts[i] = strings.ReplaceAll(url.PathEscape(parts[i]), "&", "%26")
	}
	return strings.Join(parts, "/")
}
