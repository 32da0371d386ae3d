package live

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"

	"mazebook/render/story"
	"mazebook/solver/generate"
	"mazebook/solver/mazefile"
)

// Reading is a maze as read, or else the refusal, with flags that may cure it.
type Reading struct {
	Setup    string `json:"setup,omitempty"`
	Account  string `json:"account,omitempty"`
	Refusal  string `json:"refusal,omitempty"`
	Proposal string `json:"proposal,omitempty"`
}

func read(q question) (Reading, error) {
	flags, err := mazefile.ParseLine(q.Flags)
	if err != nil {
		return Reading{}, err
	}
	maze, err := story.ReadMaze(bytes.NewReader(q.attachment), cmp.Or(q.Name, "maze"), flags)
	if refusal, ok := errors.AsType[*mazefile.Error](err); ok && refusal.Proposal != nil {
		return Reading{Refusal: err.Error(), Proposal: refusal.Proposal.Flags.String()}, nil
	} else if err != nil {
		return Reading{}, err
	}
	return Reading{Setup: story.Setup{Maze: maze}.String(), Account: fmt.Sprint(maze.Account)}, nil
}

func generated(q question) (Reading, error) {
	maze, err := generate.Maze(q.Shape, q.Rows, q.Cols, q.Seed)
	if err != nil {
		return Reading{}, err
	}
	if q.Costs {
		generate.AddCosts(maze, q.Seed)
	}
	return Reading{Setup: story.Setup{Maze: &story.Maze{Maze: maze, Name: fmt.Sprintf("%v-%d", q.Shape, q.Seed)}}.String()}, nil
}

// MazeFile is a maze as a file, and the flags with which solve reads it back.
type MazeFile struct {
	Name  string `json:"name"`
	Text  string `json:"text"`
	Flags string `json:"flags"`
}

func (e *Engine) text(q question) (MazeFile, error) {
	s, err := e.withMaze(q.Run)
	if err != nil {
		return MazeFile{}, err
	}
	text, flags := mazefile.Write(s.setup.Maze.Maze)
	return MazeFile{s.setup.Maze.Folder() + ".txt", string(text), flags.String()}, nil
}
