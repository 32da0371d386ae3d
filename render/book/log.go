package book

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"mazebook/render/book/outdir"
	"mazebook/render/live/bundle"
	"mazebook/render/page"
	"mazebook/render/story"
)

// Log takes notes and, on a terminal, shows progress.
type Log struct {
	To       io.Writer
	Terminal bool

	mu          sync.Mutex
	started     time.Time
	progress    string // as it stands on the terminal
	informed    []string
	done, total int
}

// Note writes one line.
func (l *Log) Note(line string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.overwrite("")
	fmt.Fprintln(l.To, line)
}

// Progress shows a line of plain ASCII on a terminal, until the next line or note. The empty line erases it.
func (l *Log) Progress(line string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.overwrite(line)
}

// overwrite erases with spaces, since the classic Windows console prints escape codes as they are.
func (l *Log) overwrite(line string) {
	if l.Terminal && line != l.progress {
		fmt.Fprintf(l.To, "\r%*s\r%s", len(l.progress), "", line)
		l.progress = line
	}
}

// inform writes what there is to know about a site, but for what the last build wrote.
func (l *Log) inform(site *page.Site) {
	notes := site.Notes
	if len(site.Runs) > 0 {
		notes = append(slices.Clone(notes), bundle.Missing())
	}
	for _, note := range notes {
		if note != "" && !slices.Contains(l.informed, note) {
			l.Note(note)
		}
	}
	l.informed = notes
}

func (l *Log) begin()           { l.started = time.Now() }
func (l *Log) expect(files int) { l.done, l.total = 0, files }

func (l *Log) advance() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.done++; l.Terminal {
		l.overwrite(fmt.Sprintf("%d%% of %s files", 100*l.done/l.total, story.Thousands(l.total)))
	}
}

func (l *Log) waiting(dir string) func() {
	return func() { l.Note("waiting for another mazebook to finish with " + dir) }
}

// explain says what a run's pictures leave out.
func (l *Log) explain(run *story.Run) {
	if reasons := run.CutShort(); reasons != nil && run.Alone() {
		l.Note(reasons[0].Error())
	}
	shown, steps := story.Thousands(len(run.Shown)), story.Thousands(run.Steps)
	switch {
	case len(run.Shown) == run.Steps:
	case run.Maze.IsPuzzle():
		l.Note(fmt.Sprintf("%s: drawing %s of %s steps", run.Name, shown, steps))
	case len(run.Shown) == len(run.Keys):
		l.Note(fmt.Sprintf("%s: drawing the %s key frames of %s steps; --max-frames N draws more", run.Name, shown, steps))
	default:
		l.Note(fmt.Sprintf("%s: drawing %s of %s steps; --max-frames 0 draws all", run.Name, shown, steps))
	}
}

func (l *Log) spared(outcome outdir.Outcome) {
	for _, path := range outcome.Spared {
		l.Note("kept " + path + ", since it has been changed")
	}
}

func (l *Log) summarise(dir string, frames int, outcome outdir.Outcome) {
	l.spared(outcome)
	size := fmt.Sprintf("%.1f MB", float64(outcome.Bytes)/1e6)
	if frames > 0 {
		size = story.Thousands(frames) + " frames, " + size
	}
	l.Note(fmt.Sprintf("%s: %s; wrote %s files and removed %s in %.2f s",
		filepath.Join(dir, "index.html"), size, story.Thousands(outcome.Written), story.Thousands(outcome.Removed), time.Since(l.started).Seconds()))
}
