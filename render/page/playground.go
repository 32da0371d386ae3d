package page

import (
	"net/url"
	"strings"

	"mazebook/render/code"
	"mazebook/render/story"
	"mazebook/solver"
	"mazebook/solver/generate"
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

// Data is a player with nothing to show: the address says what it will.
func (p playground) Data() playerData { return p.noRun() }

// FirstSetup is shown when the address names none.
func (playground) FirstSetup() (string, error) {
	maze, err := generate.Maze(generate.Loops, 7, 11, 3)
	return story.Setup{Maze: &story.Maze{Maze: maze}}.String() + "&algo=bfs&order=" + solver.Clockwise.String(), err
}

// MostSide, MostSearches, Orders and Kinds are what the settings offer.
func (playground) MostSide() int          { return PlaygroundSide }
func (playground) MostSearches() int      { return 5 }
func (playground) Orders() []solver.Order { return solver.Orders() }
func (playground) Kinds() []generate.Kind { return generate.Kinds }

type searchChoice struct{ ID, Title string }

// Searches lists the right programs, or the wrong ones.
func (p playground) Searches(wrong bool) (choices []searchChoice) {
	ids := "stack-dfs path-dfs recursive-dfs backtrack bfs bfs-dirs stack-dfs-exhaust"
	if wrong {
		ids = "no-marks mark-late"
	}
	for _, id := range strings.Fields(ids) {
		jobs, _ := story.ParseJobs(&story.Maze{Maze: solver.OpenMaze(2, 2)}, id)
		choices = append(choices, searchChoice{id, p.L.Title(jobs[0])})
	}
	return choices
}

// Listings are all that a step might light.
func (playground) Listings() (listings []listing) {
	for _, name := range code.Names() {
		listings = append(listings, listing{name})
	}
	return listings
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
