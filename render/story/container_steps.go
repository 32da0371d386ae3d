package story

import (
	"strings"

	"mazebook/render/board"
	"mazebook/solver"
)

// containerSteps puts letters through the searches' own stack or queue, and lists those that come out.
func containerSteps(container solver.Container) (steps []board.Operation, taken string) {
	const script = "AB-CD--" // a letter goes in, and a dash takes one out
	letter := func(cell solver.Cell) string { return string(rune('A' + cell.Col)) }
	program := func(s *solver.Search) solver.Path {
		var held interface {
			Push(solver.Cell)
			Pop() solver.Cell
		}
		if container == solver.WaitingQueue {
			held = s.Queue()
		} else {
			held = s.Stack()
		}
		for _, symbol := range script {
			if symbol == '-' {
				held.Pop()
			} else {
				held.Push(solver.Cell{Col: int(symbol - 'A')})
			}
		}
		return nil
	}
	job := solver.Job{Algorithm: &solver.Algorithm{Program: program, Container: container, Order: solver.Clockwise}, Maze: solver.OpenMaze(1, len(script))}
	var out []string
	for state := range job.Trace(solver.FirstSteps(len(script))) {
		step := board.Operation{Item: letter(state.Cell), Adds: state.Kind == solver.Push, After: board.Container{Shape: habits[container].shape, Size: len(state.Held)}}
		for place, spot := range state.Held {
			step.After.Entries = append(step.After.Entries, board.Entry{Place: place, Text: letter(spot.Cell()), Role: board.Waiting, Changed: spot.Cell() == state.Cell})
		}
		if steps = append(steps, step); !step.Adds {
			out = append(out, step.Item)
		}
	}
	return steps, strings.Join(out, ", ")
}
