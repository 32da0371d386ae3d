package deck

import (
	"encoding/hex"
	"fmt"
	"image"
	"strconv"

	"mazebook/render/ink"
)

// A pixel is half a point. PowerPoint counts lengths in 1/12700 of a point, and fonts in 1/100.
const emuPerPixel, fontUnits = 6350, 50

func emu(pixels int) int { return pixels * emuPerPixel }

// shapeTree writes the XML of one slide after another. It is not a template, because a book's
// decks have half a million shapes.
type shapeTree struct {
	theme    ink.Theme
	lang     string
	out      []byte
	ids      int
	pictures []Image // that the slide links to
}

func (t *shapeTree) put(markup ...string) {
	for _, m := range markup {
		t.out = append(t.out, m...)
	}
}

// number puts n between two pieces of markup.
func (t *shapeTree) number(before string, n int, after string) {
	t.out = append(strconv.AppendInt(append(t.out, before...), int64(n), 10), after...)
}

func (t *shapeTree) begin(root string) {
	t.out, t.ids = t.out[:0], 1
	t.put(declaration, "<p:", root, ` xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"`,
		` xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main">`,
		`<p:cSld><p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>`)
}

func (t *shapeTree) end(root string) {
	t.put("</p:spTree></p:cSld><p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr></p:", root, ">")
}

// identify gives a shape its number, its name in the selection pane, and its alt text.
func (t *shapeTree) identify(name, alt string) {
	t.ids++
	t.number(`<p:cNvPr id="`, t.ids, `" name="`)
	if t.put(xmlText(name)); alt != "" {
		t.put(`" descr="`, xmlText(alt))
	}
	t.put(`"/>`)
}

// extent places a rectangle, less a margin on each side, which is in PowerPoint's units.
func (t *shapeTree) extent(offset, extent string, r image.Rectangle, margin int) {
	round := func(n int) int { return (n + 500) / 1000 * 1000 } // no eye sees it, and the file is a tenth smaller
	t.put("<a:", offset)
	t.number(` x="`, round(emu(r.Min.X)+margin), `" y="`)
	t.number("", round(emu(r.Min.Y)+margin), `"/><a:`)
	t.put(extent)
	t.number(` cx="`, round(max(0, emu(r.Dx())-2*margin)), `" cy="`)
	t.number("", round(max(0, emu(r.Dy())-2*margin)), `"/>`)
}

func (t *shapeTree) place(r image.Rectangle, margin int) {
	t.put("<a:xfrm>")
	t.extent("off", "ext", r, margin)
	t.put("</a:xfrm>")
}

const rectangle = `<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>`

func (t *shapeTree) beginShape(name string, isTextBox bool) {
	t.put("<p:sp><p:nvSpPr>")
	if t.identify(name, ""); isTextBox {
		t.put(`<p:cNvSpPr txBox="1"/><p:nvPr/></p:nvSpPr><p:spPr>`)
	} else {
		t.put("<p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr>")
	}
}

// beginPlaceholder leaves all that it can to the layout. Only a box that is not empty moves it.
func (t *shapeTree) beginPlaceholder(name, kind string, box image.Rectangle) {
	t.put("<p:sp><p:nvSpPr>")
	t.identify(name, "")
	if t.put(`<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph `, kind, "/></p:nvPr></p:nvSpPr><p:spPr>"); !box.Empty() {
		t.place(box, 0)
	}
	t.put("</p:spPr><p:txBody><a:bodyPr/>")
}

const endText = "</p:txBody></p:sp>"

func (t *shapeTree) beginGroup(name, alt string, bounds image.Rectangle) {
	t.put("<p:grpSp><p:nvGrpSpPr>")
	t.identify(name, alt)
	t.put("<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr><a:xfrm>")
	t.extent("off", "ext", bounds, 0)
	t.extent("chOff", "chExt", bounds, 0)
	t.put("</a:xfrm></p:grpSpPr>")
}

const endGroup = "</p:grpSp>"

// colour puts an ink. On bare paper, text takes the colours of the template, whose paper it then is.
func (t *shapeTree) colour(i ink.Ink, onPaper bool) {
	switch {
	case onPaper && i == ink.Text:
		t.put(`<a:schemeClr val="tx1"/>`)
	case onPaper && i == ink.Muted:
		t.put(`<a:schemeClr val="tx2"/>`)
	default:
		c := t.theme.Colour(i)
		t.put(`<a:srgbClr val="`)
		t.out = hex.AppendEncode(t.out, []byte{c.R, c.G, c.B})
		t.put(`"/>`)
	}
}

func (t *shapeTree) fill(i ink.Ink, onPaper bool) {
	t.put("<a:solidFill>")
	t.colour(i, onPaper)
	t.put("</a:solidFill>")
}

func (t *shapeTree) image(picture Image, box image.Rectangle) {
	t.pictures = append(t.pictures, picture)
	t.put("<p:pic><p:nvPicPr>")
	t.identify("Picture", picture.Alt)
	t.number(`<p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr><p:nvPr/></p:nvPicPr><p:blipFill><a:blip r:embed="rId`,
		len(t.pictures), `"/><a:stretch><a:fillRect/></a:stretch></p:blipFill><p:spPr>`)
	t.place(box, 0)
	t.put(rectangle, "</p:spPr></p:pic>")
}

// style is how a run of text differs from its box's.
type style struct {
	size                      int // 0 for the box's own
	bold, plain, italic, code bool
	ink, ground               ink.Ink // Paper as ground is none
	coloured, onPaper         bool
}

func (t *shapeTree) run(text string, s style) {
	t.put(`<a:r><a:rPr lang="`, t.lang, `"`)
	if s.size != 0 {
		t.number(` sz="`, max(2, s.size)*fontUnits, `"`)
	}
	if s.bold {
		t.put(` b="1"`)
	} else if s.plain {
		t.put(` b="0"`)
	}
	if s.italic {
		t.put(` i="1"`)
	}
	if s.code {
		t.put(` noProof="1"`)
	}
	if t.put(">"); s.coloured {
		t.fill(s.ink, s.onPaper)
	}
	if s.ground != ink.Paper {
		t.put("<a:highlight>")
		t.colour(s.ground, false)
		t.put("</a:highlight>")
	}
	if s.code {
		t.put(`<a:latin typeface="Consolas" pitchFamily="49"/>`)
	} else {
		text = wholeCells(text)
	}
	t.put("</a:rPr><a:t>", xmlSpaced(text), "</a:t></a:r>")
}

// endParagraph states the size again, or a line with no text would be as high as the box's default.
func (t *shapeTree) endParagraph(size int, empty bool) {
	if empty {
		t.out = fmt.Appendf(t.out, `<a:endParaRPr lang="%s" sz="%d"/>`, t.lang, max(2, size)*fontUnits)
	}
	t.put("</a:p>")
}
