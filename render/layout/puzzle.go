package layout

import (
	"fmt"
	"strconv"

	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
	"mazebook/solver"
)

// puzzle draws the digits puzzle as a written sum, above the digits and their marks.
func (s *canvas) puzzle(p Panel, area rect) {
	state, looks, pitch := p.State, p.cells().of, s.u(136)
	origin := pt(centre(area).X-pitch*3/2+s.u(30), area.Min.Y+s.u(6))
	boxOf := func(i int) rect {
		return xywh(origin.X+i%3*pitch, origin.Y+i/3*pitch+i/6*s.u(24), pitch-s.u(10), pitch-s.u(10))
	}
	s.write("+", s.font(font.Bold, 72), centre(boxOf(3)).Sub(pt(s.u(112), 0)), scene.Centre, ink.Text)
	s.box(xywh(origin.X-s.u(80), boxOf(6).Min.Y-s.u(20), 3*pitch+s.u(70), s.u(6)), 0, ink.Text)
	for i := range solver.Boxes {
		digit, placed := state.Cell, p.backsOut() && i+1 == len(state.Held)
		if i+1 < len(state.Held) {
			digit, placed = state.Held[i+1].Cell(), true
		}
		if !placed {
			s.tile(boxOf(i), LookOpen)
			continue
		}
		s.tile(boxOf(i), looks[digit.Col])
		s.label(strconv.Itoa(digit.Col), s.font(font.Bold, 64), boxOf(i), styles[looks[digit.Col]].label)
		if state.Kind == solver.Push && digit == state.Cell {
			s.focus(boxOf(i))
		}
	}

	top, step := boxOf(6).Max.Y+s.u(70), area.Dx()/solver.Boxes
	s.write("used", s.font(font.Mono, 28), pt(area.Min.X+s.u(8), top-s.u(28)), scene.Left, ink.Text)
	tileOf := func(digit int) rect { return xywh(area.Min.X+s.u(8)+(digit-1)*step, top, step-s.u(10), step-s.u(10)) }
	for digit := 1; digit <= solver.Boxes; digit++ {
		s.tile(tileOf(digit), looks[digit])
		s.label(strconv.Itoa(digit), s.font(font.Bold, 36), tileOf(digit), styles[looks[digit]].label)
	}
	for _, refusal := range state.Refused {
		s.badge(scene.Cross, 0, tileOf(refusal.Cell.Col).Max.Sub(pt(s.u(8), s.u(4))), s.u(26)&^1, ink.Danger)
	}

	at := pt(area.Min.X+s.u(8), area.Max.Y-s.u(74))
	s.foundCount(p, at)
	for i, path := range state.Kept[:min(2, len(state.Kept))] {
		sum := solver.Sum(path)
		line := fmt.Sprintf("%d + %d = %d", sum[0], sum[1], sum[2])
		if i == 1 && state.Paths > 2 {
			line += ", …"
		}
		s.write(line, s.font(font.Mono, 28), at.Add(pt(i*s.u(300), s.u(50))), scene.Left, ink.AnswerLine)
	}
}

// digitsCall labels the call that fills the given box with the digit that it will try next.
func digitsCall(box, tried int, hasTried bool) string {
	if !hasTried {
		tried = 0
	}
	if box == solver.Boxes || tried == solver.Boxes {
		return "fill  –"
	}
	return "fill →" + strconv.Itoa(tried+1)
}
