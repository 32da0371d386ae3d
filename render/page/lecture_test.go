package page

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"

	"mazebook/render/code"
	"mazebook/render/deck"
	"mazebook/render/ink"
	"mazebook/render/story"
)

func siteForLectures(t testing.TB, course story.Course, language string) *Site {
	t.Helper()
	languages, err := story.LoadLanguages(course, []string{language})
	if err != nil {
		t.Fatal(err)
	}
	site := NewSite(languages, "")
	if err := site.ReadCourse(course); err != nil {
		t.Fatal(err)
	}
	return site
}

func talkCourse(lesson, maze string) story.Course {
	var picture bytes.Buffer
	_ = gif.Encode(&picture, image.NewGray(image.Rect(0, 0, 4, 3)), nil)
	return story.Course{Dir: "course", FS: fstest.MapFS{
		"en/01-talk.md": {Data: []byte(lesson)}, "en/02-other.md": {Data: []byte("# Other\n\n{{maze tiny}}\n")},
		"mazes/tiny.txt": {Data: []byte("SG\n")}, "mazes/yard.txt": {Data: []byte(maze)}, "en/photo.gif": {Data: picture.Bytes()}, "en/plan.svg": {Data: []byte("<svg/>")},
	}}
}

// outline has a line for each slide after the cover: title | text | exhibit | notes.
func outline(t *testing.T, lesson string, language code.Language) string {
	t.Helper()
	lecture, err := siteForLectures(t, talkCourse(lesson, "S.\n.G\n"), "en").Lecture("talk", language, ink.Light)
	if err != nil {
		t.Fatal(err)
	}
	var lines strings.Builder
	for _, s := range slices.Collect(lecture.Slides)[1:] {
		var text []string
		for _, p := range s.Text {
			text = append(text, strings.Repeat("•", p.Depth)+p.String())
		}
		exhibit := strings.TrimPrefix(fmt.Sprintf("%T", s.Exhibit), "deck.")
		switch e := s.Exhibit.(type) {
		case nil:
			exhibit = ""
		case deck.Frame:
			s.Title, s.Notes = "", ""
		case deck.Picture:
			s.Notes = strings.Replace(s.Notes, e.Meta.Description, "(shows)", 1)
		}
		fmt.Fprintln(&lines, strings.TrimSpace(strings.Join([]string{s.Title, strings.Join(text, " "), exhibit, strings.ReplaceAll(s.Notes, "\n", " ")}, " | ")))
	}
	return lines.String()
}

func TestLectureFollowsTheLesson(t *testing.T) {
	for name, c := range map[string]struct{ lesson, want string }{
		"an opening question": {
			"Mazes are hard. How hard?\n\nSome more.",
			"The question | Mazes are hard. How hard? |  | Mazes are hard. How hard? Some more.",
		},
		"prose with no point": {
			"## Ideas\n\nEvery search keeps its unfinished work. Aside. A **queue** is a line of waiting cells.\n\nMore.",
			"Ideas | •Every search keeps its unfinished work. •A queue is a line of waiting cells. |  | Every search keeps its unfinished work. Aside. A queue is a line of waiting cells. More.",
		},
		"points, each with its exhibit": {
			"## Ideas\n\n{{point}} It has {{= yard.open}} cells.\n\nBefore, in **bold**.\n\n{{maze yard}}\n\nAfter.\n\n|a|\n|-|\n|b|\n\n{{point}} Late.",
			"Ideas | It has 4 cells. | Picture | Before, in bold. (shows) After.\nIdeas | Late. | Table |",
		},
		"what is left out": {
			"## Gone\n{{no-slide}}\n\nText.\n\n## Kept\n\n> {{only go}}\n> Go.\n\n{{no-slide}}\n{{maze yard}}\n\n- {{code go=\"g\" cpp=\"c\" python=\"p\" java=\"j\"}}\n  - ~~wrong~~ right",
			"Kept | •p ••right |  | p right",
		},
		"questions": {
			"## Quiz\n\n{{maze yard}}\n\n1. Goal?\n\n   > {{answer}}\n   > {{= yard.goal}}.\n\n2. Why?\n\n   > {{answer}}\n   > {{point}} Short.\n   >\n   > Long.\n   >\n   > {{frame yard/bfs last}}",
			"Question 1 | Goal? | Picture | (shows)\nAnswer 1 | Goal? (1, 1). | Picture | (1, 1).\nQuestion 2 | Why? |  |\nAnswer 2 | Why? Short. |  | Long.\n|  | Frame |",
		},
		"a question on an earlier maze": {
			"## Seen\n\n{{maze yard}}\n\n## Quiz\n\n1. And `yard`?\n\n   > {{answer}}\n   > So.",
			"Seen |  | Picture | (shows)\nQuestion 1 | And yard? | Picture |\nAnswer 1 | And yard? So. | Picture | So.",
		},
		"a question on a function": {
			"## Seen\n\n```python\ndef down(n):\n```\n\n## Quiz\n\n1. And `down(2)`?\n\n   > {{answer}}\n   > So.",
			"Seen |  | Listing |\nQuestion 1 | And down(2)? | Listing |\nAnswer 1 | And down(2)? So. |  | So.",
		},
		"prose in an answer that leads to a picture": {
			"## Why\n\nIs it?\n\n> {{answer}}\n> No.\n>\n> See this maze.\n>\n> {{maze yard}}",
			"Why | Is it? |  |\nWhy · Answer | Is it? No. |  | No.\nWhy · Answer | See this maze. | Picture | See this maze. (shows)",
		},
		"a prediction": {
			"## Late\n\n{{diff mark-late}}\n\nSame work?\n\n> {{answer}}\n> No.\n\n**The cure:** mark early.",
			"Late | Same work? | Listing |\nLate · Answer | Same work? No. |  | No.\nLate | The cure: mark early. |  | The cure: mark early.",
		},
		"a point that asks the question": {
			"## Late\n\n{{point}} Same?\n\n{{diff mark-late}}\n\nIs the work the same?\n\n> {{answer}}\n> No.",
			"Late | Same? | Listing | Is the work the same?\nLate · Answer | Same? No. |  | No.",
		},
		"points in place of a list": {
			"## Idea\n\n{{point}} A.\n\n{{point}} B.\n\n1. Long a.\n2. Long b.",
			"Idea | •A. •B. |  | Long a. Long b.",
		},
		"the author's pictures": {
			"## Own\n\n![A photo](photo.gif)\n\n## Plan\n\n![A plan](plan.svg)",
			"Own |  | Image |\nPlan | Picture: A plan (en/plan.svg) |  |",
		},
	} {
		if got := outline(t, "# Talk\n\n"+c.lesson+"\n", code.Python); got != c.want+"\n" {
			t.Errorf("%s: got\n%swant\n%s", name, got, c.want)
		}
	}
}

