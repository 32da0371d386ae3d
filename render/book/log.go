package book

import (
	"fmt"
	"io"
	"path/filepath"
	"sync"
	"time"

	"mazebook/render"
	"mazebook/render/book/outdir"
	"mazebook/render/story"
)

// Log takes notes and, on a terminal, shows progress.
type Log struct {
	To       io.Writer
	Terminal bool

	mu             sync.Mutex
	started, shown time.Time
	done, total    int
}

const eraseLine = "\r\x1b[K"

// Note writes one line.
func (l *Log) Note(line string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.shown.IsZero() {
		line, l.shown = eraseLine+line, time.Time{}
	}
	fmt.Fprintln(l.To, line)
}

func (l *Log) begin()           { l.started = time.Now() }
func (l *Log) expect(files int) { l.done, l.total = 0, files }

func (l *Log) advance() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.done++; l.Terminal && time.Since(l.shown) > 100*time.Millisecond {
		l.shown = time.Now()
		fmt.Fprintf(l.To, "%s%d%% of %s files", eraseLine, 100*l.done/l.total, render.Thousands(l.total))
	}
}

func (l *Log) waiting(dir string) func() {
	return func() { l.Note("waiting for another mazebook to finish with " + dir) }
}

// explain says what a run's pictures leave out.
func (l *Log) explain(run *story.Run) {
	if err := run.Searches[0].CutShort(); err != nil && run.Alone() {
		l.Note(err.Error())
	}
	if len(run.Shown) < run.Steps {
		note := fmt.Sprintf("%s: drawing %s of %s steps", run.Name, render.Thousands(len(run.Shown)), render.Thousands(run.Steps))
		if !run.Maze.IsPuzzle() {
			note += "; --max-frames 0 draws all"
		}
		l.Note(note)
	}
}

func (l *Log) spared(outcome outdir.Outcome) {
	for _, path := range outcome.Spared {
		l.Note("kept " + path + ", since it has been changed")
	}
}

func (l *Log) summarise(dir string, frames int, outcome outdir.Outcome) {
	l.spared(outcome)
	l.Note(fmt.Sprintf("%s: %s frames, %.1f MB; wrote %s files and removed %s in %.2f s",
		filepath.Join(dir, "index.html"), render.Thousands(frames), float64(outcome.Bytes)/1e6,
		render.Thousands(outcome.Written), render.Thousands(outcome.Removed), time.Since(l.started).Seconds()))
}
