package search

import "mazebook/solver"

// Digits is the puzzle □□□+□□□=□□□: the same mark, recurse and unmark, with no maze.
var Digits = solver.PuzzleJob{ID: "digits", Program: digits}

func digits(p *solver.Puzzle) {
	boxes, used, found := p.Boxes(), p.Used(), p.Found()
	number := boxes.Number
	var fill func()
	// listing: digits
	fill = func() {
		if boxes.Len() == 9 { // @found
			if number(0)+number(1) == number(2) { // @found
				found.Add(boxes) // @found
			}
			return
		}
		for digit := 1; digit <= 9; digit++ {
			if !used.Has(digit) {
				used.Add(digit)    // @push
				boxes.Push(digit)  // @push
				fill()             // @push @halt
				used.Remove(digit) // @pop
				boxes.Pop()        // @pop
			}
		}
	}
	boxes.Begin() // all empty // @start
	fill()        // @start @end
	// end listing
}
