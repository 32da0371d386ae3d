package page

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"mazebook/render/story"
)

// book is a course while it is being read.
type book struct {
	*Site
	course       story.Course
	contents     story.Contents
	library      *story.Library
	lessons      []*lesson
	errs, causes []error
	key          story.Key // of the inputs, other than mazes, that any lesson may show
}

// ReadCourse reads and checks a course. The error lists every author's mistake, as file:line.
func (s *Site) ReadCourse(course story.Course) error {
	contents, err := course.Contents()
	if err != nil {
		return err
	}
	b := &book{Site: s, course: course, contents: contents, library: story.NewLibrary(course)}
	s.Notes = append(s.Notes, contents.Notes...)
	for _, language := range s.Languages {
		if err := b.readLanguage(language); err != nil {
			return err
		}
	}
	for _, l := range b.lessons {
		l.resolveLinks()
		l.offerDecks()
		b.compareWithFirstLanguage(l)
	}
	s.Notes = append(s.Notes, b.library.Notes...)
	if len(b.errs) > 0 {
		for _, note := range s.Notes { // a file left out, or a maze misread, may be the cause
			b.errs = append(b.errs, errors.New("note: "+note))
		}
		return errors.Join(b.errs...)
	}
	b.finish(b.key.And(b.library.Key()))
	return nil
}

// manuscript is a page's Markdown, with its front matter blanked.
type manuscript struct {
	file   story.PageFile
	source []byte
	title  string // from the front matter
}

// manuscripts reads a language's files, apart from the drafts.
func (b *book) manuscripts(folder story.LanguageFolder) (all []manuscript, err error) {
	for _, file := range folder.Pages {
		source, err := b.course.ReadText(string(file))
		if err != nil {
			return nil, err
		}
		matter, rest, err := cutFrontMatter(source)
		if err != nil {
			return nil, b.course.At(string(file), 1, err)
		}
		if note := matter.note(); note != "" {
			b.Notes = append(b.Notes, b.course.Name(string(file))+": "+note)
		}
		if !matter.isDraft() {
			all = append(all, manuscript{file, rest, matter["title"].Value})
		}
	}
	return all, nil
}

func (b *book) readLanguage(language *story.Language) error {
	folder, err := b.contents.Folder(language.Code)
	if err != nil {
		return err
	}
	manuscripts, err := b.manuscripts(folder)
	if err != nil {
		return err
	}
	b.addGallery(language)
	b.addPlayground(language)
	whole := b.addWholeBook(language)
	if err := b.checkNames(language, manuscripts); err != nil {
		return err
	}
	markdown := newMarkdown(language.Code, nodeRenderer{})
	read := func(m manuscript, pagePath string) *lesson {
		l := &lesson{view: b.newPage(language, pagePath), book: b, file: string(m.file), source: m.source, markdown: markdown}
		l.Title, l.Body, b.lessons = m.title, l, append(b.lessons, l)
		l.read()
		return l
	}

	var lessons []*lesson
	var previous *lesson
	front, written := manuscript{story.PageFile(folder.Dir + "/index.md"), []byte("{{contents}}\n"), language.Word("page.book")}, false
	for _, m := range manuscripts {
		if m.file.IsFront() {
			front, written = m, true
			continue
		}
		l := read(m, b.pagePath(string(m.file)))
		if m.file.Numbered() {
			l.Number = 1
		}
		if l.Previous = previous; previous != nil {
			previous.Next = l
			l.Number += l.Number * previous.Number
		}
		lessons = append(lessons, l)
		previous, b.key = l, b.key.With(l.path, l.Title, strconv.Itoa(l.Number))
	}
	for _, home := range b.homes(language) {
		l := read(front, home)
		l.Sections, l.standIn = nil, !written
		if whole.Front == nil {
			whole.bind(l, lessons)
		}
	}
	return nil
}

// pagePath turns a path in the course, such as zh_CN/05-bfs.md, into one in the site: zh-CN/bfs.html.
func (b *book) pagePath(file string) string {
	dir, name := path.Split(file)
	if story.IsMarkdown(name) {
		name = story.PageFile(name).Name() + ".html"
	}
	for _, folder := range b.contents.Folders {
		if dir == folder.Dir+"/" {
			return folder.Code + "/" + name
		}
	}
	return dir + name
}

// onAnyDisk is the same for two paths that some disk takes for one.
func onAnyDisk(path string) string { return strings.ToLower(norm.NFC.String(path)) }

// checkNames refuses a file whose page would overwrite another, here or where the book is copied to.
func (b *book) checkNames(language *story.Language, manuscripts []manuscript) error {
	owners := map[string]string{}
	for _, v := range b.pages {
		owners[onAnyDisk(v.path)] = "one that Mazebook writes"
	}
	for _, m := range manuscripts {
		file := string(m.file)
		target := b.pagePath(file)
		owner := owners[onAnyDisk(target)]
		if !m.file.IsFront() && onAnyDisk(target) == onAnyDisk(language.Code+"/index.html") {
			owner = "the front page"
		}
		if owner != "" {
			return b.course.At(file, 1, fmt.Errorf("%s is another page's name (%s), capitals aside; rename this file", target, owner))
		}
		owners[onAnyDisk(target)] = "that of " + b.course.Name(file)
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
