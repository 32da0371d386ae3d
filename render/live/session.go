package live

import (
	"errors"
	"slices"

	"mazebook/render/story"
)

// keptSessions covers a page's players in use, and a changed maze beside its original.
const keptSessions = 6

var errNoSearch = errors.New("choose an algorithm")

// session is a maze that a page has asked about, and as much of its search as has been needed.
type session struct {
	name   string
	setup  story.Setup
	run    *story.Run // nil until it is searched
	cursor cursor
}

// session recalls or reads a run's ID or setup.
func (e *Engine) session(name string) (*session, error) {
	s := &session{name: name}
	if i := slices.IndexFunc(e.sessions, func(kept *session) bool { return kept.name == name }); i >= 0 {
		s = e.sessions[i]
		e.sessions = slices.Delete(e.sessions, i, i+1)
	} else {
		var err error
		if s.setup, err = e.site.setup(name); err != nil {
			return nil, err
		}
	}
	if e.sessions = append(e.sessions, s); len(e.sessions) > keptSessions {
		e.sessions[0].cursor.close()
		e.sessions = slices.Delete(e.sessions, 0, 1)
	}
	return s, nil
}

// withMaze is session for a question that the puzzle has no answer to.
func (e *Engine) withMaze(name string) (*session, error) {
	s, err := e.session(name)
	if err == nil && s.setup.Maze.IsPuzzle() {
		return nil, errors.New("the puzzle has no maze")
	}
	return s, err
}

// searched is session with its run made.
func (e *Engine) searched(name string) (*session, error) {
	s, err := e.session(name)
	if err != nil || s.run != nil {
		return s, err
	}
	cells := 0
	if maze := s.setup.Maze; !maze.IsPuzzle() {
		if cells = len(maze.Walls) * len(s.setup.Jobs); cells == 0 {
			return nil, errNoSearch
		}
	}
	s.run = story.NewRun(s.setup.Maze, s.setup.Jobs...)
	if recipe, known := e.site.Runs[name]; known {
		s.run.Name, s.run.Named = recipe.Name, recipe.Named
	}
	s.cursor = cursor{run: s.run, cells: cells}
	return s, nil
}
