// Package svg writes a scene as SVG, with named groups and real text. No font is embedded.
package svg

import (
	"encoding/base64"
	"fmt"
	"html"
	"strings"
	"unicode"

	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
)

// After our own fonts come common ones that are no wider, so that the lines still fit.
const (
	chinese = `'Noto Sans CJK SC','PingFang SC','Microsoft YaHei'`
	sans    = `Inter,Arial,Helvetica,'Liberation Sans',` + chinese + `,sans-serif`
	mono    = `'JetBrains Mono',Menlo,Consolas,'DejaVu Sans Mono','Liberation Mono',` + chinese + `,monospace`
)

type document struct {
	out   []byte
	theme ink.Theme
}

func (d *document) printf(format string, args ...any) { d.out = fmt.Appendf(d.out, format, args...) }

// Encode returns the scene as an SVG file.
func Encode(s *scene.Scene, theme ink.Theme, meta scene.Metadata) []byte {
	d := &document{theme: theme}
	d.printf(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img" font-family="%s">`+"\n",
		s.Width, s.Height, sans)
	d.printf("<title>%s</title>\n<desc>%s</desc>\n<metadata>%s</metadata>\n", escape(meta.Title), escape(meta.Description), escape(meta.Copyright))
	d.printf(`<rect width="%d" height="%d" fill="%s"/>`+"\n", s.Width, s.Height, d.colour(ink.Paper))
	met := map[string]int{}
	for _, group := range s.Groups {
		id := group.Name
		if met[id]++; met[id] > 1 {
			id = fmt.Sprintf("%s-%d", id, met[id])
		}
		d.printf(`<g id="%s">`+"\n", escape(id))
		for _, item := range group.Items {
			d.item(item)
		}
		d.printf("</g>\n")
	}
	return append(d.out, "</svg>\n"...)
}

func (d *document) item(item scene.Item) {
	switch item := item.(type) {
	case scene.Box:
		d.box(item)
	case scene.Path:
		d.path(item)
	case scene.Bitmap:
		r := item.Rect
		d.printf(`<image x="%d" y="%d" width="%d" height="%d" style="image-rendering:pixelated" xlink:href="data:image/png;base64,%s"/>`+"\n",
			r.Min.X, r.Min.Y, r.Dx(), r.Dy(), base64.StdEncoding.EncodeToString(BitmapPNG(item, d.theme)))
	case scene.Text:
		d.text(item)
	default:
		panic(fmt.Sprintf("svg: a scene holds a %T", item))
	}
}

func (d *document) colour(i ink.Ink) string {
	c := d.theme.Colour(i)
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

func (d *document) box(b scene.Box) {
	inset := float64(b.Border) / 2 // SVG strokes both sides of an edge
	d.printf(`<rect x="%g" y="%g" width="%d" height="%d"`,
		float64(b.Rect.Min.X)+inset, float64(b.Rect.Min.Y)+inset, b.Rect.Dx()-b.Border, b.Rect.Dy()-b.Border)
	if radius := float64(b.Radius) - inset; radius > 0 {
		d.printf(` rx="%g"`, radius)
	}
	if b.Dashed {
		d.printf(` stroke-dasharray="%d %d"`, 3*b.Border, 2*b.Border)
	}
	if b.Border == 0 {
		d.printf(` fill="%s"/>`+"\n", d.colour(b.Ink))
	} else {
		d.printf(` fill="none" stroke="%s" stroke-width="%d"/>`+"\n", d.colour(b.Ink), b.Border)
	}
}

func (d *document) path(p scene.Path) {
	d.printf(`<path d="`)
	for _, line := range p.Polylines() {
		command := 'M'
		for _, point := range line {
			d.printf("%c%.1f %.1f", command, float64(p.Rect.Min.X)+point.X, float64(p.Rect.Min.Y)+point.Y)
			command = 'L'
		}
	}
	if p.Filled() {
		d.printf(`Z" fill="%s"/>`+"\n", d.colour(p.Ink))
	} else {
		d.printf(`" fill="none" stroke="%s" stroke-width="%d" stroke-linecap="round" stroke-linejoin="round"/>`+"\n", d.colour(p.Ink), p.Stroke)
	}
}

var (
	anchors  = [...]string{scene.Left: "", scene.Centre: ` text-anchor="middle"`, scene.Right: ` text-anchor="end"`}
	families = [...]string{font.Sans: "", font.Bold: ` font-weight="bold"`, font.Mono: ` font-family="` + mono + `"`}
)

// text writes an element for each line, and lets the viewer's font place the spans in it.
func (d *document) text(t scene.Text) {
	var lines [][]scene.Run
	for run := range t.Runs() {
		if len(lines) == 0 || lines[len(lines)-1][0].Baseline != run.Baseline {
			lines = append(lines, nil)
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], run)
	}
	for _, line := range lines {
		first := line[0]
		d.printf(`<text x="%d" y="%d" font-size="%d"%s%s fill="%s" xml:space="preserve">`,
			t.Rect.Min.X+t.Rect.Dx()*int(t.Align)/2, first.Baseline, first.Font.Size, families[first.Font.Family], anchors[t.Align], d.colour(first.Ink))
		for _, run := range line {
			if run.Ink == first.Ink {
				d.printf("%s", escape(run.Text))
			} else {
				d.printf(`<tspan fill="%s">%s</tspan>`, d.colour(run.Ink), escape(run.Text))
			}
		}
		d.printf("</text>\n")
	}
}

// escape makes s text of XML, which has no way to write control characters.
func escape(s string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Noncharacter_Code_Point) {
			return ' '
		}
		return r
	}, s))
}
