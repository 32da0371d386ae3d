package page

import (
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"mazebook/render/board"
	"mazebook/render/deck"
	"mazebook/render/story"
)

// showing is what one section does with one run. Its steps come once each, and in order.
type showing struct {
	run     *story.Run
	cited   []int       // the steps that the prose takes a value from, and that have no {{frame}}
	framed  []int       // those that have a {{frame}} still to come
	owed    []int       // those that a player has chosen, but that lie beyond such a frame
	reached int         // the latest to have been shown
	slides  map[int]int // by step
}

// plan finds the runs that a section shows, by the names that the author gives them.
func (t *lecturer) plan(blocks []ast.Node) {
	t.runs, t.named = map[*story.Run]*showing{}, map[string]*showing{}
	for _, n := range shownIn[*blockDirective](t, blocks) {
		switch e := n.element.(type) {
		case player:
			t.named[n.call.args[0]] = t.showing(e.Run)
		case choice:
			t.named[n.call.args[0]+"/compare"] = t.showing(e.Players[0].Run)
		case lazy:
			if e.run != nil {
				s := t.showing(e.run)
				t.named[n.call.args[0]], s.framed = s, append(s.framed, e.step)
			}
		}
	}
	for _, n := range shownIn[*inlineDirective](t, blocks) {
		if s, step := t.citation(n); s != nil && !slices.Contains(s.framed, step) {
			s.cited = append(s.cited, step)
		}
	}
}

// shownIn lists the nodes of one type that the lecture meets in these blocks.
func shownIn[T ast.Node](t *lecturer, blocks []ast.Node) (found []T) {
	for _, block := range blocks {
		if n, ok := block.(T); ok {
			found = append(found, n)
		}
		found = append(found, shownIn[T](t, t.blocks(block, t.code))...)
	}
	return found
}

func (t *lecturer) showing(run *story.Run) *showing {
	if t.runs[run] == nil {
		t.runs[run] = &showing{run: run, slides: map[int]int{}}
	}
	return t.runs[run]
}

// citedStep names the run and step that a value such as ring/bfs@goal.cell comes from. Other values have no step.
func (n *inlineDirective) citedStep() (run, step string) {
	if n.call.name != "=" || len(n.call.args) != 1 {
		return "", ""
	}
	return story.CutStep(strings.TrimSuffix(n.call.args[0], path.Ext(n.call.args[0])))
}

// citation is the step that a value cites, if the section shows that run.
func (t *lecturer) citation(n *inlineDirective) (*showing, int) {
	reference, name := n.citedStep()
	if s := t.named[reference]; s != nil && name != "" {
		step, err := s.run.Step(name)
		t.errs = append(t.errs, err)
		return s, step
	}
	return nil, 0
}

// slideCited is the slide of the first step that a paragraph cites, if it has been made.
func (t *lecturer) slideCited(paragraph ast.Node) *deck.Slide {
	for _, n := range descendants[*inlineDirective](paragraph) {
		if s, step := t.citation(n); s != nil {
			if i, made := s.slides[step]; made && i < len(t.slides) {
				return &t.slides[i]
			}
		}
	}
	return nil
}

// play shows the steps that the prose cites, with all the key steps of the main run, or a few of any other.
func (t *lecturer) play(run *story.Run) {
	s, keys := t.showing(run), run.Keys
	if run != t.mainRun {
		keys = t.fewKeys(s)
	}
	s.owed = slices.Compact(slices.Sorted(slices.Values(slices.Concat(keys, s.cited))))
	t.playOn(s)
}

// playOn shows the steps owed, as far as the author's next frame. A point that waits goes beside the first of
// them if the prose cites it, and else introduces the run.
func (t *lecturer) playOn(s *showing) {
	steps := slices.DeleteFunc(slices.Clone(s.owed), func(step int) bool {
		return step <= s.reached || len(s.framed) > 0 && step >= s.framed[0]
	})
	if len(steps) > 0 && slices.Contains(s.cited, steps[0]) {
		t.frame(s, steps[0])
		steps = steps[1:]
	}
	t.frames(s, steps)
}

