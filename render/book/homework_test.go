package book

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"mazebook/render/story"
	"mazebook/solver"
	"mazebook/solver/generate"
	"mazebook/solver/judge"
	"mazebook/solver/search"
)

var papers = []chromedp.PaperSize{chromedp.PaperA4, chromedp.PaperLetter}

// printPages gives the text of each page.
func (b *browser) printPages(paper chromedp.PaperSize) []string {
	b.t.Helper()
	if _, err := exec.LookPath("pdftotext"); err != nil {
		lacking(b.t, "Poppler")
	}
	pdf, err := chromedp.Run(b.ctx, chromedp.PrintToPDF(chromedp.PDFPaper(paper)))
	must(b.t, err)
	command := exec.Command("pdftotext", "-layout", "-", "-")
	command.Stdin = strings.NewReader(string(pdf))
	text, err := command.Output()
	must(b.t, err)
	return strings.Split(strings.TrimSuffix(string(text), "\f"), "\f")
}

func TestHomeworkTakesAPageEach(t *testing.T) {
	b := openBrowser(t)
	languages, err := story.LoadLanguages(story.BuiltIn, nil)
	must(t, err)
	for i, c := range []struct {
		algorithm  *solver.Algorithm
		rows, cols int
	}{{search.AStar, 15, 15}, {search.AStar, 7, 7}, {search.Backtrack, 6, 6}, {search.BFSDirs, 15, 4}, {search.StackDFS, 9, 12}} {
		mazes, err := generate.Homework(c.algorithm, c.rows, c.cols, 3, 1)
		must(t, err)
		for _, language := range languages {
			dir := t.TempDir()
			must(t, Homework(c.algorithm, mazes, language, dir, &Log{To: io.Discard}))
			for j, file := range []string{"sheets.html", "keys.html"} {
				b.visit(fileURL(dir, file))
				if pages := b.printPages(papers[(i+j+1)%2]); len(pages) != 3 || !strings.Contains(pages[2], "03") {
					t.Errorf("%s of %s in %s take %d pages", file, c.algorithm.ID, language.Code, len(pages))
				}
			}
			sheets, err := os.ReadFile(filepath.Join(dir, "sheets.html"))
			must(t, err)
			if given := regexp.MustCompile(`<a |keys\.html|<b>[^<]|<td[^>]*>(<small[^/]*/small>)?<span>\d|class="ringed`).Find(sheets); given != nil {
				t.Errorf("the sheets give something away: %s", given)
			}
		}
	}
}

func TestTheBooksWorksheetsFitOnePage(t *testing.T) {
	dir, b := wholeBook(t), openBrowser(t)
	sheets, _ := filepath.Glob(filepath.Join(dir, "*", "worksheets", "*", "*.html"))
	if len(sheets) < 20 {
		t.Errorf("only %d worksheets and keys", len(sheets))
	}
	for _, sheet := range sheets {
		b.visit(fileURL(filepath.Dir(sheet), filepath.Base(sheet)))
		if pages := b.printPages(chromedp.PaperLetter); len(pages) != 1 { // the shorter paper
			t.Errorf("%s takes %d pages", sheet, len(pages))
		}
	}
}

func TestALongWorksheetKeepsItsGridsWholeAndItsTitlesWithTheirTables(t *testing.T) {
	b := openBrowser(t)
	for _, size := range [][2]int{{8, 8}, {10, 10}, {18, 9}, {19, 9}, {20, 9}, {16, 20}} {
		maze, err := generate.Maze(generate.Loops, size[0], size[1], 1)
		must(t, err)
		course, dir := oneLesson(t, "{{worksheet large/bfs}}"), t.TempDir()
		course.FS.(fstest.MapFS)["mazes/large.txt"] = &fstest.MapFile{Data: judge.Path.Input(maze)}
		to := quiet(dir)
		to.Languages = []string{"en"}
		must(t, Build(course, to))
		b.visit(fileURL(dir, "en/worksheets/large/bfs.html"))
		for _, paper := range papers {
			for n, page := range b.printPages(paper) {
				count := func(pattern string) int { return len(regexp.MustCompile(pattern).FindAllString(page, -1)) }
				grids, title, rows := count(`Number the cells|Draw the path`), count(`Fill in the table`), count(`Visit +Dequeue.*\n+ *\d`)
				if count(`\bS\b`) != grids || count(`\bG\b`) != grids || title != rows {
					t.Errorf("%v, page %d of %v:\n%s", size, n+1, paper, page)
				}
			}
		}
	}
}
