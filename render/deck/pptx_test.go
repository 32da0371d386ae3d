package deck

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mazebook/render/story"
)

// element is a node of an XML part.
type element struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Text     string     `xml:",chardata"`
	Children []element  `xml:",any"`
}

// find returns the elements called name, at any depth.
func (e element) find(name string) []element {
	var found []element
	for _, child := range e.Children {
		if child.XMLName.Local == name {
			found = append(found, child)
		}
		found = append(found, child.find(name)...)
	}
	return found
}

func (e element) attr(name string) string {
	for _, a := range e.Attrs {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// unzipPPTX returns the parts by name.
func unzipPPTX(t *testing.T, d Deck) map[string][]byte {
	data := exported(t, PPTX, d)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(t, err)
	parts := map[string][]byte{}
	for _, file := range archive.File {
		if parts[file.Name] != nil {
			t.Errorf("%s is repeated", file.Name)
		}
		parts[file.Name], err = fs.ReadFile(archive, file.Name)
		must(t, err)
	}
	return parts
}

func parseXML(t *testing.T, data []byte) element {
	t.Helper()
	var root element
	must(t, xml.Unmarshal(data, &root))
	return root
}

func TestPPTXPartsHaveContentTypes(t *testing.T) {
	typeOfRoot := map[string]string{
		"coreProperties": "core-properties", "Properties": "extended-properties", "theme": "theme",
		"presentation": "presentation.main", "presentationPr": "presProps", "viewPr": "viewProps",
		"tblStyleLst": "tableStyles", "sldMaster": "slideMaster", "sldLayout": "slideLayout",
		"sld": "slide", "notesMaster": "notesMaster", "notes": "notesSlide",
	}
	parts := unzipPPTX(t, sampleLecture())
	types := parseXML(t, parts["[Content_Types].xml"])
	delete(parts, "[Content_Types].xml")
	for _, override := range types.find("Override") {
		name := strings.TrimPrefix(override.attr("PartName"), "/")
		root := parseXML(t, parts[name]).XMLName.Local
		if got := override.attr("ContentType"); !strings.HasSuffix(got, "."+typeOfRoot[root]+"+xml") {
			t.Errorf("%s holds <%s> but has type %s", name, root, got)
		}
		delete(parts, name)
	}
	for name := range parts {
		covers := func(e element) bool { return "."+e.attr("Extension") == path.Ext(name) }
		if path.Ext(name) == ".xml" || !slices.ContainsFunc(types.find("Default"), covers) {
			t.Errorf("%s has no content type of its own", name)
		}
	}
}

func TestPPTXRelationshipsReachEveryPart(t *testing.T) {
	parts := unzipPPTX(t, sampleLecture())
	usedID := regexp.MustCompile(`r:(?:id|embed)="(\w+)"`)
	reached := map[string]bool{"[Content_Types].xml": true}
	var visit func(name string)
	visit = func(name string) {
		dir, base := path.Split(name)
		rels := dir + "_rels/" + base + ".rels"
		reached[name], reached[rels] = true, true
		ids := map[string]bool{}
		if parts[rels] != nil {
			for _, r := range parseXML(t, parts[rels]).Children {
				target := path.Join(dir, r.attr("Target"))
				if parts[target] == nil || ids[r.attr("Id")] {
					t.Errorf("%s: %s is repeated, or %s is missing", rels, r.attr("Id"), target)
				}
				if ids[r.attr("Id")] = true; !reached[target] {
					visit(target)
				}
			}
		}
		for _, use := range usedID.FindAllSubmatch(parts[name], -1) {
			if !ids[string(use[1])] {
				t.Errorf("%s uses %s, which it has no relationship for", name, use[1])
			}
		}
	}
	visit("")
	for name := range parts {
		if !reached[name] {
			t.Errorf("nothing refers to %s", name)
		}
	}
}

func TestPPTXFrameIsEditable(t *testing.T) {
	maze, err := story.NewLibrary(story.BuiltIn).Run("poj-3984/bfs")
	must(t, err)
	languages, err := story.LoadLanguages(story.BuiltIn, []string{"en"})
	must(t, err)
	parts := unzipPPTX(t, Deck{Lang: "en", Slides: Frames(maze, []int{15}, story.View{Kind: story.Slide, Language: languages[0]})})
	slide, tick := parseXML(t, parts["ppt/slides/slide1.xml"]), maze.At(15)
	named := map[string]element{}
	for _, shape := range append(slide.find("sp"), slide.find("grpSp")...) {
		named[shape.find("cNvPr")[0].attr("name")] = shape
	}
	title, caption, figure, listing := named["Title"], named["Caption"], named[frameName], named["Listing"].find("txBody")
	if title.find("ph")[0].attr("type") != "title" || caption.find("ph")[0].attr("type") != "body" || title.find("xfrm") != nil || title.find("srgbClr") != nil {
		t.Error("the title and caption are not placeholders that follow their layout")
	}
	wantText(t, title.allText(), "BFS", "poj-3984", "step 15 of 45")
	wantText(t, caption.allText(), "(1,\u00a02)", "(2,\u00a02)")
	if got := figure.find("cNvPr")[0].attr("descr"); got != maze.Alt(languages[0], tick) || slide.find("pic") != nil || len(named["Maze"].find("sp")) < 25 || len(named["Container"].find("sp")) < 3 {
		t.Errorf("the maze and queue are not shapes with alt text: %q", got)
	}
	if len(listing) != 1 {
		t.Fatalf("the listing is %d text boxes", len(listing))
	}
	var lit string
	for _, line := range listing[0].find("p") {
		if line.find("highlight") != nil {
			lit += line.allText()
		}
	}
	if !strings.Contains(lit, "Push(next)") || strings.Contains(lit, "Pop") {
		t.Errorf("the lit lines are %q", lit)
	}
	wantText(t, parseXML(t, parts["ppt/notesSlides/notesSlide1.xml"]).allText(), wholeCells(maze.Caption(languages[0], tick)))
}

func TestPPTXCellHoldsItsBorderAndLabel(t *testing.T) {
	group := parseXML(t, unzipPPTX(t, sampleDeck(1))["ppt/slides/slide1.xml"]).find("grpSp")[0]
	if cells := group.find("sp"); len(cells) != 1 || cells[0].allText() != "7" || len(cells[0].find("ln")) != 1 || len(group.find("pic")) != 1 {
		t.Errorf("got %+v", group)
	}
}

func TestPPTXPlaceholdersAreOnTheirLayouts(t *testing.T) {
	parts := unzipPPTX(t, sampleLecture())
	for number := 1; number <= 7; number++ {
		layout := regexp.MustCompile(`slideLayouts/\w+\.xml`).Find(parts[fmt.Sprintf("ppt/slides/_rels/slide%d.xml.rels", number)])
		offered, used := parseXML(t, parts["ppt/"+string(layout)]).find("ph"), parseXML(t, parts[fmt.Sprintf("ppt/slides/slide%d.xml", number)]).find("ph")
		for _, ph := range used {
			if !slices.ContainsFunc(offered, func(e element) bool { return slices.Equal(e.Attrs, ph.Attrs) }) {
				t.Errorf("slide %d: %s has no %v", number, layout, ph.Attrs)
			}
		}
		if len(used) == 0 {
			t.Errorf("slide %d has no placeholder", number)
		}
	}
}

func TestLibreOfficeOpensPPTX(t *testing.T) {
	if os.Getenv("CI") != "true" {
		t.Skip("LibreOffice is slow to start; set CI=true to run it")
	}
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "deck.pptx"), exported(t, PPTX, sampleLecture()), 0o644))
	// With a profile of its own it does not hand the job to a LibreOffice that is already open.
	profile := "-env:UserInstallation=file://" + filepath.ToSlash(filepath.Join(dir, "profile"))
	convert := exec.CommandContext(t.Context(), "soffice", profile, "--headless", "--convert-to", "fodp", "deck.pptx")
	convert.Dir = dir
	if output, err := convert.CombinedOutput(); err != nil {
		t.Fatalf("soffice: %v\n%s", err, output)
	}
	converted, err := os.ReadFile(filepath.Join(dir, "deck.fodp"))
	must(t, err)
	pages := parseXML(t, converted).find("page")
	if len(pages) != 7 {
		t.Fatalf("got %d slides, want 7", len(pages))
	}
	last := pages[6]
	if len(pages[4].find("table")) != 1 || len(last.find("custom-shape")) != 1 || last.find("frame")[0].attr("class") != "title" {
		t.Error("a table, a cell or a title is missing")
	}
	wantText(t, last.find("frame")[0].allText(), "Step 1 "+awkward)
	wantText(t, last.find("g")[0].attr("name"), frameName)
	wantText(t, last.find("notes")[0].allText(), "Caption "+awkward, "second line")
}

func (e element) allText() string {
	text := e.Text
	for _, child := range e.Children {
		text += child.allText()
	}
	return text
}
