package deck

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/layout"
	"mazebook/render/scene"
	"mazebook/render/svg"
)

// shape is an item of a scene, with the items that a person would take for parts of it.
type shape struct {
	scene.Item
	border  *scene.Box
	label   *scene.Text
	onPaper bool
}

// join makes a box, its border and the label in its middle one shape: a cell that can be typed in.
func join(items []scene.Item) []shape {
	shapes := make([]shape, 0, len(items))
	middle := func(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
	for _, item := range items {
		var under *shape
		var box scene.Box
		at := middle(item.Bounds())
		for i := len(shapes) - 1; i >= 0 && under == nil; i-- {
			if b, ok := shapes[i].Item.(scene.Box); ok && b.Border == 0 && at.In(b.Rect) {
				under, box = &shapes[i], b
			}
		}
		border, isBox := item.(scene.Box)
		label, isText := item.(scene.Text)
		switch {
		case under == nil:
			shapes = append(shapes, shape{Item: item, onPaper: true})
		case isBox && border.Border > 0 && border.Rect == box.Rect && under.border == nil && under == &shapes[len(shapes)-1]:
			under.border = &border
		case isText && label.Align == scene.Centre && !label.Wraps && under.label == nil && at.Sub(middle(box.Rect)).In(image.Rect(-1, -1, 2, 2)):
			under.label = &label
		default:
			shapes = append(shapes, shape{Item: item})
		}
	}
	return shapes
}

func bounds(groups ...scene.Group) (r image.Rectangle) {
	for _, group := range groups {
		for _, item := range group.Items {
			r = r.Union(item.Bounds())
		}
	}
	return r
}

// figure draws groups as one, with alt text.
func (t *shapeTree) figure(name, alt string, groups []scene.Group) {
	t.beginGroup(name, alt, bounds(groups...))
	for _, group := range groups {
		if len(groups) == 1 {
			t.items(group)
		} else {
			t.group(group)
		}
	}
	t.put(endGroup)
}

func groupName(group scene.Group) string { return strings.ToUpper(group.Name[:1]) + group.Name[1:] }

func (t *shapeTree) group(group scene.Group) {
	if len(group.Items) > 0 {
		t.figure(groupName(group), "", []scene.Group{group})
	}
}

// bordersLast keeps the border of a lit line from being painted over by the text's own highlight.
func bordersLast(group scene.Group) scene.Group {
	border := func(item scene.Item) int {
		box, _ := item.(scene.Box)
		return box.Border
	}
	group.Items = slices.SortedStableFunc(slices.Values(group.Items), func(a, b scene.Item) int { return border(a) - border(b) })
	return group
}

func (t *shapeTree) items(group scene.Group) {
	for _, s := range join(group.Items) {
		switch item := s.Item.(type) {
		case scene.Box:
			t.box(item, s)
		case scene.Path:
			if item.Figure == scene.Arrow || item.Figure == scene.Pointer {
				t.arrow(item, s.onPaper)
			} else {
				t.path(item, s.onPaper)
			}
		case scene.Bitmap:
			t.image(Image{Data: svg.BitmapPNG(item, t.theme), Alt: layout.MazeGroup}, item.Rect)
		case scene.Text:
			t.beginShape("Text", true)
			t.place(item.Rect, 0)
			t.put(rectangle, "</p:spPr>")
			t.text(item, s.onPaper)
		default:
			panic(fmt.Sprintf("pptx: a scene holds a %T", item))
		}
	}
}

func (t *shapeTree) box(b scene.Box, s shape) {
	border := s.border
	if b.Border > 0 {
		border = &b
	}
	margin, side := 0, min(b.Rect.Dx(), b.Rect.Dy())
	if border != nil {
		margin = emu(border.Border) / 2 // PowerPoint draws a line on both sides of the edge
	}
	t.beginShape("Box", false)
	t.place(b.Rect, margin)
	switch {
	case emu(b.Radius) <= margin || emu(side) <= 2*margin:
		t.put(rectangle)
	case b.Radius >= side/2 && b.Rect.Dx() == b.Rect.Dy():
		t.put(`<a:prstGeom prst="ellipse"><a:avLst/></a:prstGeom>`)
	default:
		share := float64(emu(b.Radius)-margin) / float64(emu(side)-2*margin)
		t.number(`<a:prstGeom prst="roundRect"><a:avLst><a:gd name="adj" fmla="val `, int(100_000*share), `"/></a:avLst></a:prstGeom>`)
	}
	if b.Border == 0 {
		t.fill(b.Ink, s.onPaper)
	}
	if border != nil {
		t.number(`<a:ln w="`, emu(border.Border), `">`)
		if t.fill(border.Ink, false); border.Dashed {
			t.put(`<a:prstDash val="sysDash"/>`)
		}
		t.put("</a:ln>")
	}
	if t.put("</p:spPr>"); s.label == nil {
		t.put("</p:sp>")
	} else {
		t.text(*s.label, false)
	}
}

// arrow uses PowerPoint's own arrow, in the figure's proportions. A pointer is all head.
func (t *shapeTree) arrow(p scene.Path, onPaper bool) {
	turn := p.Turn
	p.Turn = 0
	outline := p.Polylines()[0]
	tip, barb := outline[len(outline)/2], outline[len(outline)/2-1]
	length, breadth, shaft := tip.X-outline[0].X, 2*(tip.Y-barb.Y), 2*(tip.Y-outline[0].Y)
	t.beginShape("Arrow", false)
	t.number(`<a:xfrm rot="`, 60_000*turn, `">`)
	spare := image.Pt(p.Rect.Dx()-int(length), p.Rect.Dy()-int(breadth)).Div(2)
	t.extent("off", "ext", image.Rectangle{p.Rect.Min.Add(spare), p.Rect.Max.Sub(spare)}, 0)
	t.number(`</a:xfrm><a:prstGeom prst="rightArrow"><a:avLst><a:gd name="adj1" fmla="val `, int(math.Round(100*shaft/breadth)), `000"/>`)
	t.number(`<a:gd name="adj2" fmla="val `, int(math.Round(100*(tip.X-barb.X)/min(length, breadth))), `000"/></a:avLst></a:prstGeom>`)
	t.fill(p.Ink, onPaper)
	t.put("</p:spPr></p:sp>")
}

func (t *shapeTree) path(p scene.Path, onPaper bool) {
	const grain = 10 // points to a pixel
	t.beginShape("Sign", false)
	t.place(p.Rect, 0)
	t.number(`<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/><a:pathLst><a:path w="`, grain*p.Rect.Dx(), `" h="`)
	t.number("", grain*p.Rect.Dy(), `">`)
	for _, line := range p.Polylines() {
		command := "moveTo"
		for _, point := range line {
			t.put("<a:", command)
			t.number(`><a:pt x="`, int(math.Round(grain*point.X)), `" y="`)
			t.number("", int(math.Round(grain*point.Y)), `"/></a:`)
			t.put(command, ">")
			command = "lnTo"
		}
	}
	if p.Filled() {
		t.put("<a:close/></a:path></a:pathLst></a:custGeom>")
		t.fill(p.Ink, onPaper)
	} else {
		t.number(`</a:path></a:pathLst></a:custGeom><a:ln w="`, emu(p.Stroke), `" cap="rnd">`)
		t.fill(p.Ink, onPaper)
		t.put("<a:round/></a:ln>")
	}
	t.put("</p:spPr></p:sp>")
}

var alignments = [...]string{scene.Left: "l", scene.Centre: "ctr", scene.Right: "r"}

// text ends a shape with its text. A single line is centred in its box, which suits any font.
func (t *shapeTree) text(text scene.Text, onPaper bool) {
	isLine := len(text.Paragraphs) == 1 && !text.Wraps && text.Rect.Dy() < 2*int(text.Paragraphs[0].Leading)
	t.put(`<p:txBody><a:bodyPr lIns="0" tIns="0" rIns="0" bIns="0"`)
	if isLine {
		t.put(` anchor="ctr" wrap="none"`)
	}
	t.put("/>")
	for _, p := range text.Paragraphs {
		if t.put(`<a:p><a:pPr algn="`, alignments[text.Align], `">`); !isLine {
			t.leading(p.Leading)
		}
		t.put("</a:pPr>")
		t.spans(p, style{size: p.Font.Size, onPaper: onPaper})
		t.endParagraph(p.Font.Size, len(p.Spans) == 0)
	}
	if len(text.Paragraphs) == 0 {
		t.put("<a:p/>")
	}
	t.put(endText)
}

func (t *shapeTree) leading(pixels float64) {
	t.number(`<a:lnSpc><a:spcPts val="`, int(pixels*fontUnits), `"/></a:lnSpc>`)
}

func (t *shapeTree) spans(p scene.Paragraph, s style) {
	if s.bold, s.code = p.Font.Family == font.Bold, p.Font.Family == font.Mono; p.Lit {
		s.ground = ink.Highlight
	}
	for _, span := range p.Spans {
		s.ink, s.coloured = span.Ink, span.Ink != ink.Text || !s.onPaper
		t.run(span.Text, s)
	}
}
