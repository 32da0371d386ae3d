// Package live answers a page's questions about any maze: its searches, and their words and pictures.
// It is the whole of the engine but for the messages, which cmd/engine carries.
package live

import (
	"encoding/json"
	"fmt"

	"mazebook/render/code"
	"mazebook/render/ink"
	"mazebook/render/raster"
	"mazebook/render/story"
	"mazebook/solver/generate"
	"mazebook/solver/judge"
)

// Engine serves one site, one request at a time.
type Engine struct {
	site      *Site
	languages map[string]*story.Language
	painter   raster.Painter
	sessions  []*session // the latest last
}

// New starts an engine.
func New(site *Site) *Engine {
	e := &Engine{site: site, languages: map[string]*story.Language{}}
	for language, words := range e.site.Words {
		e.languages[language] = story.NewLanguage(language, words)
	}
	return e
}

// Op is a kind of request.
type Op string

// The kinds of request. Each has a method of its name in assets/engine.js.
const (
	OpRun      Op = "run"
	OpFrame    Op = "frame"
	OpStill    Op = "still"
	OpFile     Op = "file"
	OpTable    Op = "table"
	OpQuiz     Op = "quiz"
	OpRead     Op = "read"
	OpGenerate Op = "generate"
	OpJudge    Op = "judge"
	OpText     Op = "text"
)

// Request is a question. Each Op reads the fields that it needs.
type Request struct {
	Op     Op
	Run    string // a story.Setup, or the ID of one of the site's runs
	Before string // another run, to say what has changed
	Step   int

	Lang   string
	Code   code.Language
	Theme  ink.Theme
	View   story.ViewKind
	Format Format
	Kind   story.PictureKind

	Name  string // of a file
	Flags string // as solve takes them
	Task  judge.Task

	Rows, Cols int
	Shape      generate.Kind
	Seed       uint64
	Costs      bool
}

// Reply is an answer, and the file that goes with it, if any.
type Reply struct {
	JSON []byte
	File []byte
	Type string // the file's media type
}

// question is a request with what it names looked up.
type question struct {
	Request
	language   *story.Language
	attachment []byte
}

// Answer answers a Request in JSON. The attachment is a maze file to read, or a path to judge.
// An error is worded for the reader.
func (e *Engine) Answer(request, attachment []byte) (Reply, error) {
	q := question{Request: Request{Lang: e.site.Language, Theme: e.site.Theme, Format: PNG, Task: judge.Shortest}, attachment: attachment}
	if err := json.Unmarshal(request, &q.Request); err != nil {
		return Reply{}, err
	}
	if q.language = e.languages[q.Lang]; q.language == nil {
		return Reply{}, fmt.Errorf("this book has no language %q", q.Lang)
	}
	switch q.Op {
	case OpRun:
		return inJSON(e.describe(q))
	case OpFrame:
		return e.frame(q)
	case OpStill:
		return e.still(q)
	case OpFile:
		return e.file(q)
	case OpTable:
		return inJSON(e.table(q))
	case OpQuiz:
		return inJSON(e.quiz(q))
	case OpRead:
		return inJSON(read(q))
	case OpGenerate:
		return inJSON(generated(q))
	case OpJudge:
		return e.judge(q)
	case OpText:
		return inJSON(e.text(q))
	}
	return Reply{}, fmt.Errorf("the engine has no %q", q.Op)
}

func inJSON[T any](answer T, err error) (Reply, error) {
	if err != nil {
		return Reply{}, err
	}
	text, err := json.Marshal(answer)
	return Reply{JSON: text}, err
}
