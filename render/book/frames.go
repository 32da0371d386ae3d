package book

import (
	"slices"

	"mazebook/render/book/outdir"
	"mazebook/render/ink"
	"mazebook/render/page"
	"mazebook/render/scene"
	"mazebook/render/story"
	"mazebook/render/svg"
)

// series is the files of one run in one folder.
type series struct {
	view   story.View
	steps  []int
	path   func(step int) string
	encode func(*scene.Scene, ink.Theme, scene.Metadata) ([]byte, error)
}

func (p *press) seriesOf(run *story.Run) (all []series) {
	views := p.site.Views()
	for _, view := range views {
		name := view.Name()
		all = append(all, series{view, p.site.Stored(run, view), func(step int) string { return run.FramePath(name, step) }, p.png})
	}
	return append(all, series{
		views[0], p.site.Previews(run), func(step int) string { return page.PreviewPath(run, step) },
		func(s *scene.Scene, theme ink.Theme, meta scene.Metadata) ([]byte, error) {
			return svg.Encode(s, theme, meta), nil
		},
	})
}

// listFrames lists every frame. Its path says which step and view it is, so its key need not.
func (p *press) listFrames() {
	for _, run := range p.site.Runs {
		for _, s := range p.seriesOf(run) {
			key := run.Key().And(s.view.Language.SlideKey)
			for _, step := range s.steps {
				p.entries = append(p.entries, outdir.Entry{Path: s.path(step), Key: uint64(key)})
			}
			p.frames += len(s.steps)
		}
	}
}

// fewestPerTask keeps neighbouring frames together, since they share most of their bands.
const fewestPerTask = 48

// frameTasks cuts each run's wanted steps into stretches, the longest first, so that the cores finish together.
func (p *press) frameTasks(o order) (tasks []func() error) {
	type stretch struct {
		run    *story.Run
		series []series
		steps  []int
	}
	var stretches []stretch
	for _, run := range p.site.Runs {
		all, wanted := p.seriesOf(run), []int(nil)
		for i, s := range all {
			all[i].steps = slices.DeleteFunc(slices.Clone(s.steps), func(step int) bool { return !o.wanted(s.path(step)) })
			wanted = append(wanted, all[i].steps...)
		}
		slices.Sort(wanted)
		wanted = slices.Compact(wanted)
		for steps := range slices.Chunk(wanted, max(fewestPerTask, len(wanted)/p.workers()+1)) {
			stretches = append(stretches, stretch{run, all, steps})
		}
	}
	work := func(s stretch) int { return len(s.steps) * len(s.run.Tracks) }
	slices.SortStableFunc(stretches, func(a, b stretch) int { return work(b) - work(a) })
	for _, s := range stretches {
		tasks = append(tasks, func() error { return p.drawFrames(s.run, s.series, s.steps, o) })
	}
	return tasks
}

func (p *press) drawFrames(run *story.Run, all []series, steps []int, o order) error {
	for tick := range run.Ticks(steps) {
		run.Remember(tick, p.site.Languages)
		for _, s := range all {
			if _, wanted := slices.BinarySearch(s.steps, tick.Step); !wanted {
				continue
			}
			data, err := s.encode(run.Scene(tick, s.view), s.view.Theme, run.Metadata(s.view.Language, tick))
			if err == nil {
				err = o.put(outdir.File{Path: s.path(tick.Step), Data: data})
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}
