package solver

import (
	"fmt"
	"strings"
)

// Dir is one of the four moves. The zero value is no direction.
type Dir uint8

// The four moves, clockwise.
const (
	Right Dir = iota + 1
	Down
	Left
	Up
)

const dirLetters = " RDLU"

var offsets = [...]Cell{Right: {0, 1}, Down: {1, 0}, Left: {0, -1}, Up: {-1, 0}}

func (d Dir) String() string { return dirLetters[d : d+1] }

// Opposite is the move that undoes d.
func (d Dir) Opposite() Dir { return (d+1)%4 + 1 }

// Move returns the cell one step away, which may be a wall or off the grid.
func (c Cell) Move(d Dir) Cell {
	return Cell{c.Row + offsets[d].Row, c.Col + offsets[d].Col}
}

// DirTo returns the move from c to other, or 0 if they are not neighbours.
func (c Cell) DirTo(other Cell) Dir {
	for _, d := range Clockwise {
		if c.Move(d) == other {
			return d
		}
	}
	return 0
}

// Order is the order in which a search looks at a cell's neighbours.
type Order [4]Dir

// Clockwise is RDLU, the order under which algorithms are compared.
var Clockwise = Order{Right, Down, Left, Up}

func (o Order) String() string { return o[0].String() + o[1].String() + o[2].String() + o[3].String() }

// After returns the direction tried after d: the first if d is 0, and 0 after the last.
func (o Order) After(d Dir) Dir {
	previous := Dir(0)
	for _, next := range o {
		if previous == d {
			return next
		}
		previous = next
	}
	return 0
}

// ParseOrder reads an order such as "RDLU", in either case.
func ParseOrder(text string) (Order, error) {
	for _, order := range Orders() {
		if strings.EqualFold(text, order.String()) {
			return order, nil
		}
	}
	return Order{}, fmt.Errorf("the order %q must hold each of R, D, L and U once, like RDLU", text)
}

// Orders lists all 24 orders.
func Orders() []Order {
	var all []Order
	for _, a := range Clockwise {
		for _, b := range Clockwise {
			for _, c := range Clockwise {
				if a != b && a != c && b != c {
					all = append(all, Order{a, b, c, Right + Down + Left + Up - a - b - c})
				}
			}
		}
	}
	return all
}
