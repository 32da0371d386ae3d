package page

import (
	"bytes"
	"embed"
	"html/template"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"mazebook/render/code"
	"mazebook/render/ink"
	"mazebook/render/story"
)

//go:embed templates
var templateFiles embed.FS

var templates = sync.OnceValue(func() *template.Template {
	t := template.New("")
	t.Funcs(template.FuncMap{
		"thousands": story.Thousands,
		"code":      codeHTML,
		"show": func(e element) (template.HTML, error) {
			var html strings.Builder
			err := t.ExecuteTemplate(&html, e.templateName(), e)
			return template.HTML(html.String()), err // a template made it, so it is escaped
		},
	})
	return template.Must(t.ParseFS(templateFiles, "templates/*.html"))
})

// element is a part of a page, with the template that shows it.
type element interface{ templateName() string }

func show(w io.Writer, e element) error { return templates().ExecuteTemplate(w, e.templateName(), e) }

// view is one HTML page: its place, its language and its body.
type view struct {
	site  *Site
	path  string
	L     *story.Language
	Title string
	Body  element

	key         story.Key // of what this page alone is made from
	standsAlone bool      // nothing but key and the languages affects it
	ids         map[string]bool
	players     map[string]*story.Run // by id
	accounts    sync.Map              // see account; kept only while the page is being made
}

func (s *Site) newPage(language *story.Language, path string) *view {
	v := &view{site: s, path: path, L: language, ids: map[string]bool{"main": true}, players: map[string]*story.Run{}}
	s.pages = append(s.pages, v)
	return v
}

// homes are the paths of a language's front page. The first language's is also the site's.
func (s *Site) homes(language *story.Language) []string {
	if language == s.Languages[0] {
		return []string{language.Code + "/index.html", "index.html"}
	}
	return []string{language.Code + "/index.html"}
}

func (s *Site) page(path string) *view {
	if i := slices.IndexFunc(s.pages, func(v *view) bool { return v.path == path }); i >= 0 {
		return s.pages[i]
	}
	return nil
}

func (v *view) html() ([]byte, error) {
	defer v.accounts.Clear()
	var html bytes.Buffer
	err := templates().ExecuteTemplate(&html, "page", v)
	return html.Bytes(), err
}

func asID(name string) string { return strings.ReplaceAll(name, " ", "_") }

// newID reserves an id on the page, adding a number if it is taken.
func (v *view) newID(wanted string) string {
	wanted = asID(wanted)
	id := wanted
	for n := 2; v.ids[id]; n++ {
		id = wanted + "~" + strconv.Itoa(n)
	}
	v.ids[id] = true
	return id
}

// T returns the phrase page.KEY, filled in from pairs of name and value.
func (v *view) T(key string, pairs ...string) string {
	args := story.Args{}
	for pair := range slices.Chunk(pairs, 2) {
		args[pair[0]] = pair[1]
	}
	return v.L.Say("page."+key, args)
}

// Tag is the page's language tag. A language with no words of its own is not English.
func (v *view) Tag() string { return languageTag(v.L) }

func languageTag(l *story.Language) string {
	if tag := l.Word("page.tag"); strings.HasPrefix(tag, l.Code) {
		return tag
	}
	return l.Code
}

// Root leads from the page up to the output folder.
func (v *view) Root() string { return strings.Repeat("../", strings.Count(v.path, "/")) }

// URL leads from the page to a file in the output folder.
func (v *view) URL(path string) string { return v.Root() + escapePath(path) }

// Local leads to a page in the same language.
func (v *view) Local(name string) string { return v.URL(v.L.Code + "/" + name) }

// BaseURL is where the site will be published, if that is known.
func (v *view) BaseURL() string { return v.site.baseURL }

// Dark reports whether the pictures were drawn dark, so that the page must be.
func (v *view) Dark() bool { return v.site.Theme == ink.Dark }

// Has reports whether the site has a page of that name in this language.
func (v *view) Has(name string) bool { return v.site.page(v.L.Code+"/"+name) != nil }

// FirstCode is the code language that a reader sees until they choose another.
func (v *view) FirstCode() code.Language { return v.site.Code }

// Codes lists the code languages.
func (*view) Codes() []code.Language { return code.Languages }

// ScriptWords are the phrases that scripts say, without "page." in their keys.
func (v *view) ScriptWords() map[string]string {
	words := map[string]string{}
	_, inPlayground := v.Body.(playground)
	for key, phrase := range v.L.Words() {
		if strings.HasPrefix(key, "page.player.") || strings.HasPrefix(key, "page.cite.") || inPlayground && strings.HasPrefix(key, "page.playground.") {
			words[strings.TrimPrefix(key, "page.")] = phrase
		}
	}
	return words
}

type link struct{ URL, Text, Tag string }

// Translations links to this page in the other languages, or to their front pages where it has none.
func (v *view) Translations() (links []link) {
	name := strings.TrimPrefix(v.path, v.L.Code+"/")
	for _, other := range v.site.Languages {
		if other == v.L {
			continue
		}
		target, text := other.Code+"/"+name, other.Word("page.language")
		if v.site.page(target) == nil {
			target = other.Code + "/index.html"
		}
		if languageTag(other) != other.Word("page.tag") {
			text = other.Code
		}
		links = append(links, link{v.URL(target), text, languageTag(other)})
	}
	return links
}

// codeHTML writes one line of code with its tokens in spans.
func codeHTML(tokens []code.Token) template.HTML {
	var html strings.Builder
	for _, token := range tokens {
		if text := template.HTMLEscapeString(token.Text); token.Class == code.Unclassed {
			html.WriteString(text)
		} else {
			html.WriteString(`<span class="` + string(token.Class) + `">` + text + `</span>`)
		}
	}
	return template.HTML(html.String()) // the text is escaped above
}
