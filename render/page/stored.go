package page

import (
	"slices"
	"strings"

	"mazebook/render/story"
)

// PreviewPath is where a pack has a key frame's figure, as SVG, which zips to a fraction of the PNG.
func PreviewPath(run *story.Run, step int) string {
	return strings.TrimSuffix(run.FramePath("preview", step), "png") + "svg"
}

// addStep says that a page shows this frame on its own, so that even a pack stores it.
func (s *Site) addStep(run *story.Run, step int) {
	run.Include(step)
	s.addRun(run)
	if s.stills == nil {
		s.stills = map[*story.Run][]int{}
	}
	s.stills[run] = append(s.stills[run], step)
}

// Stored lists the steps that have a file in a view, in order. The engine draws the others.
func (s *Site) Stored(run *story.Run, view story.View) []int {
	switch {
	case !s.Packed:
		return run.Shown
	case view.Name() != s.Views()[0].Name():
		return nil
	}
	steps := append([]int{1}, s.stills[run]...)
	slices.Sort(steps)
	return slices.Compact(steps)
}

// HasFrame reports whether a step has a file in a view.
func (s *Site) HasFrame(run *story.Run, view story.View, step int) bool {
	_, found := slices.BinarySearch(s.Stored(run, view), step)
	return found
}

// Previews lists the key steps that have only a preview.
func (s *Site) Previews(run *story.Run) []int {
	figure := s.Views()[0]
	return slices.DeleteFunc(slices.Clone(run.Keys), func(step int) bool { return s.HasFrame(run, figure, step) })
}

// picturePath is the best file to show for a step without scripts. Every key step has one; for others it may be "".
func (s *Site) picturePath(run *story.Run, step int) string {
	switch figure := s.Views()[0]; {
	case s.HasFrame(run, figure, step):
		return run.FramePath(figure.Name(), step)
	case slices.Contains(run.Keys, step):
		return PreviewPath(run, step)
	}
	return ""
}
