package page

import (
	"net/url"
	"strings"

	"mazebook/render/story"
	"mazebook/solver"
)

// PlaygroundSide is the most rows, and the most columns, of a maze that can be changed in a page.
const PlaygroundSide = 64

const playgroundPage = "playground.html"

// playground runs any searches on a maze of the reader's own.
type playground struct{ *view }

func (playground) templateName() string { return "playground" }

func (s *Site) addPlayground(language *story.Language) {
	if path := language.Code + "/" + playgroundPage; s.page(path) == nil {
		v := s.newPage(language, path)
		v.Title, v.Body, v.standsAlone = v.T("playground"), playground{v}, true
	}
}

// playgroundURL opens the searches on a maze, and judges the path if one is given.
// It is empty for a maze that is too large.
func (v *view) playgroundURL(maze *solver.Maze, searches []string, path string) string {
	if max(maze.Rows, maze.Cols) > PlaygroundSide {
		return ""
	}
	address := story.Setup{Maze: &story.Maze{Maze: maze}}.String() + "&algo=" + strings.Join(searches, ",")
	if path != "" {
		address += "&path=" + url.QueryEscape(path)
	}
	return v.Local(playgroundPage) + "#" + address
}
