package live

import (
	"mazebook/render/scene"
	"mazebook/render/story"
	"mazebook/solver/judge"
)

// Judgement is the verdict on a pasted path, with its picture.
type Judgement struct {
	Picture
	Right   bool   `json:"right"`
	Message string `json:"message"`
}

func (e *Engine) judge(q question) (Reply, error) {
	s, err := e.withMaze(q.Run)
	if err != nil {
		return Reply{}, err
	}
	verdict := q.Task.Judge(s.setup.Maze.Maze, string(q.attachment))
	message, drawn := q.language.Verdict(verdict), story.VerdictScene(verdict)
	meta := scene.Metadata{Title: s.setup.Maze.Name, Description: message, Copyright: q.language.Credit()}
	file, err := e.encode(drawn, q.Theme, meta, q.Format)
	return with(Judgement{pictureOf(drawn, meta, message), verdict.Fault == judge.Right, message}, file, err)
}
