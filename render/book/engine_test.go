package book

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"mazebook/lessons"
	"mazebook/render/live/bundle"
	"mazebook/render/live/bundle/bundletest"
	"mazebook/render/story"
)

// oneLesson is a course with this lesson in both languages, the samples, and a phrase of its own.
func oneLesson(t testing.TB, blocks ...string) story.Course {
	t.Helper()
	lesson := &fstest.MapFile{Data: []byte("# One\n\n" + strings.Join(blocks, "\n\n") + "\n")}
	files := fstest.MapFS{
		"en/01-one.md": lesson, "zh/01-one.md": lesson,
		"en/words.yaml":    {Data: []byte("title.bfs: Our own BFS\n")},
		"programs/own.cpp": {Data: []byte("int main() {} // 自己的\n")},
	}
	samples, err := fs.Glob(lessons.Files, "mazes/*")
	must(t, err)
	for _, name := range samples {
		text, err := lessons.Files.ReadFile(name)
		must(t, err)
		files[name] = &fstest.MapFile{Data: text}
	}
	return story.Course{FS: files, Dir: "course"}
}

// buildWithEngine builds oneLesson as make would.
func buildWithEngine(t testing.TB, blocks ...string) (dir string) {
	t.Helper()
	bundletest.Install(t)
	dir = t.TempDir()
	must(t, Build(oneLesson(t, blocks...), quiet(dir)))
	return dir
}

func openGrid(rows, cols int, algorithm string) string {
	grid := strings.Join(slices.Repeat([]string{strings.Repeat(".", cols)}, rows), "-")
	return fmt.Sprintf(`"maze=%s&start=0,0&goal=%d,%d&algo=%s"`, grid, rows-1, cols-1, algorithm)
}

