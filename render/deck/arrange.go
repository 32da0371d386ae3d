package deck

import (
	"image"

	"mazebook/render/font"
	"mazebook/render/layout"
)

// Slides are arranged once for all formats, in the pixels of a frame. Our font is wider than
// those that the formats use, so what fits here fits there.
var page = image.Pt(layout.SlideWidth, layout.Height)

func xywh(x, y, w, h int) image.Rectangle { return image.Rect(x, y, x+w, y+h) }

// textBox is a place for text, and its size when there is room.
type textBox struct {
	image.Rectangle
	Size int
}

// master is a kind of slide: where its title, text and exhibit go.
type master struct {
	Name        string
	Title, Text textBox
	room        image.Rectangle
}

var (
	titleBox = textBox{xywh(56, 26, 1808, 80), 58}

	coverMaster   = &master{Name: "Title Slide", Title: textBox{xywh(160, 260, 1600, 300), 100}, Text: textBox{xywh(160, 590, 1600, 260), 44}}
	textMaster    = &master{Name: "Title and Content", Title: titleBox, Text: textBox{xywh(160, 140, 1600, 840), 52}}
	exhibitMaster = &master{Name: "Exhibit", Title: titleBox, room: xywh(56, 130, 1808, 870)}
	besideMaster  = &master{Name: "Text Beside", Title: titleBox, Text: textBox{xywh(56, 130, 720, 870), 46}, room: xywh(824, 130, 1040, 870)}
	aboveMaster   = &master{Name: "Text Above", Title: titleBox, Text: textBox{xywh(56, 116, 1808, 130), 44}, room: xywh(56, 260, 1808, 740)}
	frameMaster   = &master{Name: "Step", Title: textBox{titleBox.Rectangle, 50}, Text: textBox{xywh(56, 952, 1808, 108), 36}}
)

const (
	labelSize, labelHeight = 28, 56
	keySize, keyMargin     = 32, 28 // the margin keeps it clear of the slide's number
	indent                 = 56     // of each level of a list
	// smallest is how far text or an exhibit may shrink so that they can share a slide.
	smallest = 0.74
)

// arranged is a slide with everything in its place.
type arranged struct {
	Slide
	Master                *master
	TitleSize, TextSize   int
	Box, LabelBox, KeyBox image.Rectangle // of the exhibit, its label and its key
	room                  image.Point     // for the exhibit
	ease                  float64         // the scale of whatever had to shrink most
}

func arrange(s Slide) arranged {
	switch {
	case s.Cover:
		return coverMaster.arrange(s)
	case s.Exhibit == nil:
		return textMaster.arrange(s)
	case len(s.Text) == 0:
		return exhibitMaster.arrange(s)
	}
	beside, above := besideMaster.arrange(s), aboveMaster.arrange(s)
	if above.ease > beside.ease+0.05 || beside.ease < smallest && above.ease >= smallest { // beside, the text is easier to find
		return above
	}
	return beside
}

func (m *master) arrange(s Slide) arranged {
	a := arranged{Slide: s, Master: m, ease: 1}
	a.TitleSize = m.Title.fit([]Paragraph{{Spans: []Span{{Text: s.Title, Bold: true}}}})
	if len(s.Text) > 0 {
		a.TextSize = m.Text.fit(s.Text)
		a.ease = float64(a.TextSize) / float64(m.Text.Size)
	}
	if s.Exhibit != nil {
		room := m.roomAbove(s.Key)
		size, scale := s.Exhibit.fit(room.Size())
		_, alone := s.Exhibit.fit(exhibitMaster.roomAbove(s.Key).Size())
		a.room, a.Box, a.ease = room.Size(), centred(size, room), min(a.ease, scale/alone)
		a.LabelBox = xywh(room.Min.X, a.Box.Max.Y+8, room.Dx(), labelHeight)
		a.KeyBox = xywh(room.Min.X, a.LabelBox.Max.Y, room.Dx(), max(0, m.room.Max.Y-room.Max.Y-keyMargin))
	}
	return a
}

