package layout

import (
	"strconv"

	"mazebook/render/board"
	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
	"mazebook/solver"
)

// Array draws a maze as the numbers that a program holds, beside its picture: 1 for a wall, or with costs, 0.
func Array(maze *solver.Maze) *scene.Scene {
	const between, axisRoom = 120, 100
	pitch := min(130, ((SlideWidth-between)/2-axisRoom-2*figureMargin)/maze.Cols, (Height-axisRoom-2*figureMargin)/maze.Rows)
	half := pt(pitch*maze.Cols+axisRoom+2*figureMargin, pitch*maze.Rows+axisRoom+2*figureMargin)
	s := newCanvas(2*half.X+between, half.Y, 1.4)
	s.largestCell = pitch
	area := rect{Max: half}.Inset(figureMargin)
	g := s.newGrid(board.NewGrid(maze), area, true)
	s.box(g.bounds, s.u(10), ink.Panel)
	s.outline(g.bounds, s.u(10), 2, ink.Rule)
	for i, wall := range maze.Walls {
		cell, value, colour := maze.CellAt(i), 0, ink.Muted
		if wall {
			value, colour = 1, ink.Text
		}
		if maze.Costs != nil {
			value = maze.Cost(cell) * (1 - value)
		}
		s.label(strconv.Itoa(value), sized(font.Mono, max(6, g.pitch/2)), g.tileOf(cell), colour)
	}
	s.symbol(scene.Arrow, solver.Right, pt(half.X+between/2, centre(g.bounds).Y), 64, ink.Muted)
	s.maze(board.NewGrid(maze), area.Add(pt(half.X+between, 0)), true)
	return s.Scene
}

// ContainerSteps draws a stack or a queue after each of some operations.
func ContainerSteps(steps []board.Operation) *scene.Scene {
	if steps[0].After.Shape == board.Stack {
		return stackSteps(steps)
	}
	return queueSteps(steps)
}

const itemSide, itemPitch, itemSlots = 84, 96, 3

func (s *canvas) item(entry board.Entry, at point) {
	r := square(at, itemSide)
	if s.tile(r, entry.Role); entry.Changed {
		s.focus(r)
	}
	s.label(entry.Text, sized(font.Bold, 48), r, styles[entry.Role].label)
}

func operationName(step board.Operation) string {
	add, take := "enqueue", "dequeue"
	if step.After.Shape == board.Stack {
		add, take = "push", "pop"
	}
	if step.Adds {
		return add + " " + step.Item
	}
	return take
}

func stackSteps(steps []board.Operation) *scene.Scene {
	const width, wall = 216, 6
	s := newCanvas(len(steps)*width+2*figureMargin, 600, 1.4)
	for i, step := range steps {
		x := figureMargin + i*width + width/2
		body := xywh(x-itemPitch/2-2*wall, 196, itemPitch+4*wall, itemSlots*itemPitch+2*wall)
		s.box(xywh(body.Min.X, body.Min.Y, wall, body.Dy()), 0, ink.Muted)
		s.box(xywh(body.Max.X-wall, body.Min.Y, wall, body.Dy()), 0, ink.Muted)
		s.box(xywh(body.Min.X, body.Max.Y, body.Dx(), wall), 0, ink.Muted)
		for _, entry := range step.After.Entries {
			s.item(entry, pt(x, body.Max.Y-wall-entry.Place*itemPitch-itemPitch/2))
		}
		if step.Adds {
			s.symbol(scene.Arrow, solver.Down, pt(x, 156), 56, ink.Muted)
		} else {
			s.symbol(scene.Arrow, solver.Up, pt(x, 156), 56, ink.Current)
			s.item(board.Entry{Text: step.Item, Role: board.Current}, pt(x, 72))
		}
		s.write(operationName(step), sized(font.Mono, 42), pt(x, 552), scene.Centre, ink.Text)
	}
	return s.Scene
}

func queueSteps(steps []board.Operation) *scene.Scene {
	const rise, wall = 144, 6
	s := newCanvas(880, len(steps)*rise+2*figureMargin, 1.4)
	for i, step := range steps {
		y := figureMargin + i*rise + rise/2
		body := xywh(440, y-itemPitch/2-2*wall, itemSlots*itemPitch+2*wall, itemPitch+4*wall)
		s.box(xywh(body.Min.X, body.Min.Y, body.Dx(), wall), 0, ink.Muted)
		s.box(xywh(body.Min.X, body.Max.Y-wall, body.Dx(), wall), 0, ink.Muted)
		for _, entry := range step.After.Entries {
			s.item(entry, pt(body.Min.X+wall+entry.Place*itemPitch+itemPitch/2, y))
		}
		if step.Adds {
			s.symbol(scene.Arrow, solver.Left, pt(body.Max.X+44, y), 56, ink.Muted)
		} else {
			s.symbol(scene.Arrow, solver.Left, pt(body.Min.X-40, y), 56, ink.Current)
			s.item(board.Entry{Text: step.Item, Role: board.Current}, pt(body.Min.X-124, y))
		}
		s.write(operationName(step), sized(font.Mono, 42), pt(figureMargin+20, y), scene.Left, ink.Text)
	}
	return s.Scene
}
