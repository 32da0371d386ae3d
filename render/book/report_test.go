package book

import (
	"fmt"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"mazebook/render/ink"
	"mazebook/render/live/bundle/bundletest"
	"mazebook/render/story"
	"mazebook/solver"
	"mazebook/solver/mazefile"
)

// drawnTable draws with as few frames as can be, and returns the report's table.
func drawnTable(t *testing.T, choices Choices) (request Request, rows [][]string) {
	t.Helper()
	to := quiet(t.TempDir())
	to.Languages = []string{"en"}
	request, err := choices.Request(nil, to.Log)
	must(t, err)
	must(t, Draw(request, 1, ink.Light, to))
	page, err := os.ReadFile(filepath.Join(to.Out, "index.html"))
	must(t, err)
	table := regexp.MustCompile(`(?s)<table>(.*?)</table>`).FindStringSubmatch(string(page))
	for row := range strings.SplitSeq(table[1], "</tr>") {
		var cells []string
		for _, cell := range regexp.MustCompile(`<t[hd](?: [^>]*)?>(?:<a href="#([^"]*)">)?([^<]*)`).FindAllStringSubmatch(row, -1) {
			if cell[1] != "" {
				cell[2] = cell[1]
			}
			cells = append(cells, strings.TrimSpace(html.UnescapeString(cell[2])))
		}
		if cells != nil {
			rows = append(rows, cells)
		}
	}
	return request, rows
}

func TestAReportsTableHasARowForEachSearchThatItShows(t *testing.T) {
	request, rows := drawnTable(t, Choices{Maze: "poj-3984", Algorithms: []string{"stack-dfs", "path-dfs"}, Exhaust: true})
	row := func(player string, search story.Search) []string {
		return []string{player, search.Order.String(), strconv.Itoa(search.Path.Moves()), strconv.Itoa(search.Visits), strconv.Itoa(search.Peak), "1"}
	}
	runs := request.runs(1)
	want := [][]string{row("stack-dfs-exhaust", runs[1].Searches[0]), row("path-dfs", runs[2].Searches[0]), row("compare", runs[0].Searches[1])}
	if !slices.EqualFunc(rows[1:], want, slices.Equal) || rows[2][2] != "12" || rows[3][2] != "8" {
		t.Errorf("the table has %q, want %q", rows[1:], want)
	}
}

func TestATableClaimsNothingOfASearchThatFoundNothingYet(t *testing.T) {
	_, rows := drawnTable(t, Choices{Maze: "open-5x5", Algorithms: []string{"backtrack"}, Budget: 3})
	if want := []string{"backtrack", "unknown", "at least 3", "at least 3", "none yet"}; !slices.Equal(rows[1], want) {
		t.Errorf("the row is %q, want %q", rows[1], want)
	}
}

func TestATableGivesNoBoundOnTheCostOfASearchCutShort(t *testing.T) {
	file := filepath.Join(t.TempDir(), "c.txt")
	must(t, os.WriteFile(file, []byte("S99G\n1##1\n1111\n"), 0o644))
	_, rows := drawnTable(t, Choices{Maze: file, Reading: mazefile.Options{Costs: true}, Order: "DRLU", Algorithms: []string{"backtrack"}, Budget: 9})
	if want := []string{"at most 7", "unknown"}; !slices.Equal(rows[1][1:3], want) {
		t.Errorf("the row is %q, want %q in it", rows[1], want)
	}
}

func TestALongRunsPlayerShowsEveryStep(t *testing.T) {
	bundletest.Install(t)
	b, to := openBrowser(t), quiet(t.TempDir())
	to.Languages = []string{"en"}
	for _, budget := range []int{900, 1000} { // the second gets a name of its own
		request, err := Choices{Maze: "open-5x5", Algorithms: []string{"backtrack"}, Budget: budget}.Request(nil, to.Log)
		must(t, err)
		must(t, Draw(request, KeyFramesIfLong, ink.Light, to))
	}
	run := readManifest(t, to.Out).Runs[0]
	if len(run.Frames) > solver.MostKeySteps {
		t.Errorf("%d of %d steps have frames", len(run.Frames), run.Steps)
	}
	b.visit(fileURL(to.Out, "index.html#open-5x5/backtrack-2/1500"))
	for _, step := range []int{1500, 1501} {
		b.await(fmt.Sprintf(`$(".counter").textContent === "step %s of %s" && $(".stage img").src.startsWith("blob:")`, story.Thousands(step), story.Thousands(run.Steps)))
		b.click("button[name=forward]")
	}
	b.visit(fileURL(to.Out, "en/runs/open-5x5/backtrack.html#open-5x5/backtrack/1500")) // a page of the first draw
	b.await(`$(".counter").textContent.startsWith("step 1,500 ") && $(".stage img").src.startsWith("blob:")`)
}
