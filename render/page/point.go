package page

import (
	"errors"

	"mazebook/render/code"

	"github.com/yuin/goldmark/ast"
)

// This file holds the two marks by which an author steers the lecture: {{point}} and {{no-slide}}.

var kindPoint = ast.NewNodeKind("Point")

// point is a paragraph that states its section's point for the lecture. The page leaves it out.
type point struct{ ast.BaseBlock }

func (n *point) Kind() ast.NodeKind            { return kindPoint }
func (n *point) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// takePoint puts a point in the place of a paragraph that begins with {{point}}. It returns the node now there.
func (l *lesson) takePoint(paragraph ast.Node) ast.Node {
	mark, ok := paragraph.FirstChild().(*inlineDirective)
	if !ok || mark.call.name != "point" || len(mark.call.args) > 0 || mark.NextSibling() == nil {
		return paragraph
	}
	l.outline = append(l.outline, landmark{mark.call.String(), mark.call.offset})
	if first, ok := mark.NextSibling().(*ast.Text); ok {
		first.Segment = first.Segment.TrimLeftSpace(l.source)
	}
	n := &point{}
	n.SetPos(paragraph.Pos())
	adopt(n, mark.NextSibling())
	paragraph.Parent().ReplaceChild(paragraph.Parent(), paragraph, n)
	return n
}

// leaveOffSlides notes what each {{no-slide}} covers, and takes it out of the document.
func (l *lesson) leaveOffSlides() {
	l.offSlides = map[ast.Node]bool{}
	for _, n := range descendants[*blockDirective](l.document) {
		if n.call.name != "no-slide" {
			continue
		}
		before, parent := n.PreviousSibling(), n.Parent()
		switch {
		case before != nil && before.Kind() == ast.KindHeading:
			l.leaveOff(before)
		case before == nil && parent.Kind() == ast.KindListItem:
			l.leaveOff(parent)
		case n.NextSibling() != nil:
			l.leaveOff(n.NextSibling())
		default:
			l.fail(n.call.offset, errors.New("nothing follows this {{no-slide}}; put it before what the lecture should leave out"))
		}
		parent.RemoveChild(parent, n)
	}
}

// leaveOff leaves out a block, or a heading's whole section. The title's section is the opening.
func (l *lesson) leaveOff(node ast.Node) {
	l.offSlides[node] = true
	if h, ok := node.(*ast.Heading); ok {
		for n := h.NextSibling(); n != nil && !beginsSection(n, max(2, h.Level)); n = n.NextSibling() {
			l.offSlides[n] = true
		}
	}
}

func beginsSection(node ast.Node, level int) bool {
	if _, ok := asOnly(node); ok {
		return beginsSection(node.FirstChild(), level)
	}
	h, ok := node.(*ast.Heading)
	return ok && h.Level <= level
}

// blocks lists a node's children as the lecture in that code language has them.
func (l *lesson) blocks(parent ast.Node, language code.Language) (blocks []ast.Node) {
	for _, n := range children(parent) {
		switch o, isOnly := asOnly(n); {
		case l.offSlides[n]:
		case !isOnly:
			blocks = append(blocks, n)
		case o.includes(language):
			blocks = append(blocks, l.blocks(n, language)...)
		}
	}
	return blocks
}
