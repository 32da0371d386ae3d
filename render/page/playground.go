package page

import (
	"net/url"
	"strings"

	"mazebook/render/code"
	"mazebook/render/story"
	"mazebook/solver"
	"mazebook/solver/generate"
	"mazebook/solver/search"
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

// ID is its player's.
func (playground) ID() string { return "run" }

// Data is a player with nothing to show: the address says what it will.
func (p playground) Data() playerData { return p.noRun() }

// FirstSetup is shown when the address names none.
func (playground) FirstSetup() (string, error) {
	maze, err := generate.Maze(generate.Loops, 9, 12, 3)
	return story.Setup{Maze: &story.Maze{Maze: maze}}.String() + "&algo=bfs&order=" + solver.Clockwise.String(), err
}

// MostSide, MostSearches, Orders and Kinds are what the settings offer.
func (playground) MostSide() int          { return PlaygroundSide }
func (playground) MostSearches() int      { return len(search.All) }
func (playground) Orders() []solver.Order { return solver.Orders() }
func (playground) Kinds() []generate.Kind { return generate.Kinds }

type searchChoice struct{ ID, Title string }

// Searches lists the right programs, or the wrong ones.
func (p playground) Searches(wrong bool) (choices []searchChoice) {
	maze := &story.Maze{Maze: solver.OpenMaze(1, 2)} // any will do
	for _, algorithm := range story.Teachable {
		// The variant that only lists its path in another way would look like BFS twice.
		if algorithm.Wrong() != wrong || algorithm == search.BFSRecursiveListing {
			continue
		}
		jobs := []solver.Job{{Algorithm: algorithm}}
		if algorithm.CanExhaust && !wrong {
			jobs = append(jobs, solver.Job{Algorithm: algorithm, Exhaust: true})
		}
		for _, job := range jobs {
			job = maze.Job(job)
			choices = append(choices, searchChoice{story.JobName(job), p.L.Title(job)})
		}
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
