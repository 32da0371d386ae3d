package page

import (
	"bytes"
	"html/template"

	"mazebook/render/story"
)

// homework is many worksheets, or their keys, in a file that needs no other and links to none.
type homework struct {
	*view
	Sheets []worksheet
}

func (homework) templateName() string { return "homework" }

// Style is the worksheets' style sheet.
func (homework) Style() (template.CSS, error) {
	css, err := assets.ReadFile("assets/worksheet.css")
	return template.CSS(css), err // it is our own
}

// Homework writes a sheet, or a key, for each run. Each is numbered by its maze's name.
func Homework(l *story.Language, runs []*story.Run, solved bool) ([]byte, error) {
	title := "worksheet"
	if solved {
		title = "worksheet.key"
	}
	titled := func(name string) *view {
		v := &view{L: l}
		v.Title = v.T(title, "title", name)
		return v
	}
	h := homework{view: titled(runs[0].Title(l))}
	for _, run := range runs {
		name := h.T("homework.number", "title", run.Title(l), "n", run.Maze.Name)
		h.Sheets = append(h.Sheets, worksheet{view: titled(name), Run: run, Solved: solved, OnePage: true})
	}
	var html bytes.Buffer
	err := show(&html, h)
	return html.Bytes(), err
}
