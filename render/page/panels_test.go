package page

import (
	"testing"

	"mazebook/render/story"
)

// A phone gives each panel of a player its whole width.
func TestPanelsHoldTheirMazesAndAreLegibleOnAPhone(t *testing.T) {
	const phoneWidth = 360
	library := story.NewLibrary(story.BuiltIn)
	for _, reference := range []string{"ring/bfs", "ring/backtrack", "marsh/a-star", "ring/bfs+mark-late", "ring/compare"} {
		run, err := library.Run(reference)
		if err != nil {
			t.Fatal(err)
		}
		s := shapeOf(run)
		for i, panel := range s.Panels {
			if grid := s.Grids[i]; grid.X < panel.X || grid.Y < panel.Y || grid.X+grid.Width > panel.X+panel.Width || grid.Y+grid.Height > panel.Y+panel.Height {
				t.Errorf("%s: the panel %v cuts its maze %v", reference, panel, grid)
			}
		}
		for tick := range run.Ticks(run.Keys) {
			if needed := legibleWidth(run.Scene(tick, story.View{})) * s.Panels[0].Width / s.Width; needed > phoneWidth || needed == 0 {
				t.Errorf("%s needs %d px at step %d", reference, needed, tick.Step)
			}
		}
	}
}
