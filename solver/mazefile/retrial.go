package mazefile

import (
	"slices"

	"mazebook/solver"
)

// retrial reads a file again with guessed flags, so that only flags that work are proposed.
type retrial struct {
	name, text string
	left       int // readings, so that a large file's refusal stays quick
}

// outcome is a guess that was accepted. The zero value is one that was not.
type outcome struct {
	Proposal
	accepted, hasPath bool
	further           int // guesses that it needed
}

func (o outcome) proposal() *Proposal {
	if !o.accepted {
		return nil
	}
	return &o.Proposal
}

func (f *file) retrial() *retrial { return &retrial{f.name, f.text, 16} }

// try adds a guess to the flags. If that brings another refusal, it adds that one's best guess too.
func (r *retrial) try(opt Options, guess Proposal) outcome {
	flags := opt.With(guess.Flags)
	if r.left--; r.left < 0 || flags == opt || flags.check() != nil {
		return outcome{}
	}
	maze, refusal := (&file{name: r.name, text: r.text, opt: flags}).read()
	if refusal == nil {
		_, found := nearest(maze, func(cell solver.Cell) bool { return cell == maze.Goal })
		walled := maze.Fences != nil || maze.Costs != nil || slices.Contains(maze.Walls, true) // or a path is no evidence
		return outcome{Proposal{guess.If, flags}, true, found && walled && maze.Start != maze.Goal, 0}
	}
	further := r.best(flags, refusal.guesses)
	further.If = guess.If + ", and " + further.If
	further.further++
	return further
}

// best is the first guess that has a path and needs fewest others, or else the first that is accepted.
func (r *retrial) best(opt Options, guesses []Proposal) (best outcome) {
	for _, guess := range guesses {
		if result := r.try(opt, guess); !best.accepted || result.hasPath && (!best.hasPath || result.further < best.further) {
			best = result
		}
		if best.hasPath && best.further == 0 {
			break
		}
	}
	return best
}

func (r *retrial) withPaths(opt Options, guesses []Proposal) (proposals []Proposal) {
	for _, guess := range guesses {
		if result := r.try(opt, guess); result.hasPath {
			proposals = append(proposals, result.Proposal)
		}
	}
	return proposals
}

// nearest finds the wanted cell that is fewest moves from the start.
func nearest(maze *solver.Maze, wanted func(solver.Cell) bool) (solver.Cell, bool) {
	seen, moves := make([]bool, len(maze.Walls)), maze.Moves(solver.Clockwise)
	for wave, next := []solver.Cell{maze.Start}, []solver.Cell(nil); len(wave) > 0; wave, next = next, wave[:0] {
		for _, cell := range wave {
			if wanted(cell) {
				return cell, true
			}
			for _, dir := range moves {
				if to := cell.Move(dir); maze.Open(to) && !seen[maze.Index(to)] && !maze.Fenced(cell, to) {
					seen[maze.Index(to)], next = true, append(next, to)
				}
			}
		}
	}
	return solver.Cell{}, false
}
