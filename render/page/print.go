package page

import (
	"html/template"
	"regexp"
	"strings"

	"mazebook/render/story"
)

const printPage = "print.html"

// wholeBook is all the lessons of a language on one page, to be printed.
type wholeBook struct {
	*view
	Front   *lesson
	Lessons []*lesson

	chapters map[*lesson]func() ([]byte, error)
}

func (*wholeBook) templateName() string { return "whole-book" }

func (s *Site) addWholeBook(language *story.Language) *wholeBook {
	w := &wholeBook{view: s.newPage(language, language.Code+"/"+printPage)}
	w.Title, w.Body = w.T("paper.title"), w
	return w
}

// bind fills the book, once its lessons have been read.
func (w *wholeBook) bind(front *lesson, lessons []*lesson) {
	w.Front, w.Lessons, w.key = front, lessons, front.key
	for _, l := range lessons {
		w.key = w.key.And(l.key)
	}
}

// Anchor is a lesson's id on this page, and the first part of every id in it.
func (w *wholeBook) Anchor(l *lesson) string {
	return "page-" + asID(strings.TrimSuffix(strings.TrimPrefix(l.path, l.L.Code+"/"), ".html"))
}

// LicenceURL is printed on the cover.
func (*wholeBook) LicenceURL() string { return story.LicenceURL }

// RunningHead is printed at the top of each of a lesson's sheets.
func (w *wholeBook) RunningHead(l *lesson) string {
	if l.Number == 0 {
		return l.Title
	}
	return w.T("lesson", "n", story.Thousands(l.Number)) + " · " + l.Title
}

// Text escapes its quotes, so these can only be attributes.
var (
	idAttribute   = regexp.MustCompile(` id="`)
	hrefAttribute = regexp.MustCompile(` href="([^"#]*)(?:#([^"]*))?"`)
)

// allAtOnce unfolds and loads everything, which not every browser does by itself before it prints.
var allAtOnce = strings.NewReplacer("<details", "<details open", ` loading="lazy"`, "")

func (w *wholeBook) cacheParts(key story.Key) {
	w.chapters = map[*lesson]func() ([]byte, error){}
	for _, l := range append([]*lesson{w.Front}, w.Lessons...) {
		w.chapters[l] = w.site.Cache.add(File{"chapters/" + strings.TrimSuffix(l.path, ".html"), key.And(l.key), func() ([]byte, error) { return w.chapter(l) }})
	}
}

// Chapter is a lesson as it is printed.
func (w *wholeBook) Chapter(l *lesson) (template.HTML, error) {
	text, err := w.chapters[l]()
	return template.HTML(text), err // goldmark escapes the author's text
}

// chapter is a lesson's text, with ids of its own, and with links to other lessons that stay on this page.
func (w *wholeBook) chapter(l *lesson) ([]byte, error) {
	text, err := l.render(newMarkdown(l.L.Code, nodeRenderer{paper: true}))
	targets := map[string]*lesson{"": l, l.URL(w.Front.path): w.Front}
	for _, other := range w.Lessons {
		targets[l.URL(other.path)] = other
	}
	text = idAttribute.ReplaceAllLiteralString(text, ` id="`+template.HTMLEscapeString(w.Anchor(l))+"/")
	text = hrefAttribute.ReplaceAllStringFunc(text, func(attribute string) string {
		match := hrefAttribute.FindStringSubmatch(attribute)
		target, id := targets[match[1]], match[2]
		if target == nil {
			return attribute
		}
		if run, _, isStep := cutStep(id); isStep && !target.ids[id] {
			id = run // paper has no steps
		}
		return ` href="#` + strings.TrimSuffix(escapePath(w.Anchor(target))+"/"+id, "/") + `"`
	})
	return []byte(allAtOnce.Replace(text)), err
}
