package story

import (
	"slices"
	"strconv"

	"mazebook/render/board"
	"mazebook/solver"
)

var (
	puzzleVoice  = voice{PuzzleName, habits[solver.CallStack].voice, "any"}
	puzzleLegend = []board.Role{board.Current, board.Waiting, board.Undone, board.Refused, board.Answer}
)

// puzzlePresenter reads a state of the digits puzzle as a board.
type puzzlePresenter struct{ *solver.PuzzleState }

func presentPuzzle(state *solver.PuzzleState) *board.Board {
	p := puzzlePresenter{state}
	b := &board.Board{
		Name: PuzzleName, Over: p.Kind == solver.End, Sum: p.sum(), Container: p.calls(), Anchor: p.Anchor,
		Found: &board.Found{Label: puzzleVoice.phrase("label", "found"), Count: p.Paths, Sums: p.Sums, IsNew: p.Kind == solver.PathFound},
	}
	b.Caption = board.Phrase{Keys: puzzleVoice.keys("step", p.meaning()), Args: p.arguments()}
	b.Action = board.Phrase{Keys: puzzleVoice.keys("action", actionName(p.Kind, p.Ending, p.Paths)), Args: b.Caption.Args}
	b.Counts = countsPhrase(p.Counts, b.Container.Size)
	if p.Anchor == solver.AtStart {
		b.Action = puzzleVoice.phrase("action", "start")
	}
	if len(p.Skipped) > 0 {
		b.Aside = board.Phrase{Keys: puzzleVoice.keys("refusal", "list"), Lists: lists{}}
		for _, digit := range p.Skipped {
			b.Aside.Lists["list"] = append(b.Aside.Lists["list"], phrase("refusal.digit", Args{"digit": strconv.Itoa(digit)}))
		}
	}
	return b
}

// role is the state of the call that has filled so many boxes, and of the digit that it was called for.
func (p puzzlePresenter) role(filled int) board.Role {
	switch {
	case p.Kind == solver.PathFound:
		return board.Answer
	case filled == len(p.Boxes):
		return board.Current
	}
	return board.Waiting
}

func (p puzzlePresenter) sum() *board.Sum {
	sum := &board.Sum{Boxes: make([]board.Slot, solver.BoxCount)}
	for digit := 1; digit <= solver.BoxCount; digit++ {
		slot := board.Slot{Digit: digit, Refused: slices.Contains(p.Skipped, digit)}
		if box := slices.Index(p.Boxes, digit); box >= 0 {
			slot.Role = p.role(box + 1)
			sum.Boxes[box] = board.Slot{Digit: digit, Role: slot.Role, Changed: p.Kind == solver.Push && digit == p.Digit}
		} else if p.Kind == solver.Pop && digit == p.Digit {
			slot.Role = board.Undone
			sum.Boxes[len(p.Boxes)] = board.Slot{Digit: digit, Role: slot.Role}
		}
		sum.Digits = append(sum.Digits, slot)
	}
	return sum
}

// calls labels each call with the digit that it will try next.
func (p puzzlePresenter) calls() board.Container {
	c := board.Container{Shape: board.Stack, Name: "fill()", Label: puzzleVoice.phrase("label", "container")}
	if p.Kind == solver.End && p.Ending == solver.Finished {
		return c
	}
	tried := append(slices.Clone(p.Boxes), 0)
	if p.Kind == solver.Pop {
		tried[len(p.Boxes)], c.Leaving = p.Digit, &board.Entry{Text: "fill", Role: board.Undone}
	}
	for box, digit := range tried {
		entry := board.Entry{Place: box, Text: "fill →" + strconv.Itoa(digit+1), Role: p.role(box), Changed: p.Kind == solver.Push && box == len(p.Boxes)}
		if box == solver.BoxCount || digit == solver.BoxCount {
			entry.Text = "fill  –"
		}
		c.Entries, c.Size = append(c.Entries, entry), box+1
	}
	return c
}

func (p puzzlePresenter) meaning() string {
	sum := solver.SumOf(p.Boxes)
	switch {
	case p.Anchor == solver.AtStart:
		return "start"
	case p.Kind != solver.Push || len(p.Boxes) < solver.BoxCount:
		return actionName(p.Kind, p.Ending, p.Paths)
	case sum[0]+sum[1] == sum[2]:
		return "push-right"
	}
	return "push-wrong"
}

func (p puzzlePresenter) arguments() Args {
	box, sum := len(p.Boxes), solver.SumOf(p.Boxes)
	if p.Kind == solver.Pop {
		box++
	}
	return Args{
		"digit": strconv.Itoa(p.Digit), "box": strconv.Itoa(box), "visits": Thousands(p.Visits), "paths": Thousands(p.Paths),
		"a": strconv.Itoa(sum[0]), "b": strconv.Itoa(sum[1]), "c": strconv.Itoa(sum[2]),
	}
}
