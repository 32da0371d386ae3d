package solver

import (
	"fmt"
	"strings"
)

// Dir is a move. The zero value is no direction.
type Dir uint8

// The straight moves, clockwise, and then the diagonal that follows each of them.
const (
	Right Dir = iota + 1
	Down
	Left
	Up
	DownRight
	DownLeft
	UpLeft
	UpRight
)

var (
	dirNames = [...]string{"", "R", "D", "L", "U", "DR", "DL", "UL", "UR"}
	offsets  = [...]Cell{{}, {0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}
)

func (d Dir) String() string { return dirNames[d] }

// Arrow is the move as one character.
func (d Dir) Arrow() string {
	return [...]string{"", "→", "↓", "←", "↑", "↘", "↙", "↖", "↗"}[d]
}

// Diagonal reports whether the move changes both the row and the column.
func (d Dir) Diagonal() bool { return d > Up }

// Opposite is the move that undoes d.
func (d Dir) Opposite() Dir { return ((d - 1) ^ 2) + 1 }

// Move returns the cell one step away, which may be a wall or off the grid.
func (c Cell) Move(d Dir) Cell {
	return Cell{c.Row + offsets[d].Row, c.Col + offsets[d].Col}
}

// DirTo returns the move from c to other, straight or diagonal, or 0 if they do not touch.
// Maze.Allows says whether a maze has that move.
func (c Cell) DirTo(other Cell) Dir {
	for d := Right; d <= UpRight; d++ {
		if c.Move(d) == other {
			return d
		}
	}
	return 0
}

// Order is the order in which a search tries the straight moves. Maze.Moves adds the diagonals.
type Order [4]Dir

// Clockwise is RDLU, the order under which algorithms are compared.
var Clockwise = Order{Right, Down, Left, Up}

func (o Order) String() string { return o[0].String() + o[1].String() + o[2].String() + o[3].String() }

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
