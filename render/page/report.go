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
func (s *Site) Report(runs []*story.Run) error {
	maze := runs[0].Maze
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
	var links []string
	add := func(at int, job solver.Job, run *story.Run) {
		jobs, links = slices.Insert(jobs, at, job), slices.Insert(links, at, "#"+run.Name)
	}
	for _, run := range runs {
		if run.Alone() {
			add(len(jobs), run.Searches[0].Job, run)
		}
	}
	for _, run := range runs {
		for _, search := range run.Searches {
			alone := slices.IndexFunc(jobs, func(job solver.Job) bool { return job.Algorithm == search.Algorithm })
			if !run.Alone() && jobs[alone].Order != search.Order {
				add(alone+1, search.Job, run)
			}
		}
	}
	return r.comparison(runs[0].Maze, jobs, links)
}