// roomAbove is what a key leaves for its exhibit.
func (m *master) roomAbove(key string) image.Rectangle {
	room := m.room
	if key != "" {
		room.Max.Y -= keyMargin + min(textHeight([]Paragraph{Plain(key)}, keySize, room.Dx()), room.Dy()/2)
	}
	return room
}

// KeySize is smaller than usual only for a key that would take half the slide.
func (a arranged) KeySize() int { return textBox{a.KeyBox, keySize}.fit([]Paragraph{Plain(a.Key)}) }

// LabelSize keeps the label on its one line.
func (a arranged) LabelSize() int {
	return font.Font{Size: labelSize}.Fit(a.Label, a.LabelBox.Dx()).Size
}

func centred(size image.Point, room image.Rectangle) image.Rectangle {
	return image.Rectangle{Max: size}.Add(room.Min).Add(room.Size().Sub(size).Div(2))
}

// fit returns the largest size at which the box holds the text.
func (b textBox) fit(text []Paragraph) int {
	size := b.Size
	for size > 12 && textHeight(text, size, b.Dx()) > b.Dy() {
		size -= 2
	}
	return size
}

// A line is 1.25 sizes high, and half a size lies between paragraphs.
func textHeight(text []Paragraph, size, width int) int {
	height := -size / 2
	for _, p := range text {
		height += size/2 + p.lines(size, width-p.Depth*indent)*size*5/4
	}
	return height
}

func (p Paragraph) lines(size, width int) int {
	f, text := font.Font{Size: size}, p.String()
	if styled := p.width(size); styled > width {
		return len(f.Wrap(text, width*f.Width(text)/styled))
	}
	return 1
}

func (p Paragraph) width(size int) (width int) {
	for _, span := range p.Spans {
		f := font.Font{Size: size}
		if span.Code {
			f.Family = font.Mono
		} else if span.Bold {
			f.Family = font.Bold
		}
		width += f.Width(span.Text)
	}
	wide := false
	for i, r := range p.String() { // presentation programs put a gap between Chinese and other text
		if wide != (r >= '\u2e80') && i > 0 {
			width += size / 4
		}
		wide = r >= '\u2e80'
	}
	return width
}

// Paginate spreads what would crowd one slide over several. The first keeps the notes.
func Paginate(s Slide) (slides []Slide) {
	add := func(text []Paragraph, exhibit Exhibit) {
		next := Slide{Title: s.Title, Label: s.Label, Key: s.Key}
		if len(slides) == 0 {
			next = s
		}
		if next.Text, next.Exhibit = text, exhibit; exhibit == nil {
			next.Label, next.Key = "", ""
		}
		slides = append(slides, next)
	}
	var exhibits []Exhibit
	switch e := s.Exhibit.(type) {
	case nil:
	case Listing:
		exhibits = e.pages()
	case Table:
		exhibits = e.pages()
	default:
		exhibits = []Exhibit{e}
	}
	text := s.Text
	if len(exhibits) > 0 && roomy(Slide{Text: text, Exhibit: exhibits[0], Key: s.Key}) {
		add(text, exhibits[0])
		text, exhibits = nil, exhibits[1:]
	}
	for len(text) > 0 || len(slides)+len(exhibits) == 0 {
		count := min(len(text), mostParagraphs)
		for count > 1 && !roomy(Slide{Text: text[:count]}) {
			count--
		}
		add(text[:count], nil)
		text = text[count:]
	}
	for _, exhibit := range exhibits {
		add(nil, exhibit)
	}
	return slides
}

// A slide's text is at most about 70 words of English.
const mostParagraphs, mostEms = 7, 210

func roomy(s Slide) bool {
	return len(s.Text) <= mostParagraphs && Ems(s.Text) <= mostEms && arrange(s).ease >= smallest
}
