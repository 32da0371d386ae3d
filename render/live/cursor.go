package live

import (
	"iter"
	"slices"

	"mazebook/render/story"
)

const (
	// stretch is how many steps one search serves, going forward, before it is made again.
	stretch = 4096
	// A cursor keeps up to keptTicks for stepping back, and fewer if they have more than keptCells in all.
	keptTicks, keptCells = 64, 8 << 20
)

// cursor holds a search still between requests, so that the next step of a long run costs one step.
type cursor struct {
	run   *story.Run
	cells int // in one tick

	next     func() (story.Tick, bool)
	stop     func()
	recent   []story.Tick // consecutive; the search stands at the last
	lastStep int          // that next can give
	searches int          // made so far
}

// at returns the tick of a step of the run.
func (c *cursor) at(step int) story.Tick {
	room := min(keptTicks, max(2, keptCells/max(1, c.cells)))
	if len(c.recent) == 0 {
		c.open(step)
	} else if first, last := c.recent[0].Step, c.recent[len(c.recent)-1].Step; step > min(c.lastStep, last+room) || step < first-room {
		c.open(step)
	} else if step < first {
		c.open(max(1, step-room+1)) // whoever steps back once will do so again
	}
	for len(c.recent) == 0 || c.recent[len(c.recent)-1].Step < step {
		tick, _ := c.next()
		c.recent = append(slices.Delete(c.recent, 0, max(0, len(c.recent)+1-room)), tick)
	}
	return c.recent[step-c.recent[0].Step]
}

func (c *cursor) open(from int) {
	c.close()
	c.lastStep = min(from+stretch-1, c.run.Steps)
	steps := make([]int, c.lastStep-from+1)
	for i := range steps {
		steps[i] = from + i
	}
	c.next, c.stop = iter.Pull(c.run.Ticks(steps))
	c.searches++
}

func (c *cursor) close() {
	if c.stop != nil {
		c.stop()
	}
	c.recent = nil
}
