package page

import (
	"mazebook/render/ink"
	"mazebook/render/story"
	"mazebook/solver"
)

// report is the page about a user's own maze.
type report struct {
	*view
	Sections []section
}

type section struct {
	ID, Heading string
	Content     element
}

func (report) templateName() string { return "report" }

// Report is the site for one maze: the maze as read, the table, and a player for each run.
// The table compares the algorithms under the given order.
func Report(runs []*story.Run, order solver.Order, languages []*story.Language, theme ink.Theme, baseURL string) (*Site, error) {
	s, maze := &Site{Languages: languages, Theme: theme, baseURL: baseURL}, runs[0].Maze
	var algorithms []*solver.Algorithm
	for _, run := range runs {
		if run.Alone() {
			algorithms = append(algorithms, run.Searches[0].Algorithm)
		}
	}
	for _, language := range languages {
		for _, home := range s.homes(language) {
			r := report{view: s.newPage(language, home)}
			if !maze.IsPuzzle() {
				picture, err := r.still(story.MazePicture(maze, "maze"))
				if err != nil {
					return nil, err
				}
				r.Sections = []section{{"maze", r.T("report.maze"), picture}, {"results", r.T("report.table"), r.comparison(maze, algorithms, order)}}
			}
			for _, run := range runs {
				r.Sections = append(r.Sections, section{run.Name, run.Title(language), r.newPlayer(run)})
			}
			r.Title, r.Body = r.T("report", "maze", maze.Name), r
		}
	}
	s.finish(story.Key(0).With(order.String()))
	return s, nil
}
