package mazefile_test

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"testing"

	"mazebook/solver"
	"mazebook/solver/mazefile"
)

// mazeOfAnyKind may have costs, thin walls and diagonals, in any mixture, and one cell for both ends.
func mazeOfAnyKind(random *rand.Rand) *solver.Maze {
	sides := []int{1, 2, 2, 3, 4, 4, 6, 11}
	m := solver.OpenMaze(sides[random.IntN(len(sides))], sides[random.IntN(len(sides))])
	cells := len(m.Walls)
	m.Start, m.Goal, m.Diagonal = m.CellAt(random.IntN(cells)), m.CellAt(random.IntN(cells)), random.IntN(2) == 0
	if random.IntN(2) == 0 {
		m.Costs = bytes.Repeat([]byte{1}, cells)
	}
	if random.IntN(2) == 0 {
		m.Fences = make([]solver.Fence, cells)
	}
	density, dearest := random.IntN(5), 1+random.IntN(9)
	for i := range cells {
		cell := m.CellAt(i)
		m.Walls[i] = cell != m.Start && cell != m.Goal && random.IntN(4) < density
		if m.Costs != nil && !m.Walls[i] {
			m.Costs[i] += uint8(random.IntN(dearest))
		}
		if m.Fences != nil && cell.Col+1 < m.Cols && random.IntN(2) == 0 {
			m.Fences[i] |= solver.FenceRight
		}
		if m.Fences != nil && cell.Row+1 < m.Rows && random.IntN(2) == 0 {
			m.Fences[i] |= solver.FenceBelow
		}
	}
	return m
}

func TestWrittenMazesReadBackTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 4000 {
		want := mazeOfAnyKind(random)
		text, flags := mazefile.Write(want)
		got, account, err := mazefile.Load(bytes.NewReader(text), "m.txt", flags)
		if err != nil || !reflect.DeepEqual(got, want) || account.Assumed {
			t.Fatalf("%v\n%sread %+v (%v, %v), want %+v", flags, text, got, account, err, want)
		}
	}
}

func TestPlainMazeIsWrittenAsJudgesInput(t *testing.T) {
	maze := solver.OpenMaze(2, 3)
	maze.Walls[1] = true
	if text, flags := mazefile.Write(maze); string(text) != "2 3\n0 1 0\n0 0 0\n1 1 2 3\n" || flags != (mazefile.Options{}) {
		t.Errorf("wrote %q with %v", text, flags)
	}
}
