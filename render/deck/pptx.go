package deck

import (
	"archive/zip"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"io"
)

// pptxPage is PowerPoint's 16:9 slide, in units of 1/914400 inch.
var pptxPage = image.Pt(12192000, 6858000)

// deckParts are the parts that a presentation has once. Each master must have
// a theme of its own, so the theme is there twice.
var deckParts = []part{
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
	{"ppt/slideLayouts/slideLayout1.xml", "slide-layout.xml"},
	{"ppt/slideLayouts/_rels/slideLayout1.xml.rels", "slide-layout.rels"},
	{"ppt/notesMasters/notesMaster1.xml", "notes-master.xml"},
	{"ppt/notesMasters/_rels/notesMaster1.xml.rels", "notes-master.rels"},
}

func slideParts(number int) []part {
	return []part{
		{fmt.Sprintf("ppt/slides/slide%d.xml", number), "slide.xml"},
		{fmt.Sprintf("ppt/slides/_rels/slide%d.xml.rels", number), "slide.rels"},
		{fmt.Sprintf("ppt/notesSlides/notesSlide%d.xml", number), "notes-slide.xml"},
		{fmt.Sprintf("ppt/notesSlides/_rels/notesSlide%d.xml.rels", number), "notes-slide.rels"},
	}
}

// PPTX writes a 16:9 PowerPoint deck with a frame a slide, each with a title
// for the outline, alt text, and the caption as speaker notes.
func PPTX(w io.Writer, d Deck) error {
	archive := zip.NewWriter(w)
	put := func(name string, data []byte) error { return store(archive, name, data) }
	v := view{Deck: d, Box: d.fit(pptxPage)}
	for f := range d.Frames {
		number := len(v.Slides) + 1
		v.Slide = newSlide(number, fmt.Sprintf("media/image%d.png", number), f)
		v.Slides = append(v.Slides, v.Slide)
		if err := put("ppt/"+v.Slide.Picture, f.PNG); err != nil {
			return err
		}
		if err := v.putParts(put, slideParts(number)...); err != nil {
			return err
		}
	}
	if len(v.Slides) == 0 {
		return errNoFrames
	}
	if err := v.putParts(put, deckParts...); err != nil {
		return err
	}
	return archive.Close()
}

// store adds a file uncompressed: the PNGs would not shrink, and the XML is
// small beside them. CreateRaw puts the size before the data, where readers
// that stream need it for a stored file.
func store(archive *zip.Writer, name string, data []byte) error {
	const zip20, firstOfJanuary1980 = 20, 1<<5 | 1
	entry, err := archive.CreateRaw(&zip.FileHeader{
		Name:               name,
		Method:             zip.Store,
		CreatorVersion:     zip20,
		ReaderVersion:      zip20,
		ModifiedDate:       firstOfJanuary1980, //nolint:staticcheck // CreateRaw ignores Modified
		CRC32:              crc32.ChecksumIEEE(data),
		CompressedSize64:   uint64(len(data)),
		UncompressedSize64: uint64(len(data)),
	})
	if err != nil {
		return err
	}
	_, err = entry.Write(data)
	return err
}

// ID names the slide within the presentation; ECMA-376 starts these at 256.
func (s slide) ID() int { return 255 + s.Number }

// OfficeLang is the language with a region, which Office's proofing goes by.
func (v view) OfficeLang() string {
	switch v.Lang {
	case "", "en":
		return "en-US"
	case "zh":
		return "zh-CN"
	}
	return v.Lang
}

// Dark reports whether text that the lecturer adds should be light.
func (v view) Dark() bool {
	return color.GrayModel.Convert(v.Background).(color.Gray).Y < 128
}
