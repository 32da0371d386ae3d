package deck

import (
	"fmt"
	"image"

	"mazebook/render/ink"
	"mazebook/render/layout"
	"mazebook/render/scene"
)

// slide writes a slide's XML, and returns the master that it is on.
func (t *shapeTree) slide(s Slide, number int) *master {
	t.begin("sld")
	defer t.end("sld")
	t.pictures = nil
	if frame, ok := s.Exhibit.(Frame); ok && frame.Scene.Named(layout.TitleGroup) != nil {
		t.frame(frame)
		return frameMaster
	}
	a := arrange(s)
	kinds := layoutOf(a.Master)
	t.beginPlaceholder("Title", kinds.TitleKind, image.Rectangle{})
	t.put("<a:p>")
	t.run(s.Title, style{size: unless(a.TitleSize, a.Master.Title.Size)})
	t.put("</a:p>", endText)
	if len(s.Text) > 0 {
		t.beginPlaceholder("Text", kinds.TextKind, image.Rectangle{})
		for _, p := range s.Text {
			t.paragraph(p, unless(a.TextSize, a.Master.Text.Size))
		}
		t.put(endText)
	}
	t.exhibit(a)
	t.smallPrint("Label", s.Label, a.LabelBox, a.LabelSize(), ink.Muted)
	t.smallPrint("Key", s.Key, a.KeyBox, a.KeySize(), ink.Text)
	if kinds.HasPageCount {
		t.beginPlaceholder("Slide number", `type="sldNum" sz="quarter" idx="12"`, image.Rectangle{})
		t.number(`<a:p><a:fld id="{B6F15528-21DE-4FAA-801E-634DDDAF4B2B}" type="slidenum"><a:t>`, number, "</a:t></a:fld></a:p>"+endText)
	}
	return a.Master
}

func (t *shapeTree) smallPrint(name, text string, box image.Rectangle, size int, colour ink.Ink) {
	if text == "" {
		return
	}
	t.beginShape(name, true)
	t.place(box, 0)
	t.put(rectangle, `</p:spPr><p:txBody><a:bodyPr lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"/><a:p><a:pPr algn="ctr"/>`)
	t.run(text, style{size: size, ink: colour, coloured: true, onPaper: true})
	t.put("</a:p>", endText)
}

// unless gives the zero value for what the layout says already, so that a template can say otherwise.
func unless[T comparable](value, inherited T) (own T) {
	if value != inherited {
		return value
	}
	return own
}

func (t *shapeTree) paragraph(p Paragraph, size int) {
	switch t.put("<a:p>"); {
	case p.Depth == 0:
		t.put(`<a:pPr marL="0" indent="0"><a:buNone/></a:pPr>`)
	case p.Number > 0:
		t.number(`<a:pPr lvl="`, p.Depth-1, `">`)
		t.number(`<a:buAutoNum type="arabicPeriod" startAt="`, min(p.Number, 32767), `"/></a:pPr>`)
	case p.Depth > 1:
		t.number(`<a:pPr lvl="`, p.Depth-1, `"/>`)
	}
	t.styled(p, style{size: size, onPaper: true})
	t.put("</a:p>")
}

func (t *shapeTree) styled(p Paragraph, s style) {
	if p.Quiet {
		s.ink, s.coloured = ink.Muted, true
	}
	for _, span := range p.Spans {
		s.bold, s.italic, s.code = span.Bold, span.Italic, span.Code
		t.run(span.Text, s)
	}
}

func (t *shapeTree) exhibit(a arranged) {
	picture := func(name string, p Picture) {
		t.figure(name, p.Alt, p.Scene.Moved(float64(a.Box.Dx())/float64(p.Scene.Width), a.Box.Min).Groups)
	}
	switch e := a.Exhibit.(type) {
	case nil:
	case Frame:
		picture(frameName, e.Picture)
	case Picture:
		picture(e.Meta.Title, e)
	case Image:
		t.image(e, a.Box)
	case Listing:
		t.listing(e, a)
	case Table:
		t.table(e, a)
	default:
		panic(fmt.Sprintf("pptx: a slide holds a %T", e))
	}
}

const frameName = "Maze and container"

