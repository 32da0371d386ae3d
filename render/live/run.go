package live

import (
	"mazebook/render/story"
	"mazebook/solver"
)

// RunInfo is a whole run in words and numbers.
type RunInfo struct {
	Setup   string        `json:"setup"` // empty for the puzzle
	ID      string        `json:"id"`
	Steps   int           `json:"steps"`
	Keys    []int         `json:"keys"`
	Title   string        `json:"title"`
	Subject string        `json:"subject"`
	Heading string        `json:"heading"`
	Legend  []LegendEntry `json:"legend"`
	Small   bool          `json:"small"` // it has a tree
	Outcome string        `json:"outcome"`
	Change  string        `json:"change"`
	Results []Result      `json:"results"`
}

// LegendEntry explains one look.
type LegendEntry struct {
	Look string `json:"look"`
	Text string `json:"text"`
}

// Result is what one search found. Moves and Cost are -1 with no path.
type Result struct {
	ID       string `json:"id"`
	Title    string `json:"title"`
	Outcome  string `json:"outcome"`
	Complete bool   `json:"complete"`
	Moves    int    `json:"moves"`
	Cost     int    `json:"cost"`
	Visits   int    `json:"visits"`
	Peak     int    `json:"peak"`
	Paths    int    `json:"paths"`
}

func (e *Engine) describe(q question) (RunInfo, error) {
	var before *story.Run
	if q.Before != "" {
		s, err := e.searched(q.Before)
		if err != nil {
			return RunInfo{}, err
		}
		before = s.run
	}
	s, err := e.searched(q.Run)
	if err != nil {
		return RunInfo{}, err
	}
	run, l := s.run, q.language
	info := RunInfo{
		ID: run.ID(), Steps: run.Steps, Keys: run.Keys, Title: run.Title(l), Subject: run.Subject(l), Heading: run.FullTitle(l),
		Small: run.Small() == nil, Outcome: summary(l, nil, run), Change: summary(l, before, run),
	}
	if !run.Maze.IsPuzzle() {
		info.Setup = s.setup.String()
	}
	for _, entry := range l.Legend(run) {
		info.Legend = append(info.Legend, LegendEntry{entry.Role.String(), entry.Text})
	}
	for _, search := range run.Searches {
		info.Results = append(info.Results, Result{
			ID: search.Algorithm.ID, Title: l.Title(search.Job), Outcome: outcome(l, search), Complete: search.Ending == solver.Finished,
			Moves: search.Path.Moves(), Cost: run.Maze.PathCost(search.Path), Visits: search.Visits, Peak: search.Peak, Paths: search.Paths,
		})
	}
	return info, nil
}

func (e *Engine) table(q question) (story.Table, error) {
	s, err := e.withMaze(q.Run)
	if err != nil {
		return story.Table{}, err
	}
	if len(s.setup.Jobs) == 0 {
		return story.Table{}, errNoSearch
	}
	return q.language.Comparison(s.setup.Maze, s.setup.Jobs), nil
}

func (e *Engine) quiz(q question) (story.Quiz, error) {
	s, err := e.searched(q.Run)
	if err == nil {
		err = q.language.CanQuiz(s.run)
	}
	if err != nil {
		return story.Quiz{}, err
	}
	return q.language.Quiz(s.run), nil
}
