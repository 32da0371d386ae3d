// Package generate makes seeded mazes.
//
// People hand out seeds, so a seed must give the same maze on every system and in every
// release. The tests pin the output: a new way to make mazes needs a new Kind.
package generate

import (
	"errors"
	"fmt"
	"slices"

	"mazebook/solver"
)

// Kind is a way to lay out walls.
type Kind uint8

// The kinds.
const (
	Tree    Kind = iota // corridors with one route between any two cells
	Loops               // a tree with some walls knocked through
	Scatter             // an open floor strewn with walls
)

// Kinds lists them all.
var Kinds = []Kind{Tree, Loops, Scatter}

func (k Kind) String() string { return [...]string{"tree", "loops", "scatter"}[k] }

// MarshalText writes the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name.
func (k *Kind) UnmarshalText(text []byte) error {
	i := slices.IndexFunc(Kinds, func(kind Kind) bool { return kind.String() == string(text) })
	if i < 0 {
		return fmt.Errorf("no kind of maze is called %q; there are tree, loops and scatter", text)
	}
	*k = Kinds[i]
	return nil
}

// Maze makes a maze that has a path from the top left to the bottom right.
// A single row or column has no room for walls or loops, whatever its kind.
func Maze(kind Kind, rows, cols int, seed uint64) (*solver.Maze, error) {
	if min(rows, cols) < 1 || max(rows, cols) > solver.MaxSide {
		return nil, fmt.Errorf("a maze has 1 to %d rows and columns, not %d×%d", solver.MaxSide, rows, cols)
	}
	if rows*cols == 1 {
		return nil, errors.New("a 1×1 maze has no room for both a start and a goal")
	}
	m, dice := solver.OpenMaze(rows, cols), NewDice(seed)
	switch kind {
	case Tree:
		growTree(m, dice)
	case Loops:
		growTree(m, dice)
		knockThrough(m, dice, 1+len(m.Walls)/25)
	case Scatter:
		scatter(m, dice)
	default:
		return nil, fmt.Errorf("no kind of maze has the number %d", uint8(kind))
	}
	return m, nil
}

// AddCosts makes about two cells in five cost 2 to 9. The rest, and both ends, cost 1.
func AddCosts(m *solver.Maze, seed uint64) {
	dice := NewDice(^seed) // so that the costs do not echo the walls of the same seed
	m.Costs = make([]uint8, len(m.Walls))
	for i, wall := range m.Walls {
		m.Costs[i] = 1
		if cell := m.CellAt(i); dice.Below(5) < 2 && !wall && cell != m.Start && cell != m.Goal {
			m.Costs[i] = uint8(2 + dice.Below(8))
		}
	}
}
