package book

import (
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"mazebook/render/code"
	"mazebook/render/deck"
	"mazebook/render/film"
	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/layout"
	"mazebook/render/raster"
	"mazebook/render/scene"
	"mazebook/render/story"
)

// Export is steps of a run to write.
type Export struct {
	Format   deck.Format
	Out      string
	Steps    string // "all", "key" or like "3-9,14"
	Title    string // in place of the algorithm's and the maze's names
	View     story.ViewKind
	Language string
	Code     code.Language
	Theme    ink.Theme
	Force    bool
}

// MostInDeck bounds a deck, so that a slip on a large maze can't fill the disk.
const MostInDeck = 5000

// Write checks all that it was asked before it touches the disk, and holds one frame at a time.
func (e Export) Write(request Request, log *Log) error {
	to := destination{e.Out, e.Format, e.Force}
	if err := to.check(); err != nil {
		return err
	}
	languages, err := story.LoadLanguages(story.BuiltIn, []string{e.Language})
	if err != nil {
		return err
	}
	title := strings.Join(strings.Fields(e.Title), " ")
	if r, missing := font.MissingGlyph(title); missing && e.Format != deck.AsPPTX && e.Format != deck.AsSVG {
		return fmt.Errorf("our fonts can't draw the %q in --title; leave it out, or use --as pptx or svg", r)
	}
	run := story.NewRun(request.Maze, request.jobs(len(request.Algorithms) > 1)...)
	run.Named = title
	steps, err := chooseSteps(run, e.Steps)
	if err != nil {
		return err
	}
	for _, reason := range run.CutShort() {
		log.Note(reason.Error())
	}
	if err := writeSteps(to, run, steps, story.View{Kind: e.View, Language: languages[0], Code: e.Code, Theme: e.Theme}, log); err != nil {
		return err
	}
	log.Note(fmt.Sprintf("%s: %s of the run's %s steps", e.Out, story.Thousands(len(steps)), story.Thousands(run.Steps)))
	return nil
}

func writeSteps(to destination, run *story.Run, steps []int, view story.View, log *Log) error {
	l, painter := view.Language, &raster.Painter{}
	d := deck.Deck{Title: run.FullTitle(l), Lang: l.Code, Credit: l.Credit(), Theme: view.Theme, Slides: deck.Frames(run, steps, view)}
	switch to.format {
	case deck.AsGIF:
		return to.writeFile(func(w io.Writer) error { return film.GIF(w, run, steps, view) })
	case deck.AsPDF:
		return to.writeFile(func(w io.Writer) error { return deck.PDF(w, d, painter) })
	case deck.AsSheet:
		if len(steps) > layout.MostOnSheet {
			return fmt.Errorf("a sheet holds at most %d frames, not %d; choose them with --steps", layout.MostOnSheet, len(steps))
		}
		return to.writeFile(func(w io.Writer) error { return writeSheet(w, d, len(steps), painter) })
	case deck.AsPNG, deck.AsSVG:
		return writeStills(to, deck.Stills(d, to.format, painter), len(steps), log)
	}
	return to.writeDeck(d, log)
}

// writeStills writes one file if --out has the format's ending, and otherwise a folder.
func writeStills(to destination, stills iter.Seq[deck.File], count int, log *Log) error {
	if to.extension() != extensions[to.format] {
		return to.writeFolder(func(string) iter.Seq[deck.File] { return stills }, log)
	}
	if count > 1 {
		return fmt.Errorf("%s can hold one frame, not %d; choose it as in --steps 15, or leave the ending off --out for a folder", to.out, count)
	}
	return to.writeFile(func(w io.Writer) (err error) {
		for still := range stills {
			var data []byte
			if data, err = still.Make(); err == nil {
				_, err = w.Write(data)
			}
		}
		return err
	})
}

func writeSheet(w io.Writer, d deck.Deck, count int, painter *raster.Painter) error {
	var sheet *layout.Sheet
	var captions []string
	for slide := range d.Slides {
		frame := slide.Exhibit.(deck.Frame)
		if sheet == nil {
			sheet = layout.NewSheet(count, frame.Scene.Width)
		}
		sheet.Add(frame.Step, frame.Scene)
		captions = append(captions, fmt.Sprintf("%d. %s", frame.Step, slide.Notes))
	}
	_, err := w.Write(painter.PNG(sheet.Scene, d.Theme, scene.Metadata{Title: d.Title, Description: strings.Join(captions, "\n"), Copyright: d.Credit}))
	return err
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
