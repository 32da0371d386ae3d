package story

import (
	"iter"
	"slices"
	"sync"

	"mazebook/render/board"
	"mazebook/solver"
)

// Track is one search as a run shows it, whether of a maze or of the puzzle.
type Track struct {
	*solver.Tally
	Title    board.Phrase
	Listings []string // that its steps may run, its own first
	Wrong    bool

	voice  voice
	legend []board.Role
	boards func(steps []int) iter.Seq[*board.Board]
}

func (s Search) track() Track {
	listings := slices.Clone(s.Algorithm.Listings)
	if s.Exhaust {
		listings[0] += "-exhaust"
	}
	return Track{
		Tally: &s.Tally, Title: titleOf(s.Job), Listings: listings, Wrong: s.Algorithm.Wrong(),
		voice: voiceOf(s.Algorithm), legend: legend(s.Job),
		boards: func(steps []int) iter.Seq[*board.Board] {
			return func(yield func(*board.Board) bool) {
				for state := range s.Trace(slices.Values(steps)) {
					if !yield(Present(s.Job, state)) {
						return
					}
				}
			}
		},
	}
}

func puzzleTrack(job solver.PuzzleJob, result *solver.PuzzleResult) Track {
	// An excerpt's other steps come early. Only its last takes the whole search.
	last := sync.OnceValue(func() *solver.PuzzleState { return slices.Collect(job.Trace(slices.Values([]int{result.Steps})))[0] })
	return Track{
		Tally: &result.Tally, Title: phrase("title."+job.ID, nil), Listings: []string{job.ID}, voice: puzzleVoice, legend: puzzleLegend,
		boards: func(steps []int) iter.Seq[*board.Board] {
			return func(yield func(*board.Board) bool) {
				early, ends := slices.BinarySearch(steps, result.Steps)
				if early > 0 {
					for state := range job.Trace(slices.Values(steps[:early])) {
						if !yield(presentPuzzle(state)) {
							return
						}
					}
				}
				if ends {
					yield(presentPuzzle(last()))
				}
			}
		},
	}
}

func titleOf(job solver.Job) board.Phrase {
	title := phrase("title."+job.Algorithm.ID, nil)
	if job.Exhaust && !job.Algorithm.Wrong() {
		return board.Phrase{Keys: []string{"slide.exhaust"}, Lists: lists{"title": {title}}}
	}
	return title
}

// Tick is a run at one step: a board for each of its tracks.
type Tick struct {
	Step   int
	Boards []*board.Board
}

// Ticks searches again, and yields the given steps, which must ascend.
func (r *Run) Ticks(steps []int) iter.Seq[Tick] {
	return func(yield func(Tick) bool) {
		boards := make([]*board.Board, len(r.Tracks))
		advance := make([]func() *board.Board, len(r.Tracks))
		for i, track := range r.Tracks {
			own := make([]int, len(steps))
			for j, step := range steps {
				own[j] = min(step, track.Steps)
			}
			next, stop := iter.Pull(track.boards(slices.Compact(own)))
			defer stop()
			advance[i] = func() *board.Board {
				b, _ := next()
				if b.Over {
					stop() // frees the search's tables while the others go on
				}
				return b
			}
		}
		for _, step := range steps {
			for i, b := range boards {
				if b == nil || !b.Over {
					boards[i] = advance[i]()
				}
			}
			if step == r.parting {
				r.explainParting(boards)
			}
			if !yield(Tick{step, slices.Clone(boards)}) {
				return
			}
		}
	}
}

// At returns one tick.
func (r *Run) At(step int) Tick { return slices.Collect(r.Ticks([]int{step}))[0] }
