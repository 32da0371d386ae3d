package mazefile

import (
	"fmt"
	"slices"

	"mazebook/solver"
)

// Write returns a file, and the flags with which it reads back as the same maze.
func Write(m *solver.Maze) (text []byte, flags Options) {
	flags = Options{Costs: m.Costs != nil, Diagonal: m.Diagonal}
	if m.Costs == nil && m.Fences == nil {
		return judgeInput(m), flags
	}
	symbols := Symbols(m)
	start, goal := m.Index(m.Start), m.Index(m.Goal)
	if start != goal && m.Cost(m.Start) == 1 && m.Cost(m.Goal) == 1 {
		symbols[start], symbols[goal] = 'S', 'G'
	} else { // a mark would hide the cost, or the other mark
		flags.Start, flags.Goal = At(m.Start), At(m.Goal)
	}
	if m.Fences != nil && slices.Contains(m.Walls, true) { // or it could pass for a ruled table
		flags.Wall = "#"
	}
	if m.Fences == nil { // with no header, a first row such as 2 2 could pass for one
		text = fmt.Appendf(nil, "%d %d\n", m.Rows, m.Cols)
	}
	return append(text, Sketch(m, symbols)...), flags
}

func judgeInput(m *solver.Maze) []byte {
	symbols := make([]byte, len(m.Walls))
	for i, wall := range m.Walls {
		if symbols[i] = '0'; wall {
			symbols[i] = '1'
		}
	}
	text := appendGrid(fmt.Appendf(nil, "%d %d\n", m.Rows, m.Cols), symbols, m.Cols)
	gap := " "
	if m.Cols == 4 {
		gap = "\n" // four numbers on a line could pass for a row
	}
	return fmt.Appendf(text, "%d %d%s%d %d\n", m.Start.Row+1, m.Start.Col+1, gap, m.Goal.Row+1, m.Goal.Col+1)
}

// Symbols gives each cell, row by row, the character that shows it: # for a wall, its cost, or a blank.
func Symbols(m *solver.Maze) []byte {
	symbols := make([]byte, len(m.Walls))
	for i, wall := range m.Walls {
		switch {
		case wall:
			symbols[i] = '#'
		case m.Costs != nil:
			symbols[i] = '0' + m.Costs[i]
		case m.Fences != nil:
			symbols[i] = ' '
		default:
			symbols[i] = '.'
		}
	}
	return symbols
}

// Sketch lays out one symbol for each cell, with the maze's thin walls between them if it has any.
func Sketch(m *solver.Maze, symbols []byte) (text []byte) {
	if m.Fences == nil {
		return appendGrid(nil, symbols, m.Cols)
	}
	for row := -1; row < m.Rows; row++ {
		for col := 0; col < m.Cols && row >= 0; col++ {
			side, i := byte(' '), row*m.Cols+col
			if col == 0 || m.Fences[i-1]&solver.FenceRight != 0 {
				side = '|'
			}
			text = append(text, side, ' ', symbols[i], ' ')
		}
		if row >= 0 {
			text = append(text, "|\n"...)
		}
		for col := range m.Cols {
			floor := "+   "
			if row < 0 || row == m.Rows-1 || m.Fences[row*m.Cols+col]&solver.FenceBelow != 0 {
				floor = "+---"
			}
			text = append(text, floor...)
		}
		text = append(text, "+\n"...)
	}
	return text
}

func appendGrid(text, symbols []byte, cols int) []byte {
	for i, symbol := range symbols {
		gap := byte(' ')
		if i%cols == cols-1 {
			gap = '\n'
		}
		text = append(text, symbol, gap)
	}
	return text
}
