package deck

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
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

// unzipPPTX exports three frames and returns the parts by name.
func unzipPPTX(t *testing.T) map[string][]byte {
	data := exported(t, PPTX, sampleDeck(t, 3))
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(t, err)
	parts := map[string][]byte{}
	for _, file := range archive.File {
		if parts[file.Name] != nil || file.Method != zip.Store {
			t.Errorf("%s is repeated or compressed", file.Name)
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
	parts := unzipPPTX(t)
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
	parts := unzipPPTX(t)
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

func TestPPTXSlideHoldsItsFrame(t *testing.T) {
	parts := unzipPPTX(t)
	slide, notes := parseXML(t, parts["ppt/slides/slide2.xml"]), parseXML(t, parts["ppt/notesSlides/notesSlide2.xml"])
	picture := slide.find("pic")[0]
	for _, c := range []struct{ got, want string }{
		{slide.find("ph")[0].attr("type"), "title"},
		{slide.find("t")[0].Text, "Step 5 " + awkward},
		{picture.find("cNvPr")[0].attr("descr"), "Alt " + awkward},
		{picture.find("off")[0].attr("x"), "2667000"},
		{picture.find("ext")[0].attr("cx"), "6858000"},
		{notes.find("t")[0].Text, "Caption " + awkward},
		{notes.find("t")[1].Text, "second line"},
		{string(parts["ppt/media/image2.png"]), string(sampleFrame(t, 5).PNG)},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestLibreOfficeOpensPPTX(t *testing.T) {
	if os.Getenv("CI") != "true" {
		t.Skip("LibreOffice is slow to start; set CI=true to run it")
	}
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "deck.pptx"), exported(t, PPTX, sampleDeck(t, 3)), 0o644))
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
	if len(pages) != 3 {
		t.Fatalf("got %d slides, want 3", len(pages))
	}
	last := pages[2]
	if len(last.find("image")) != 1 || last.find("frame")[0].attr("class") != "title" {
		t.Error("the last slide lacks its picture or its title")
	}
	wantText(t, last.find("frame")[0].allText(), "Step 9 "+awkward)
	wantText(t, last.find("frame")[1].allText(), "Alt "+awkward)
	wantText(t, last.find("notes")[0].allText(), "Caption "+awkward, "second line")
}

func (e element) allText() string {
	text := e.Text
	for _, child := range e.Children {
		text += child.allText()
	}
	return text
}