// engineFiles lists what the page has asked for under assets/engine since the last call.
func (b *browser) engineFiles() string {
	b.t.Helper()
	b.value(`new Promise((done) => setTimeout(done, 100))`) // the news of a request may lag behind its answer
	requests, _ := b.drain()
	var names []string
	for _, address := range requests {
		if _, file, ok := strings.Cut(address, "/assets/engine/"); ok {
			name, _, _ := strings.Cut(file, ".js")
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

func TestTheEngineDrawsTheProgramsBytes(t *testing.T) {
	dir := buildWithEngine(t, "{{run tiny/bfs}}", "{{run tiny/compare}}", "{{run tiny/bfs+mark-late}}", "{{run digits/backtrack}}",
		"{{maze ring}}", "{{graph tiny}}", "{{tree ring/bfs-urdl}}", "{{summary ring/bfs}}", "{{paths ring/backtrack}}", "{{chart 3}}", "{{array tiny}}", "{{container queue}}")
	var names []string
	for _, name := range slices.Sorted(maps.Keys(sizes(t, dir))) {
		if ending := path.Ext(name); ending == ".png" || ending == ".gif" {
			names = append(names, name)
		}
	}
	list, err := json.Marshal(names)
	must(t, err)
	b := openBrowser(t)
	b.visit(fileURL(dir, "zh/one.html"))
	sums := strings.Split(b.value(`Promise.all(`+string(list)+`.map(async (name) => {
		const sum = await crypto.subtle.digest("SHA-256", await (await Engine.file(name)).arrayBuffer());
		return [...new Uint8Array(sum)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
	}))`), ",")
	if len(names) < 200 || len(sums) != len(names) {
		t.Fatalf("%d sums of %d files", len(sums), len(names))
	}
	for i, name := range names {
		file, err := os.ReadFile(filepath.Join(dir, name))
		must(t, err)
		if sums[i] != fmt.Sprintf("%x", sha256.Sum256(file)) {
			t.Errorf("the engine's %s differs", name)
		}
	}
}

func TestTheEngineLoadsOnlyWhatIsDrawn(t *testing.T) {
	dir, b := buildWithEngine(t, "{{run ring/bfs}}"), openBrowser(t)
	b.visit(fileURL(dir, "zh/one.html"))
	for _, step := range []struct{ script, loads string }{
		{`Engine.present`, ""},
		{`Engine.frame("ring/bfs", 9)`, "program site"},
		{`Engine.frame("ring/compare", 9).catch(() => {})`, ""},
		{`Promise.all(["slide", "large"].flatMap((view) => [1, 9, 0].map((step) => Engine.frame("ring/bfs", step, { view, lang: "en" }))))`, ""},
		{`Engine.frame("ring/bfs", 9, { view: "slide" })`, "cjk cjk-bold"},
	} {
		b.value(step.script)
		if got := b.engineFiles(); got != step.loads {
			t.Errorf("%s loads %q, want %q", step.script, got, step.loads)
		}
	}
}

func TestTheEngineIsSmallEnough(t *testing.T) {
	bundletest.Install(t)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write([]byte(bundle.Script))
	must(t, err)
	must(t, packer.Close())
	if packed.Len() > 2_500_000 {
		t.Errorf("the engine is %d bytes compressed", packed.Len())
	}
}

func TestAnEditInterruptsALongSearch(t *testing.T) {
	dir, b := buildWithEngine(t, "{{run tiny/bfs}}"), openBrowser(t)
	b.visit(fileURL(dir, "en/one.html"))
	endless := openGrid(12, 12, "backtrack&budget=2000000000") // minutes of work
	got := b.value(`Engine.run("tiny/bfs").then(() => Promise.all([
		Engine.run(` + endless + `, { lane: 1 }).catch(Engine.superseded),
		Engine.run(` + openGrid(2, 2, "bfs") + `).then((run) => run.outcome),
		Engine.run(` + openGrid(12, 12, "backtrack&budget=999") + `, { lane: 1 }).then((run) => run.outcome),
	]))`)
	if want := "true,2 moves,cut short after 999 calls"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// A browser's own stack holds only some thousands of calls.
func TestTheEngineRecursesAsDeepAsTheProgram(t *testing.T) {
	dir, b := buildWithEngine(t, "{{run tiny/bfs}}"), openBrowser(t)
	b.visit(fileURL(dir, "en/one.html"))
	for algorithm, want := range map[string]string{
		"recursive-dfs-rldu": "251,000 moves", "backtrack-rldu&budget=300000": "cut short after 300,000 calls",
	} {
		run := openGrid(501, 501, algorithm)
		if got := b.value(`Engine.frame(` + run + `, 0).then(() => Engine.run(` + run + `)).then((run) => run.outcome)`); got != want {
			t.Errorf("%s gives %q, want %q", algorithm, got, want)
		}
	}
}

func TestTheEngineTriesAgainAfterAFailedLoad(t *testing.T) {
	dir, b := buildWithEngine(t, "{{run tiny/bfs}}"), openBrowser(t)
	var cut atomic.Value
	files := http.FileServer(http.Dir(dir))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Base(r.URL.Path) != cut.Load() {
			files.ServeHTTP(w, r)
		}
	}))
	defer server.Close()
	b.visit(server.URL + "/zh/one.html")
	const draw = `Engine.frame("tiny/bfs", 1, { view: "slide" }).then((frame) => frame.width, (error) => error.message)`
	for _, file := range []string{"program.js", "cjk.js"} {
		cut.Store(file)
		if got := b.value(draw); !strings.Contains(got, "assets/engine/"+file) {
			t.Errorf("with %s empty: %s", file, got)
		}
	}
	cut.Store("")
	if got := b.value(draw); got != "1920" {
		t.Errorf("with every file whole: %s", got)
	}
}

func TestWithoutAnEngineAPageSaysHowToGetOne(t *testing.T) {
	dir, b := t.TempDir(), openBrowser(t)
	must(t, Build(oneLesson(t, "{{run tiny/bfs}}"), quiet(dir)))
	b.visit(fileURL(dir, "en/one.html"))
	b.await(`Engine.run("tiny/bfs").catch((error) => !Engine.present && error.message.includes("make"))`)
}

func BenchmarkEngineStart(b *testing.B) {
	dir, tab := buildWithEngine(b, "{{run ring/bfs}}"), openBrowser(b)
	for b.Loop() {
		tab.visit(fileURL(dir, "en/one.html"))
		time.Sleep(3 * time.Second) // a new browser is still busy starting itself
		var times [2]float64
		must(b, json.Unmarshal([]byte(tab.value(`(async () => {
			const start = performance.now(), since = () => performance.now() - start;
			return JSON.stringify([await Engine.run("ring/bfs").then(since), await Engine.frame("ring/bfs", 1).then(since)]);
		})()`)), &times))
		b.ReportMetric(times[0], "ms-to-ready")
		b.ReportMetric(times[1], "ms-to-first-figure")
		if times[0] > 1000 {
			b.Errorf("ready after %.0f ms; the target is 1000", times[0])
		}
	}
}
