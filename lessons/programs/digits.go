//go:build ignore

// Puts 1 to 9 in the boxes of ___+___=___. Prints each solution, then their number.
// Needs Go 1.22. Run: go run digits.go
package main

import "fmt"

var (
	boxes []int // the digits written so far
	used  [10]bool
	sums  int
)

// number is the first, second or third number, for i = 0, 1 or 2.
func number(i int) int { return 100*boxes[3*i] + 10*boxes[3*i+1] + boxes[3*i+2] }

func fill() {
	if len(boxes) == 9 {
		if number(0)+number(1) == number(2) {
			sums++
			fmt.Printf("%d+%d=%d\n", number(0), number(1), number(2))
		}
		return
	}
	for digit := 1; digit <= 9; digit++ {
		if !used[digit] {
			used[digit] = true
			boxes = append(boxes, digit)
			fill()
			used[digit] = false
			boxes = boxes[:len(boxes)-1]
		}
	}
}

func main() {
	fill()
	fmt.Println(sums)
}
