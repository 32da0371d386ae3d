package layout

import (
	"fmt"
	"strconv"

	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
)

// sum draws the digits puzzle as a written sum, above the digits and their marks.
func (s *canvas) sum(p Panel, area rect) {
	s.group(PictureGroup)
	pitch := s.u(136)
	origin := pt(centre(area).X-pitch*3/2+s.u(30), area.Min.Y+s.u(6))
	boxOf := func(i int) rect {
		return xywh(origin.X+i%3*pitch, origin.Y+i/3*pitch+i/6*s.u(24), pitch-s.u(10), pitch-s.u(10))
	}
	s.write("+", s.font(font.Bold, 72), centre(boxOf(3)).Sub(pt(s.u(112), 0)), scene.Centre, ink.Text)
	s.box(xywh(origin.X-s.u(80), boxOf(6).Min.Y-s.u(20), 3*pitch+s.u(70), s.u(6)), 0, ink.Text)
	for i, box := range p.Sum.Boxes {
		if s.tile(boxOf(i), box.Role); box.Digit > 0 {
			s.label(strconv.Itoa(box.Digit), s.font(font.Bold, 64), boxOf(i), styles[box.Role].label)
		}
		if box.Changed {
			s.focus(boxOf(i))
		}
	}

	top, step := boxOf(6).Max.Y+s.u(70), area.Dx()/len(p.Sum.Digits)
	s.write("used", s.font(font.Mono, 28), pt(area.Min.X+s.u(8), top-s.u(28)), scene.Left, ink.Text)
	tileOf := func(i int) rect { return xywh(area.Min.X+s.u(8)+i*step, top, step-s.u(10), step-s.u(10)) }
	for i, digit := range p.Sum.Digits {
		s.tile(tileOf(i), digit.Role)
		s.label(strconv.Itoa(digit.Digit), s.font(font.Bold, 36), tileOf(i), styles[digit.Role].label)
	}
	for i, digit := range p.Sum.Digits {
		if digit.Refused {
			s.badge(scene.Cross, 0, tileOf(i).Max.Sub(pt(s.u(8), s.u(4))), s.u(26)&^1, ink.Danger)
		}
	}

	at := pt(area.Min.X+s.u(8), area.Max.Y-s.u(74))
	s.foundCount(p, at)
	for i, sum := range p.Found.Sums[:min(2, len(p.Found.Sums))] {
		line := fmt.Sprintf("%d + %d = %d", sum[0], sum[1], sum[2])
		if i == 1 && p.Found.Count > 2 {
			line += ", …"
		}
		s.write(line, s.font(font.Mono, 28), at.Add(pt(i*s.u(300), s.u(50))), scene.Left, ink.AnswerLine)
	}
}
