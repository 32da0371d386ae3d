package solver

// Boxes is the number of boxes in □□□+□□□=□□□.
const Boxes = 9

func digits(s *Search) Path {
	boxes, used, found := digitStack{s.Stack()}, digitMarks{s.Marks()}, digitsFound{s}
	number := boxes.number
	var fill func()
	// listing: digits
	fill = func() {
		if boxes.Len() == 9 {
			if number(0)+number(1) == number(2) {
				found.Add(boxes)
			}
			return
		}
		for digit := 1; digit <= 9; digit++ {
			if !used.Has(digit) {
				used.Add(digit)
				boxes.Push(digit)
				fill()
				used.Remove(digit)
				boxes.Pop()
			}
		}
	}
	boxes.Begin() // all empty
	fill()
	// end listing
	return nil
}

// DigitsJob is the puzzle. It is recorded as a search on one row of cells: digit d is
// the cell (0, d), and (0, 0) stands for the first call, which has placed nothing.
func DigitsJob() Job {
	row := OpenMaze(1, Boxes+1)
	row.Goal = Cell{-1, -1}
	return Job{Algorithm: Digits, Maze: row}
}

// Sum reads the puzzle's three numbers off a full path.
func Sum(path Path) (numbers [3]int) {
	for i, cell := range path[1:] {
		numbers[i/3] = numbers[i/3]*10 + cell.Col
	}
	return numbers
}

type digitStack struct{ *Stack }

func (b digitStack) Len() int       { return len(b.spots) - 1 }
func (b digitStack) Begin()         { b.s.changed(); b.push(Cell{}) }
func (b digitStack) Push(digit int) { b.s.changed(); b.push(Cell{0, digit}) }

func (b digitStack) number(i int) int {
	three := b.spots[1+3*i:]
	return int(three[0].col)*100 + int(three[1].col)*10 + int(three[2].col)
}

type digitMarks struct{ *Marks }

func (m digitMarks) Has(digit int) bool {
	if m.marked[digit] && m.s.watching {
		m.s.refused = append(m.s.refused, Refusal{Cell{0, digit}, Marked})
	}
	return m.marked[digit]
}

func (m digitMarks) Add(digit int)    { m.s.changed(); m.marked[digit] = true }
func (m digitMarks) Remove(digit int) { m.s.changed(); m.marked[digit] = false }

type digitsFound struct{ s *Search }

func (f digitsFound) Add(boxes digitStack) { f.s.changed(); f.s.foundPath(boxes.spots) }
