package deck

import (
	"bytes"
	"embed"
	"fmt"
	"image"
	"strconv"
	"text/template"
)

//go:embed templates
var templateFiles embed.FS

// The delimiters are « and », because TeX is full of braces.
var templates = template.Must(template.New("").Delims("«", "»").Funcs(template.FuncMap{
	"line":     oneLine,
	"lines":    lines,
	"xml":      xmlText,
	"tex":      texText,
	"markdown": markdownText,
	"note":     marpNote,
	"quote":    strconv.Quote,
}).ParseFS(templateFiles, "templates/*/*"))

// putFunc stores a file under a slash-separated relative name.
type putFunc = func(name string, data []byte) error

// slide is what is remembered of a frame once its picture is written.
type slide struct {
	Number              int // from 1, without gaps
	Picture             string
	Title, Caption, Alt string
}

func newSlide(number int, picture string, f Frame) slide {
	return slide{Number: number, Picture: picture, Title: f.Title, Caption: f.Caption, Alt: f.Alt}
}

// view is what a template sees.
type view struct {
	Deck
	Slides []slide
	Slide  slide           // in a file that describes one slide
	Box    image.Rectangle // where the picture goes, in a format that must be told
}

// Color is the background as RRGGBB.
func (v view) Color() string {
	return fmt.Sprintf("%02X%02X%02X", v.Background.R, v.Background.G, v.Background.B)
}

// part is a file made from a template.
type part struct{ name, template string }

// putParts fills in each part's template and stores the result.
func (v view) putParts(put putFunc, parts ...part) error {
	for _, p := range parts {
		var text bytes.Buffer
		if err := templates.ExecuteTemplate(&text, p.template, v); err != nil {
			return err
		}
		if err := put(p.name, text.Bytes()); err != nil {
			return err
		}
	}
	return nil
}
