package live

import (
	"mazebook/render/story"
)

// RunInfo is a whole run in words.
type RunInfo struct {
	ID      string        `json:"id"`
	Steps   int           `json:"steps"`
	Keys    []int         `json:"keys"`
	Heading string        `json:"heading"`
	Legend  []LegendEntry `json:"legend"`
	Outcome string        `json:"outcome"`
	Change  string        `json:"change"`
	Results []Result      `json:"results"`
}

// LegendEntry explains one look.
type LegendEntry struct {
	Look string `json:"look"`
	Text string `json:"text"`
}

// Result is how one search went.
type Result struct {
	Title   string `json:"title"`
	Outcome string `json:"outcome"`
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
		ID: run.ID(), Steps: run.Steps, Keys: run.Keys, Heading: run.FullTitle(l),
		Outcome: summary(l, nil, run), Change: summary(l, before, run),
	}
	for _, entry := range l.Legend(run) {
		info.Legend = append(info.Legend, LegendEntry{entry.Role.String(), entry.Text})
	}
	for _, search := range run.Searches {
		info.Results = append(info.Results, Result{l.Title(search.Job), outcome(l, search)})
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
