package page

import (
	"cmp"
	"html/template"
	"io/fs"
	"slices"
	"strings"
	"sync"
)

// Every page links every style sheet and script in assets/, in order of name, apart from these.
// A NAME.lazy.js or NAME.lazy.css is not: the page that needs it links it.
var (
	linkedFirst = []string{"assets/book.css", "assets/memory.js", "assets/mazebook.js", "assets/engine.js", "assets/frames.js"}
	linkedLast  = []string{"assets/print.css", "assets/place.js"}
)

var linkedAssets = sync.OnceValue(func() []string {
	names, _ := fs.Glob(assets, "assets/*") // an embedded folder can't fail to read
	rank := func(name string) int {
		if i := slices.Index(linkedFirst, name); i >= 0 {
			return i - len(linkedFirst)
		}
		return slices.Index(linkedLast, name) + 1
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
	return slices.DeleteFunc(names, func(name string) bool { return strings.Contains(name, ".lazy.") })
})

// Assets lists the linked files with the given ending, from the output folder.
func (*view) Assets(ending string) []string {
	return slices.DeleteFunc(slices.Clone(linkedAssets()), func(name string) bool { return !strings.HasSuffix(name, ending) })
}

// Additions shows every template named PLACE/…, in order of name.
func (v *view) Additions(place string) (template.HTML, error) {
	var html strings.Builder
	byName := func(a, b *template.Template) int { return cmp.Compare(a.Name(), b.Name()) }
	for _, t := range slices.SortedFunc(slices.Values(templates().Templates()), byName) {
		if strings.HasPrefix(t.Name(), place+"/") {
			if err := t.Execute(&html, v); err != nil {
				return "", err
			}
		}
	}
	return template.HTML(html.String()), nil // templates made it, so it is escaped
}