// frame sets a scene that is a whole slide. Its heading and caption go into placeholders.
func (t *shapeTree) frame(f Frame) {
	texts := map[string]scene.Text{}
	var figure, others []scene.Group
	for _, group := range f.Scene.Groups {
		switch group.Name {
		case layout.TitleGroup, layout.SubjectGroup, layout.CounterGroup, layout.CaptionGroup:
			if len(group.Items) > 0 {
				texts[group.Name], _ = group.Items[0].(scene.Text)
				group.Items = group.Items[1:]
				figure = append(figure, group)
			}
		case layout.ListingGroup:
			others = append(others, bordersLast(group))
		case layout.LegendGroup:
			others = append(others, group)
		default:
			figure = append(figure, group)
		}
	}
	kinds := layoutOf(frameMaster)
	t.beginPlaceholder("Title", kinds.TitleKind, image.Rectangle{})
	t.number(`<a:p><a:pPr><a:tabLst><a:tab pos="`, emu(titleBox.Dx()-4), `" algn="r"/></a:tabLst></a:pPr>`)
	for _, part := range [...]struct{ before, group string }{{"", layout.TitleGroup}, {"   ", layout.SubjectGroup}, {"\t", layout.CounterGroup}} {
		for _, p := range texts[part.group].Paragraphs {
			aside := part.group != layout.TitleGroup
			t.run(part.before+p.String(), style{size: unless(p.Font.Size, frameMaster.Title.Size), plain: aside, ink: ink.Muted, coloured: aside, onPaper: true})
		}
	}
	t.put("</a:p>", endText)
	t.figure(frameName, f.Alt, figure)
	for _, group := range others {
		t.group(group)
	}
	if caption, ok := texts[layout.CaptionGroup]; ok {
		t.beginPlaceholder("Caption", kinds.TextKind, unless(caption.Rect, frameMaster.Text.Rectangle))
		for _, p := range caption.Paragraphs {
			t.put(`<a:p><a:pPr marL="0" indent="0"><a:spcBef><a:spcPts val="0"/></a:spcBef><a:buNone/></a:pPr>`)
			t.spans(p, style{size: unless(p.Font.Size, frameMaster.Text.Size), onPaper: true})
			t.put("</a:p>")
		}
		t.put(endText)
	}
}

// listing is one shape, in which a diff's lines are highlighted text.
func (t *shapeTree) listing(l Listing, a arranged) {
	size, _ := l.setting(a.room)
	t.beginShape("Listing", true)
	t.place(a.Box, 0)
	t.put(rectangle)
	t.fill(ink.Panel, false)
	t.number(`</p:spPr><p:txBody><a:bodyPr lIns="`, emu(codeInset), `" tIns="0" rIns="0" bIns="0" anchor="ctr"/>`)
	for _, r := range l.rows() {
		t.put("<a:p><a:pPr>")
		t.leading(float64(codeLeading(size)))
		t.put("</a:pPr>")
		for _, span := range r.Spans {
			t.run(span.Text, style{size: size, code: true, ink: span.Ink, coloured: true, ground: unless(r.Ground, ink.Panel)})
		}
		t.endParagraph(size, len(r.Spans) == 0)
	}
	t.put(endText)
}

const tableStyle = "{9D7B029F-1A4E-4C11-8B5A-4D617A65626B}"

func (t *shapeTree) table(table Table, a arranged) {
	g := table.setting(a.room)
	t.put("<p:graphicFrame><p:nvGraphicFramePr>")
	t.identify("Table", a.Label)
	t.put(`<p:cNvGraphicFramePr><a:graphicFrameLocks noGrp="1"/></p:cNvGraphicFramePr><p:nvPr/></p:nvGraphicFramePr><p:xfrm>`)
	t.extent("off", "ext", a.Box, 0)
	t.put(`</p:xfrm><a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/table"><a:tbl>`,
		`<a:tblPr firstRow="1"><a:tableStyleId>`, tableStyle, "</a:tableStyleId></a:tblPr><a:tblGrid>")
	for _, width := range g.Widths {
		t.number(`<a:gridCol w="`, emu(width), `"/>`)
	}
	t.put("</a:tblGrid>")
	for row, height := range g.Heights {
		t.number(`<a:tr h="`, emu(height), `">`)
		for column := range g.Widths {
			cell := table.cell(row, column)
			t.put("<a:tc><a:txBody><a:bodyPr/><a:p>")
			t.styled(cell.Paragraph, style{size: g.FontSize, ink: ink.Text, coloured: cell.Tinted, onPaper: !cell.Tinted})
			t.endParagraph(g.FontSize, len(cell.Spans) == 0)
			t.number(`</a:txBody><a:tcPr marL="`, emu(cellInset), `" marR="`)
			if t.number("", emu(cellInset), `" marT="0" marB="0" anchor="ctr">`); cell.Tinted {
				t.fill(ink.Waiting, false)
			}
			t.put("</a:tcPr></a:tc>")
		}
		t.put("</a:tr>")
	}
	t.put("</a:tbl></a:graphicData></a:graphic></p:graphicFrame>")
}

// notes writes the XML of a notes page.
func (t *shapeTree) notes(text string) {
	t.begin("notes")
	defer t.end("notes")
	t.put("<p:sp><p:nvSpPr>")
	t.identify("Slide image", "")
	t.put(`<p:cNvSpPr/><p:nvPr><p:ph type="sldImg" idx="2"/></p:nvPr></p:nvSpPr><p:spPr/></p:sp>`)
	t.beginPlaceholder("Notes", `type="body" idx="1"`, image.Rectangle{})
	for _, line := range lines(text) {
		t.put("<a:p>")
		t.run(line, style{})
		t.put("</a:p>")
	}
	t.put(endText)
}
