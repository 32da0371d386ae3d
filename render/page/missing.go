package page

import (
	"path"
	"strings"
)

// missing stands in for a page that is not there, and leads to those that are.
type missing struct {
	*view
	Pages []link
}

func (missing) templateName() string { return "missing" }

// Missing returns a page to serve at a path that the site does not have.
func (s *Site) Missing(at string) ([]byte, error) {
	// It is no page of the site, so it can be made while others read that.
	v := &view{site: s, path: at, L: s.Languages[0]}
	for _, language := range s.Languages {
		if strings.HasPrefix(at, language.Code+"/") {
			v.L = language
		}
	}
	m := missing{view: v}
	for _, other := range s.pages {
		if path.Dir(other.path) == v.L.Code {
			m.Pages = append(m.Pages, link{URL: v.URL(other.path), Text: other.Title})
		}
	}
	v.Title, v.Body = v.T("missing"), m
	return v.html()
}
