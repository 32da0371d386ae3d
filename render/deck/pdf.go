package deck

import (
	"fmt"
	"image"
	"image/color"
	"io"

	"mazebook/render/raster"
)

// PDF writes a 16:9 document with a frame a page and a bookmark for each. A pixel is half a
// point, which makes a page the size of a PowerPoint slide.
func PDF(w io.Writer, d Deck, painter *raster.Painter) error {
	file := newPDFFile(w)
	catalog, info, tree := file.reserve(), file.reserve(), file.reserve()

	var pages []pdfRef
	var titles []string
	for s := range d.Slides {
		frame, ok := s.Exhibit.(Frame)
		if !ok {
			return errOnlyFrames
		}
		picture, err := writePicture(file, painter.PNG(frame.Scene, d.Theme, frame.Meta))
		if err != nil {
			return fmt.Errorf("step %d: %w", frame.Step, err)
		}
		content, sheet := file.reserve(), file.reserve()
		file.stream(content, "", pageContent(frame, d.Theme.Background()))
		file.dictionary(sheet, fmt.Sprintf(
			"/Type /Page /Parent %v /Contents %v /Resources << /XObject << /Frame %v >> >>", tree, content, picture))
		pages, titles = append(pages, sheet), append(titles, s.Title)
	}
	if len(pages) == 0 {
		return errNoSlides
	}

	file.dictionary(tree, fmt.Sprintf(
		"/Type /Pages /MediaBox [0 0 %d %d] /Count %d /Kids %v", page.X/2, page.Y/2, len(pages), pages))
	file.dictionary(catalog, fmt.Sprintf(
		"/Type /Catalog /Pages %v /Outlines %v /Lang %s /PageLayout /SinglePage /ViewerPreferences << /DisplayDocTitle true >>",
		tree, writeBookmarks(file, pages, titles), pdfText(d.Lang)))
	file.dictionary(info, fmt.Sprintf("/Title %s /Subject %s /Producer (Mazebook)", pdfText(d.Title), pdfText(d.Credit)))
	return file.finish(catalog, info)
}

// pageContent is the background, then the picture that the page calls Frame.
func pageContent(frame Frame, c color.RGBA) []byte {
	size, _ := frame.fit(page)
	box := centred(size, image.Rectangle{Max: page})
	return fmt.Appendf(nil, "0.5 0 0 0.5 0 0 cm %.4f %.4f %.4f rg 0 0 %d %d re f %d 0 0 %d %d %d cm /Frame Do",
		float64(c.R)/255, float64(c.G)/255, float64(c.B)/255, page.X, page.Y,
		box.Dx(), box.Dy(), box.Min.X, box.Min.Y)
}

// writePicture copies a PNG's pixels as they are: PDF reads its compression.
func writePicture(file *pdfFile, png []byte) (pdfRef, error) {
	p, err := splitPNG(png)
	if err != nil {
		return 0, err
	}
	picture := file.reserve()
	file.stream(picture, fmt.Sprintf(
		"/Type /XObject /Subtype /Image /Width %d /Height %d /BitsPerComponent 8"+
			" /ColorSpace [/Indexed /DeviceRGB %d <%X>] /Filter /FlateDecode /DecodeParms << /Predictor 15 /Columns %d >>",
		p.size.X, p.size.Y, len(p.palette)/3-1, p.palette, p.size.X), p.pixels)
	return picture, file.err
}

// writeBookmarks writes a doubly linked list with an item a page, and returns its head.
func writeBookmarks(file *pdfFile, pages []pdfRef, titles []string) pdfRef {
	outline := file.reserve()
	first, last := outline+1, outline+pdfRef(len(pages))
	file.dictionary(outline, fmt.Sprintf("/Type /Outlines /First %v /Last %v /Count %d", first, last, len(pages)))
	for i, target := range pages {
		item := file.reserve()
		entries := fmt.Sprintf("/Title %s /Parent %v /Dest [%v /Fit]", pdfText(titles[i]), outline, target)
		if item != first {
			entries += fmt.Sprintf(" /Prev %v", item-1)
		}
		if item != last {
			entries += fmt.Sprintf(" /Next %v", item+1)
		}
		file.dictionary(item, entries)
	}
	return outline
}