// fewKeys adds to the cited steps: the last, a wrong program's first fault, and the most telling keys,
// those first whose idea the lecture has yet to show. Under a point, the run opens at the step that is cited.
func (t *lecturer) fewKeys(s *showing) []int {
	const fewAlone, fewSideBySide = 4, 2
	ranked := s.run.RankedKeys()
	if !s.run.Alone() {
		return ranked[:min(len(ranked), fewSideBySide)]
	}
	steps, candidates := append(slices.Clone(s.cited), s.run.Steps), slices.Concat(s.run.Keys, s.cited)
	from := s.reached
	if t.next.Text != nil && s.cited != nil {
		from = slices.Min(s.cited)
	}
	if s.run.Faulty() {
		candidates = append(candidates, s.run.Shown...)
	}
	ideas, faulted := map[int]string{}, false
	for tick := range s.run.Ticks(slices.Compact(slices.Sorted(slices.Values(candidates)))) {
		if ideas[tick.Step] = t.idea(tick); !faulted && tick.Step >= from && tick.Boards[0].Fault.Keys != nil {
			steps, faulted = append(steps, tick.Step), true
		}
	}
	steps = slices.Compact(slices.Sorted(slices.Values(steps)))
	for _, again := range []bool{false, true} {
		for _, key := range ranked {
			repeats := slices.ContainsFunc(steps, func(step int) bool { return ideas[step] == ideas[key] })
			if len(steps) < fewAlone && key > from && !repeats && t.taught[ideas[key]] == again {
				steps = append(steps, key)
			}
		}
	}
	return steps
}

// idea is what a step's caption says, but for its cells and numbers.
func (t *lecturer) idea(tick story.Tick) string {
	b := tick.Boards[0]
	caption := b.Caption
	if b.Wrong {
		caption = b.Action
	}
	return t.L.Tell(board.Phrase{Keys: caption.Keys}) + t.L.Tell(board.Phrase{Keys: b.Fault.Keys})
}

// steps has a slide added for each step, and notes that the lecture has come so far.
func (t *lecturer) steps(s *showing, steps []int, view story.View, add func(deck.Slide)) {
	for tick := range s.run.Ticks(steps) {
		add(deck.FrameSlide(s.run, tick, view))
		s.reached, s.slides[tick.Step] = tick.Step, len(t.slides)-1
		if s.run.Alone() {
			t.taught[t.idea(tick)] = true
		}
	}
}

// frames gives each step a whole slide. Text that waits comes first, beside the maze.
func (t *lecturer) frames(s *showing, steps []int) {
	if len(steps) == 0 {
		return
	}
	if t.next.Text != nil && !s.run.Maze.IsPuzzle() {
		t.maze(s.run.Maze)
	}
	t.flush()
	t.steps(s, steps, story.View{Kind: story.Slide, Language: t.L, Code: t.code}, func(slide deck.Slide) {
		t.next.Notes = strings.TrimSpace(t.next.Notes + "\n" + slide.Notes)
		t.add(slide.Title, slide.Exhibit, "")
	})
}

// frame puts a step beside the point that it makes, if there is one, with its caption as the key.
func (t *lecturer) frame(s *showing, step int) {
	if t.next.Text == nil || !s.run.Alone() {
		t.frames(s, []int{step})
		return
	}
	t.steps(s, []int{step}, story.View{Kind: story.Figure, Language: t.L}, func(slide deck.Slide) {
		t.next.Key = slide.Notes
		t.show(slide.Exhibit.(deck.Frame).Picture, slide.Title)
	})
}

// ownFrame shows the author's {{frame}}, and then the steps that were waiting for it.
func (t *lecturer) ownFrame(run *story.Run, step int) {
	s := t.showing(run)
	t.frame(s, step)
	s.framed = s.framed[1:]
	t.playOn(s)
}

// compare plays the first of its mazes. The others wait until the lesson turns to them.
func (t *lecturer) compare(n *blockDirective, c choice) {
	t.play(c.Players[0].Run)
	all := shownIn[*blockDirective](t, t.blocks(t.document, t.code))
	later := all[slices.Index(all, n)+1:]
	for i, p := range c.Players[1:] {
		maze := n.call.args[1+i]
		if at := slices.IndexFunc(later, func(d *blockDirective) bool {
			return d.element != nil && len(d.call.args) > 0 && mazeNamed(d.call.args[0]) == maze
		}); at >= 0 {
			t.endings[later[at]] = append(t.endings[later[at]], p.Run)
		} else {
			t.endings[nil] = append(t.endings[nil], p.Run)
		}
	}
}

// showEndings shows the last steps that have waited for a directive, or with nil for the end of the section.
func (t *lecturer) showEndings(n *blockDirective) {
	waiting := t.next.Text // for the directive's own slide
	t.next.Text = nil
	for _, run := range t.endings[n] {
		t.frames(t.showing(run), []int{run.Steps})
	}
	t.next.Text = waiting
	delete(t.endings, n)
}
