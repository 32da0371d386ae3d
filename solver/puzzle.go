package solver

import (
	"cmp"
	"iter"
	"slices"
)

// BoxCount is the number of boxes in □□□+□□□=□□□, and of the digits that go in them.
const BoxCount = 9

// Sum is the puzzle's three numbers.
type Sum [3]int

// SumOf reads the numbers off full boxes.
func SumOf(boxes []int) (sum Sum) {
	for i, digit := range boxes {
		sum[i/3] = sum[i/3]*10 + digit
	}
	return sum
}

// PuzzleJob is a program for the digits puzzle.
type PuzzleJob struct {
	ID      string // also the name of its listing
	Program func(*Puzzle)
	Budget  int // calls; zero means DefaultBudget
}

// PuzzleResult is what the program found. Its Visits are calls, and its Paths are solutions.
type PuzzleResult struct {
	Tally
	Sums []Sum
}

// PuzzleState is a step of the puzzle, and the boxes just after it.
type PuzzleState struct {
	Number  int
	Kind    Kind
	Anchor  Anchor
	Digit   int   // written or taken back; 0 in other steps
	Skipped []int // the digits found to be in use since the step before
	Ending  Ending
	Counts
	Boxes []int // as many as are filled
	Sums  []Sum // the solutions so far
}

// Puzzle hands a program its boxes and marks, and records what it does to them.
type Puzzle struct {
	recorder
	budget  int
	boxes   []int
	used    [BoxCount + 1]bool
	skipped []int
	sums    []Sum
	yield   func(*PuzzleState) bool
}

// Run solves the puzzle.
func (j PuzzleJob) Run() *PuzzleResult {
	p := &Puzzle{}
	j.play(p)
	return &PuzzleResult{p.Tally, p.sums}
}

// Trace solves it again and yields the state after each wanted step. The steps must ascend.
func (j PuzzleJob) Trace(wanted iter.Seq[int]) iter.Seq[*PuzzleState] {
	return func(yield func(*PuzzleState) bool) {
		p := &Puzzle{yield: yield}
		defer p.want(wanted)()
		j.play(p)
	}
}

func (j PuzzleJob) play(p *Puzzle) {
	p.budget = cmp.Or(j.Budget, DefaultBudget)
	p.play(func() { j.Program(p) }, func() { p.step(End, 0) }, false)
}

func (p *Puzzle) step(kind Kind, digit int) {
	if p.count(kind); p.Steps != p.wanted {
		return
	}
	state := &PuzzleState{p.Steps, kind, p.anchor(), digit, p.skipped, p.Ending, p.Counts, slices.Clone(p.boxes), p.sums}
	if kind == End {
		state.Skipped = nil
	}
	p.skipped = nil
	if p.advance(); !p.yield(state) || p.wanted == never {
		panic(abandoned)
	}
}

func (p *Puzzle) call(digit int) {
	p.Visits++
	p.Pushes++
	if p.last == Pop {
		p.notice(retry)
	}
	if digit > 0 && len(p.boxes) < BoxCount {
		p.notice(fork)
	}
	if len(p.boxes) >= p.Peak {
		p.Peak = len(p.boxes) + 1
		p.noticeAgain(peak)
	}
	p.step(Push, digit)
}

// Boxes is the stack of digits written so far. Its pushes and pops are steps.
type Boxes struct{ p *Puzzle }

// Boxes returns the boxes, all empty.
func (p *Puzzle) Boxes() Boxes { return Boxes{p} }

// Begin is the step of the first call, which has written nothing.
func (b Boxes) Begin() { b.p.call(0) }

// Len is the number of boxes filled.
func (b Boxes) Len() int { return len(b.p.boxes) }

// Push writes a digit in the next box.
func (b Boxes) Push(digit int) {
	b.p.allowCall(b.p.budget, b.Len())
	b.p.boxes = append(b.p.boxes, digit)
	b.p.call(digit)
}

// Pop empties the last box filled.
func (b Boxes) Pop() {
	p, digit := b.p, b.p.boxes[b.Len()-1]
	if p.boxes = p.boxes[:b.Len()-1]; p.last == Push {
		p.notice(deadEnd)
	}
	p.notice(undo)
	p.step(Pop, digit)
}

// Number reads the first, second or third number, counted from 0.
func (b Boxes) Number(i int) int {
	three := b.p.boxes[3*i:]
	return three[0]*100 + three[1]*10 + three[2]
}

// Used is the set of digits in use.
type Used struct{ p *Puzzle }

// Used returns the set, empty.
func (p *Puzzle) Used() Used { return Used{p} }

// Has reports whether the digit is in use, which is a reason to skip it.
func (u Used) Has(digit int) bool {
	if u.p.wanted == u.p.Steps+1 && u.p.used[digit] {
		u.p.skipped = append(u.p.skipped, digit)
	}
	return u.p.used[digit]
}

// Add marks the digit.
func (u Used) Add(digit int) { u.p.used[digit] = true }

// Remove unmarks the digit.
func (u Used) Remove(digit int) { u.p.used[digit] = false }

// Solutions collects the sums that are right. Each is a step.
type Solutions struct{ p *Puzzle }

// Found returns the collection, empty.
func (p *Puzzle) Found() Solutions { return Solutions{p} }

// Add notes the sum that the boxes hold now.
func (s Solutions) Add(boxes Boxes) {
	s.p.Paths++
	s.p.sums = append(s.p.sums, SumOf(boxes.p.boxes))
	s.p.notice(pathFound)
	s.p.step(PathFound, 0)
}