func TestADeckIsMadeAgainOnlyWhenItsOwnLessonOrMazeChanges(t *testing.T) {
	keys := func(lesson, maze string) (talk, other story.Key) {
		files := siteForLectures(t, talkCourse(lesson, maze), "en").Files
		key := func(path string) story.Key {
			return files[slices.IndexFunc(files, func(f File) bool { return f.Path == path })].Key
		}
		return key("decks/en/talk-en-cpp.pptx"), key("decks/en/other.pptx")
	}
	for _, lesson := range []string{"# Talk\n\n{{table yard}}\n", "# Talk\n\n{{= yard/bfs.moves}} moves.\n"} {
		talk, other := keys(lesson, "S.\n.G\n")
		for _, edit := range [][2]string{{lesson + "\nMore.\n", "S.\n.G\n"}, {lesson, "SG\n..\n"}} {
			if newTalk, newOther := keys(edit[0], edit[1]); newTalk == talk || newOther != other {
				t.Errorf("%q: its deck changes: %v; the other does: %v", edit, newTalk != talk, newOther != other)
			}
		}
	}
}

func builtInLessons(t testing.TB, language string) (lessons []*lesson) {
	for _, v := range siteForLectures(t, story.BuiltIn, language).pages {
		if l, ok := v.Body.(*lesson); ok && l.Number > 0 {
			lessons = append(lessons, l)
		}
	}
	return lessons
}

func TestEveryLessonIsALecture(t *testing.T) {
	for i, l := range append(builtInLessons(t, "en"), builtInLessons(t, "zh")...) {
		language := code.Languages[i%len(code.Languages)]
		lecture, err := l.lecture(language, ink.Light)
		var file bytes.Buffer
		if err == nil {
			err = deck.PPTX(&file, lecture)
		}
		if err != nil || file.Len() > 2e6 {
			t.Fatalf("%s: %d bytes, %v", l.file, file.Len(), err)
		}
		checkPdflatexCanSet(t, l.file, lecture)
		var said strings.Builder
		for s := range lecture.Slides {
			for _, p := range s.Text {
				said.WriteString(p.String())
			}
			if said.WriteString(s.Notes); s.Title == "" || s.Text == nil && s.Exhibit == nil {
				t.Errorf("%s has an empty slide: %+v", l.file, s)
			}
		}
		for _, block := range l.blocks(l.document, language) {
			if prose := l.plainText(block, language); block.Kind() == ast.KindParagraph && !strings.Contains(said.String(), prose) {
				t.Errorf("%s: this is neither shown nor in the notes: %s", l.file, prose)
			}
		}
	}
}

// checkPdflatexCanSet allows Latin-1 and common punctuation, and with CJKutf8 the characters of GB 2312.
func checkPdflatexCanSet(t *testing.T, name string, lecture deck.Deck) {
	for file := range deck.Beamer(lecture, "frames/", nil) {
		if file.Name != "main.tex" {
			continue
		}
		tex, _ := file.Make()
		for _, r := range string(tex) {
			if _, isLatin := charmap.Windows1252.EncodeRune(r); isLatin {
				continue
			}
			if _, err := simplifiedchinese.HZGB2312.NewEncoder().String(string(r)); err != nil || lecture.Lang == "en" {
				t.Errorf("%s has %c, which pdflatex can't set", name, r)
			}
		}
	}
}

// BenchmarkLectures makes every English deck, as a build does.
func BenchmarkLectures(b *testing.B) {
	lessons := builtInLessons(b, "en")
	for b.Loop() {
		for _, l := range lessons {
			for _, language := range code.Languages {
				lecture, err := l.lecture(language, ink.Light)
				if err == nil {
					err = deck.PPTX(io.Discard, lecture)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(lessons)*len(code.Languages)), "ms/deck")
}
