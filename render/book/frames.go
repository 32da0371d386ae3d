package book

import (
	"runtime"
	"slices"

	"mazebook/render/book/outdir"
	"mazebook/render/story"
)

// frameEntries lists every frame. Its path says which step and view it is, so its key need not.
func (p *publisher) frameEntries() (entries []outdir.Entry) {
	for _, run := range p.site.Runs {
		for _, view := range p.site.Views() {
			key, name := run.Key().And(view.Language.SlideKey), view.Name()
			for _, step := range run.Shown {
				entries = append(entries, outdir.Entry{Path: run.FramePath(name, step), Key: uint64(key)})
			}
		}
	}
	return entries
}

// fewestPerTask keeps neighbouring frames together, since they share most of their bands.
const fewestPerTask = 48

// frameTasks cuts each run's stale steps into stretches, the longest first, so that the cores finish together.
func (p *publisher) frameTasks() (tasks []func() error) {
	type stretch struct {
		run   *story.Run
		steps []int
	}
	var stretches []stretch
	views := p.site.Views()
	for _, run := range p.site.Runs {
		stale := slices.DeleteFunc(slices.Clone(run.Shown), func(step int) bool {
			return !slices.ContainsFunc(views, func(view story.View) bool { return p.folder.Stale(run.FramePath(view.Name(), step)) })
		})
		for steps := range slices.Chunk(stale, max(fewestPerTask, len(stale)/runtime.GOMAXPROCS(0)+1)) {
			stretches = append(stretches, stretch{run, steps})
		}
	}
	work := func(s stretch) int { return len(s.steps) * len(s.run.Searches) }
	slices.SortStableFunc(stretches, func(a, b stretch) int { return work(b) - work(a) })
	for _, s := range stretches {
		tasks = append(tasks, func() error { return p.drawFrames(s.run, s.steps, views) })
	}
	return tasks
}

func (p *publisher) drawFrames(run *story.Run, steps []int, views []story.View) error {
	for tick := range run.Ticks(steps) {
		run.Remember(tick, p.site.Languages)
		for _, view := range views {
			path := run.FramePath(view.Name(), tick.Step)
			if !p.folder.Stale(path) {
				continue
			}
			if err := p.write(path, p.painter.PNG(run.Scene(tick, view), view.Theme, run.Metadata(view.Language, tick))); err != nil {
				return err
			}
		}
	}
	return nil
}
