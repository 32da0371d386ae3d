package deck

import (
	"bytes"
	"embed"
	"fmt"
	"strconv"
	"sync"
	"text/template"

	"mazebook/render/ink"
)

//go:embed templates
var templateFiles embed.FS

// The delimiters are « and », because TeX is full of braces.
var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Delims("«", "»").Funcs(template.FuncMap{
		"line":  oneLine,
		"lines": lines,
		"xml":   xmlText,
		"tex":   texText,
		"quote": strconv.Quote,
		"emu":   emu,
		"add":   func(a, b int) int { return a + b },
		"font":  func(pixels int) int { return pixels * fontUnits },
	}).ParseFS(templateFiles, "templates/*/*"))
})

func fill[Data any](name string, data Data) ([]byte, error) {
	var text bytes.Buffer
	err := templates().ExecuteTemplate(&text, name, data)
	return text.Bytes(), err
}

// rgb is an ink as RRGGBB.
func rgb(theme ink.Theme, i ink.Ink) string {
	c := theme.Colour(i)
	return fmt.Sprintf("%02X%02X%02X", c.R, c.G, c.B)
}

var inkNames = map[string]ink.Ink{
	"paper": ink.Paper, "panel": ink.Panel, "rule": ink.Rule, "text": ink.Text, "muted": ink.Muted, "current": ink.Current,
	"waiting": ink.Waiting, "amber": ink.WaitingEdge, "done": ink.Done, "answer": ink.Answer, "green": ink.AnswerLine,
	"danger": ink.Danger, "tint": ink.DangerTint, "keyword": ink.Keyword,
}

// Colours gives templates the theme's colours by name, as RRGGBB.
func (d Deck) Colours() map[string]string {
	colours := map[string]string{}
	for name, i := range inkNames {
		colours[name] = rgb(d.Theme, i)
	}
	return colours
}

// Dark reports whether the paper is darker than the text.
func (d Deck) Dark() bool { return d.Theme == ink.Dark }
