package page

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mazebook/render/story"
)

// book is a course while it is being read.
type book struct {
	*Site
	course       story.Course
	library      *story.Library
	lessons      []*lesson
	errs, causes []error
	Notes        []string
	key          story.Key // of the inputs, other than mazes, that any lesson may show
}

// ReadCourse reads and checks a course. The error lists every author's mistake, as file:line.
func ReadCourse(course story.Course, languages []*story.Language, baseURL string) (*Site, error) {
	b := &book{Site: &Site{Languages: languages, baseURL: baseURL}, course: course, library: story.NewLibrary(course)}
	for _, language := range languages {
		if err := b.readLanguage(language); err != nil {
			return nil, err
		}
	}
	for _, l := range b.lessons {
		l.resolveLinks()
		l.offerDecks()
		b.compareWithFirstLanguage(l)
	}
	if len(b.errs) > 0 {
		return nil, errors.Join(b.errs...)
	}
	b.finish(b.key.And(b.library.Key()))
	return b.Site, nil
}

func (b *book) note(line string) {
	if !slices.Contains(b.Notes, line) {
		b.Notes = append(b.Notes, line)
	}
}

// A file like 05-bfs.md is a numbered lesson, and becomes bfs.html.
var numbered = regexp.MustCompile(`^(\d+)[-_ .](.+\..+)$`)

func pagePath(file string) string {
	dir, name := path.Split(file)
	if match := numbered.FindStringSubmatch(name); match != nil && path.Ext(name) == ".md" {
		name = match[2]
	}
	if stem, ok := strings.CutSuffix(name, ".md"); ok {
		name = story.SafeName(stem) + ".html"
	}
	return dir + name
}

// rank orders the files of a language: the numbered lessons by number, then the rest.
func rank(file string) int {
	if match := numbered.FindStringSubmatch(path.Base(file)); match != nil {
		n, _ := strconv.Atoi(match[1]) // too many digits give the largest int
		return n
	}
	return math.MaxInt
}

func (b *book) readLanguage(language *story.Language) error {
	files, _ := fs.Glob(b.course, language.Code+"/[^.]*.md") // the pattern is sound
	slices.SortStableFunc(files, func(x, y string) int { return cmp.Compare(rank(x), rank(y)) })
	b.addGallery(language)
	markdown, front := newMarkdown(language.Code), language.Code+"/index.md"
	read := func(file, pagePath string, source []byte) *lesson {
		l := &lesson{view: b.newPage(language, pagePath), book: b, file: file, source: source, markdown: markdown}
		l.Body, b.lessons = l, append(b.lessons, l)
		l.read()
		return l
	}

	var previous *lesson
	for _, file := range slices.DeleteFunc(files, func(file string) bool { return file == front }) {
		source, err := b.course.ReadText(file)
		if err != nil {
			return err
		}
		if target := pagePath(file); b.page(target) != nil || path.Base(target) == "index.html" {
			return b.course.At(file, 1, fmt.Errorf("%s is another page's name; rename this file", target))
		}
		l := read(file, pagePath(file), source)
		if rank(file) != math.MaxInt {
			l.Number = 1
		}
		if l.Previous = previous; previous != nil {
			previous.Next = l
			l.Number += l.Number * previous.Number
		}
		previous, b.key = l, b.key.With(l.path, l.Title, strconv.Itoa(l.Number))
	}

	source, err := b.course.ReadText(front)
	written := !errors.Is(err, fs.ErrNotExist)
	if !written {
		source = []byte("# " + language.Word("page.book") + "\n\n{{contents}}\n")
	} else if err != nil {
		return err
	}
	for _, home := range b.homes(language) {
		l := read(front, home, source)
		l.Sections, l.standIn = nil, !written
	}
	return nil
}

// compareWithFirstLanguage checks that a translation has the same headings and directives.
func (b *book) compareWithFirstLanguage(l *lesson) {
	name := strings.TrimPrefix(l.path, l.L.Code+"/")
	first := slices.IndexFunc(b.lessons, func(other *lesson) bool {
		return !other.standIn && strings.TrimPrefix(other.path, other.L.Code+"/") == name
	})
	if l.standIn || b.lessons[first].L == l.L {
		return
	}
	original := b.lessons[first]
	where := func(mark landmark) string {
		return fmt.Sprintf("%s:%d", b.course.Name(original.file), original.line(mark.offset))
	}
	end := func(of *lesson) landmark { return landmark{"its end", len(of.source) - 1} }
	ours, theirs := append(slices.Clone(l.outline), end(l)), append(slices.Clone(original.outline), end(original))
	for i := range min(len(ours), len(theirs)) {
		if ours[i].text != theirs[i].text {
			l.fail(ours[i].offset, fmt.Errorf("the languages differ: this file has %s where %s has %s", ours[i].text, where(theirs[i]), theirs[i].text))
			return
		}
	}
	// A translation may put a sentence's values in another order.
	for _, pair := range [][2]*lesson{{l, original}, {original, l}} {
		for _, mark := range pair[0].inline {
			if !slices.ContainsFunc(pair[1].inline, func(other landmark) bool { return other.text == mark.text }) {
				pair[0].fail(mark.offset, fmt.Errorf("the languages differ: %s has no %s", b.course.Name(pair[1].file), mark.text))
			}
		}
	}
}
