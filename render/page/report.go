package page

import (
	"slices"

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

// Report fills the site for one maze: the maze as read, the table, and a player for each run.
// Several runs begin with the one that has the others side by side.
func (s *Site) Report(runs []*story.Run) error {
	maze := runs[0].Maze
	s.drawn = maze
	for _, language := range s.Languages {
		for _, home := range s.homes(language) {
			r := report{view: s.newPage(language, home)}
			if !maze.IsPuzzle() {
				picture, err := r.still(story.NewPicture(story.Recipe{Kind: story.MazeKind, Maze: maze}))
				if err != nil {
					return err
				}
				r.Sections = []section{{"maze", r.T("report.maze"), picture}, {"results", r.T("report.table"), r.results(runs)}}
			}
			for _, run := range runs {
				r.Sections = append(r.Sections, section{run.Name, run.Title(language), r.newPlayer(run)})
			}
			r.Title, r.Body = r.T("report", "maze", maze.Name), r
		}
	}
	s.finish(0)
	return nil
}

// results has a row for each search that a player shows, and links it to that player.
// Side by side, a search may take another order than it does alone, and then it has two rows.
func (r report) results(runs []*story.Run) table {
	var jobs []solver.Job
	var links []link
	for _, run := range runs {
		if run.Alone() {
			jobs, links = append(jobs, run.Searches[0].Job), append(links, link{URL: "#" + run.Name})
		}
	}
	if together := runs[0]; !together.Alone() {
		for i, search := range slices.Backward(together.Searches) {
			if search.Order != jobs[i].Order {
				jobs, links = slices.Insert(jobs, i+1, search.Job), slices.Insert(links, i+1, link{URL: "#" + together.Name, Text: together.Title(r.L)})
			}
		}
	}
	return r.comparison(runs[0].Maze, jobs, links)
}
