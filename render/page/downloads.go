package page

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"

	"mazebook/render/code"
	"mazebook/render/deck"
	"mazebook/render/film"
	"mazebook/render/ink"
	"mazebook/render/story"
)

// downloads are what a lesson offers to a lecturer.
type downloads struct {
	Lectures []download
	Film     *download // of the main run, if there is one

	made sync.Map // see shared
}

type download struct {
	Path, Name string
	Code       code.Language
}

// name is the page's, such as bfs.
func (l *lesson) name() string { return strings.TrimSuffix(path.Base(l.path), ".html") }

// filmView has no listing, so one GIF suits every code language.
func (l *lesson) filmView() story.View {
	return story.View{Kind: story.Large, Language: l.L, Theme: l.site.Theme}
}

func written(write func(io.Writer) error) func() ([]byte, error) {
	return func() ([]byte, error) {
		var file bytes.Buffer
		err := write(&file)
		return file.Bytes(), err
	}
}

// forTwo makes one content for two files, and lets go of it once both have had it.
func forTwo(make func() ([]byte, error)) func() ([]byte, error) {
	var mu sync.Mutex
	var kept []byte
	return func() (content []byte, err error) {
		mu.Lock()
		defer mu.Unlock()
		if content, kept = kept, nil; content == nil {
			content, err = make()
			kept = content
		}
		return content, err
	}
}

// offerDecks adds the lecture in each code language, and the main run as a GIF. A page that is
// neither numbered nor shows anything, such as a glossary, has no lecture.
func (l *lesson) offerDecks() {
	shows := slices.ContainsFunc(descendants[*blockDirective](l.document), func(n *blockDirective) bool { return n.element != nil })
	if l.path == "index.html" || l.Number == 0 && l.mainRun == nil && (!shows || l.name() == "index") {
		return
	}
	stem, key := "decks/"+l.L.Code+"/"+l.name(), l.lectureKey()
	for _, language := range code.Languages {
		file := File{fmt.Sprintf("%s-%s-%s.pptx", stem, l.L.Code, language), key, written(func(w io.Writer) error {
			lecture, err := l.lecture(language, l.site.Theme)
			if err != nil {
				return err
			}
			return deck.PPTX(w, lecture)
		})}
		l.Lectures = append(l.Lectures, download{file.Path, "mazebook-" + path.Base(file.Path), language})
		if language == l.site.Code && !l.site.Packed { // other people's pages link to the plain name
			file.Make = forTwo(file.Make)
			l.site.add(File{stem + ".pptx", key.With(language.String()), file.Make})
		}
		l.site.add(file)
	}
	if run := l.mainRun; run != nil {
		l.Film = &download{Path: stem + ".gif", Name: "mazebook-" + l.name() + "-" + l.L.Code + ".gif"}
		if !l.site.Packed { // a pack's engine draws it
			l.site.add(File{l.Film.Path, run.Key().And(run.ShownKey(), l.L.SlideKey, story.Key(l.site.Theme)), written(func(w io.Writer) error {
				return film.GIF(w, run, run.Shown, l.filmView())
			})})
		}
	}
}

// lectureKey covers what this lesson's slides are made from, so that other edits leave them alone.
func (l *lesson) lectureKey() story.Key {
	key := l.key.With(strconv.Itoa(l.Number)).And(l.L.Key, story.Key(l.site.Theme))
	for _, n := range descendants[*inlineDirective](l.document) {
		key = key.With(n.text)
	}
	for _, n := range descendants[*blockDirective](l.document) {
		for _, arg := range n.call.args {
			if name, _, _ := strings.Cut(arg, "/"); n.element != nil && l.book.library.Has(name) {
				if maze, err := l.book.library.Maze(name); err == nil {
					key = key.And(maze.Key())
				}
			}
		}
	}
	for _, n := range descendants[*ast.Image](l.document) {
		picture, _ := fs.ReadFile(l.book.course, l.pictureFiles[n]) // one on the web has no file
		key = key.With(string(picture))
	}
	return key
}

// Lecture derives the deck of the lesson with that page's name, in the site's first language.
func (s *Site) Lecture(name string, language code.Language, theme ink.Theme) (deck.Deck, error) {
	var names []string
	for _, v := range s.pages {
		if l, ok := v.Body.(*lesson); ok && l.L == s.Languages[0] && l.path != "index.html" && !l.standIn {
			if slices.Contains([]string{l.name(), l.name() + ".html", path.Base(l.file), strings.TrimSuffix(path.Base(l.file), path.Ext(l.file))}, path.Base(name)) {
				return l.lecture(language, theme)
			}
			names = append(names, l.name())
		}
	}
	return deck.Deck{}, fmt.Errorf("no lesson is called %q; there are %s", name, strings.Join(names, ", "))
}
