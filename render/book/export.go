package book

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/cespare/xxhash/v2"

	"mazebook/render/book/outdir"
	"mazebook/render/deck"
	"mazebook/render/ink"
	"mazebook/render/page"
	"mazebook/render/raster"
	"mazebook/render/story"
)

// Export is a deck to write.
type Export struct {
	Format, Out string
	Steps       string // "all", "key" or like "3-9,14"
	Figure      bool
	Language    string
	Theme       ink.Theme
	Force       bool
}

// MostInDeck bounds a deck, so that a slip on a large maze can't fill the disk.
const MostInDeck = 5000

// Write makes the deck whole in memory before it touches the disk, so a failure leaves nothing behind.
func (e Export) Write(request Request, log *Log) error {
	if err := e.checkName(); err != nil {
		return err
	}
	languages, err := story.LoadLanguages(story.BuiltIn, []string{e.Language})
	if err != nil {
		return err
	}
	run := story.NewRun(request.Maze, request.jobs(len(request.Algorithms) > 1)...)
	steps, err := chooseSteps(run, e.Steps)
	if err != nil {
		return err
	}
	for _, search := range run.Searches {
		if err := search.CutShort(); err != nil {
			log.Note(err.Error())
		}
	}
	language := languages[0]
	s := show{
		title: run.FullTitle(language), painter: &raster.Painter{},
		view: story.View{Slide: !e.Figure, Language: language, Theme: e.Theme}, parts: []page.DeckPart{{Run: run, Steps: steps}},
	}
	if e.Format == "beamer" || e.Format == "marp" {
		err = e.writeFolder(s, log)
	} else {
		err = e.writeFile(s)
	}
	if errors.Is(err, outdir.ErrNotOurs) {
		return fmt.Errorf("%w; add --force to replace it", err)
	} else if err == nil {
		log.Note(fmt.Sprintf("%s: %s of the run's %s steps", e.Out, story.Thousands(len(steps)), story.Thousands(run.Steps)))
	}
	return err
}

// checkName catches an --out that can't be meant.
func (e Export) checkName() error {
	if e.Out == "" || e.Out == "-" {
		return errors.New("--out needs the name of a file or folder")
	}
	formats := map[string]string{".pptx": "pptx", ".pdf": "pdf", ".gif": "gif", ".png": "sheet"}
	if format, known := formats[strings.ToLower(filepath.Ext(e.Out))]; known && format != e.Format {
		return fmt.Errorf("%s is a name for --as %s, not %s; change one of them", e.Out, format, e.Format)
	}
	return nil
}

func chooseSteps(run *story.Run, choice string) ([]int, error) {
	switch {
	case choice == "key":
		return run.Keys, nil
	case choice == "all" && run.Maze.IsPuzzle():
		return run.Shown, nil
	case choice == "all":
		choice = "1-" + strconv.Itoa(run.Steps)
	}
	chosen := map[int]bool{}
	for span := range strings.SplitSeq(choice, ",") {
		from, to, isRange := strings.Cut(span, "-")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.Atoi(strings.TrimSpace(from))
		last, lastErr := strconv.Atoi(strings.TrimSpace(to))
		if firstErr != nil || lastErr != nil || first > last {
			return nil, fmt.Errorf("can't read --steps %q; write all, key, or rising steps like 3-9,14", span)
		}
		if first < 1 || last > run.Steps {
			return nil, fmt.Errorf("--steps %s is outside the run, which has steps 1 to %d", span, run.Steps)
		}
		for step := first; step <= last; step++ {
			if chosen[step] = true; len(chosen) > MostInDeck {
				return nil, fmt.Errorf("a deck holds at most %d frames, and the run has %d steps; use --steps key, or a range", MostInDeck, run.Steps)
			}
		}
	}
	return slices.Sorted(maps.Keys(chosen)), nil
}

func (e Export) writeFile(s show) error {
	if info, err := os.Lstat(e.Out); err == nil && (info.IsDir() || info.Mode()&^fs.ModeSymlink&fs.ModeType != 0) || os.IsPathSeparator(e.Out[len(e.Out)-1]) {
		return fmt.Errorf("%s is not a plain file; --as %s writes one file, so give it a name", e.Out, e.Format)
	} else if err == nil && !e.Force {
		if !info.Mode().IsRegular() || !deck.Sealed(e.Out, deck.Format(e.Format)) {
			return outdir.NotOurs(e.Out)
		}
	}
	var data pieces
	err := deck.Seal(&data, deck.Format(e.Format), func(w io.Writer) error {
		file, err := s.file(e.Format)
		_, _ = w.Write(slices.Concat(file...))
		return err
	})
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(e.Out), 0o777); err != nil {
		return err
	}
	dir, err := os.OpenRoot(filepath.Dir(e.Out))
	if err != nil {
		return err
	}
	defer dir.Close()
	return outdir.Replace(dir, filepath.Base(e.Out), data...)
}

func (e Export) writeFolder(s show, log *Log) error {
	files, entries, write, overwrite := []outdir.File{}, []outdir.Entry{}, deck.Beamer, outdir.Nothing
	if e.Force {
		overwrite = outdir.Anything
	}
	if e.Format == "marp" {
		write = deck.Marp
	}
	d := s.stills()
	var theirs func(string) bool
	d.Pictures, theirs = deck.Share(os.DirFS(e.Out), deck.Format(e.Format))
	err := write(func(name string, data []byte) error {
		files = append(files, outdir.File{Path: name, Data: data})
		entries = append(entries, outdir.Entry{Path: name, Key: xxhash.Sum64(data)})
		return nil
	}, d)
	if err != nil {
		return err
	}
	folder, err := outdir.Open(e.Out, "export", log.waiting(e.Out))
	if err != nil {
		return err
	}
	defer folder.Close()
	if err := folder.Plan(entries, overwrite); err != nil {
		return err
	}
	if err := folder.Write(files...); err != nil {
		return err
	}
	outcome, err := folder.Finish(theirs)
	log.spared(outcome)
	return err
}
