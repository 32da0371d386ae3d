package deck

import (
	"fmt"
	"io"
	"slices"
)

// deckParts are the parts that a presentation has once, and their templates. Each master must
// have a theme of its own, so the theme is there twice.
var deckParts = [][2]string{
	{"[Content_Types].xml", "content-types.xml"},
	{"_rels/.rels", "package.rels"},
	{"docProps/core.xml", "core.xml"},
	{"docProps/app.xml", "app.xml"},
	{"ppt/presentation.xml", "presentation.xml"},
	{"ppt/_rels/presentation.xml.rels", "presentation.rels"},
	{"ppt/presProps.xml", "pres-props.xml"},
	{"ppt/viewProps.xml", "view-props.xml"},
	{"ppt/tableStyles.xml", "table-styles.xml"},
	{"ppt/theme/theme1.xml", "theme.xml"},
	{"ppt/theme/theme2.xml", "theme.xml"},
	{"ppt/slideMasters/slideMaster1.xml", "slide-master.xml"},
	{"ppt/slideMasters/_rels/slideMaster1.xml.rels", "slide-master.rels"},
	{"ppt/notesMasters/notesMaster1.xml", "notes-master.xml"},
	{"ppt/notesMasters/_rels/notesMaster1.xml.rels", "notes-master.rels"},
}

// presentation is a PowerPoint file being written. Its templates see it.
type presentation struct {
	Deck
	Entries  []entry
	Sections []section
	archive  *archive
	media    int
}

// entry is what is remembered of a slide once it is written.
type entry struct {
	Number   int
	HasNotes bool
}

// ID names the slide within the presentation; ECMA-376 starts these at 256.
func (e entry) ID() int { return 255 + e.Number }

type section struct {
	Name    string
	Entries []entry
}

// PPTX writes a 16:9 PowerPoint deck. Titles and text are placeholders, and scenes are shapes.
func PPTX(w io.Writer, d Deck) error {
	p := &presentation{Deck: d, archive: newArchive(w)}
	tree := &shapeTree{theme: d.Theme, lang: xmlText(p.OfficeLang())}
	for s := range d.Slides {
		if p.add(s, tree); p.archive.err != nil {
			return p.archive.err
		}
	}
	if len(p.Entries) == 0 {
		return errNoSlides
	}
	for _, part := range deckParts {
		p.archive.addMade(part[0], func() ([]byte, error) { return fill(part[1], p) })
	}
	for _, layout := range p.Layouts() {
		p.archive.addMade(fmt.Sprintf("ppt/slideLayouts/slideLayout%d.xml", layout.Number), func() ([]byte, error) { return fill("slide-layout.xml", layout) })
		p.archive.add(fmt.Sprintf("ppt/slideLayouts/_rels/slideLayout%d.xml.rels", layout.Number), relationships(link{"slideMaster", "slideMasters/slideMaster1.xml"}))
	}
	return p.archive.close()
}

func (p *presentation) add(s Slide, tree *shapeTree) {
	e := entry{len(p.Entries) + 1, s.Notes != ""}
	p.Entries = append(p.Entries, e)
	if s.Section != "" {
		p.Sections = append(p.Sections, section{Name: s.Section})
	}
	if last := len(p.Sections) - 1; last >= 0 {
		p.Sections[last].Entries = append(p.Sections[last].Entries, e)
	}

	master := tree.slide(s, e.Number)
	slide, notes := fmt.Sprintf("slides/slide%d.xml", e.Number), fmt.Sprintf("notesSlides/notesSlide%d.xml", e.Number)
	p.archive.add("ppt/"+slide, tree.out)
	var links []link
	for _, picture := range tree.pictures { // first, since the slide knows them as rId1 and on
		p.media++
		name := fmt.Sprintf("media/image%d%s", p.media, picture.extension())
		p.archive.store("ppt/"+name, picture.Data)
		links = append(links, link{"image", name})
	}
	links = append(links, link{"slideLayout", fmt.Sprintf("slideLayouts/slideLayout%d.xml", layoutOf(master).Number)})
	if e.HasNotes {
		tree.notes(s.Notes)
		p.archive.add("ppt/"+notes, tree.out)
		p.archive.add(fmt.Sprintf("ppt/notesSlides/_rels/notesSlide%d.xml.rels", e.Number),
			relationships(link{"notesMaster", "notesMasters/notesMaster1.xml"}, link{"slide", slide}))
		links = append(links, link{"notesSlide", notes})
	}
	p.archive.add(fmt.Sprintf("ppt/slides/_rels/slide%d.xml.rels", e.Number), relationships(links...))
}

// link leads to another part, by its name under ppt/.
type link struct{ kind, part string }

const declaration = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>` + "\n"

func relationships(links ...link) []byte {
	out := []byte(declaration + `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`)
	for i, l := range links {
		out = fmt.Appendf(out, `<Relationship Id="rId%d" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/%s" Target="../%s"/>`, i+1, l.kind, l.part)
	}
	return append(out, "</Relationships>"...)
}

// OfficeLang is the language with a region, which Office's proofing goes by.
func (p *presentation) OfficeLang() string {
	switch p.Lang {
	case "en":
		return "en-US"
	case "zh":
		return "zh-CN"
	}
	return p.Lang
}

// slideLayout is a master as PowerPoint knows it.
type slideLayout struct {
	*master
	Number int
	// Type is set where any template has such a layout. A slide that is pasted elsewhere takes that
	// one; otherwise it brings ours along, which keeps its text clear of its exhibit.
	Type                  string
	TitleKind, TextKind   string // the attributes of the placeholders
	Anchor                string
	HasText, HasPageCount bool
}

var slideLayouts = []slideLayout{
	{coverMaster, 1, "title", `type="ctrTitle"`, `type="subTitle" idx="1"`, "t", true, false},
	{textMaster, 2, "obj", `type="title"`, `idx="1"`, "ctr", true, true},
	{exhibitMaster, 3, "", `type="title"`, "", "", false, true},
	{besideMaster, 4, "", `type="title"`, `type="body" idx="13"`, "ctr", true, true},
	{aboveMaster, 5, "", `type="title"`, `type="body" idx="13"`, "ctr", true, true},
	{frameMaster, 6, "", `type="title"`, `type="body" idx="13"`, "t", true, false},
}

// Layouts lists the layouts.
func (*presentation) Layouts() []slideLayout { return slideLayouts }

func layoutOf(m *master) slideLayout {
	return slideLayouts[slices.IndexFunc(slideLayouts, func(l slideLayout) bool { return l.master == m })]
}

// Margins are those of the levels of a list.
func (*presentation) Margins() [Deepest]int { return [...]int{indent, 2 * indent, 3 * indent} }

// TableStyle names the one style in table-styles.xml.
func (*presentation) TableStyle() string { return tableStyle }
