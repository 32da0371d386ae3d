package layout

import (
	"strconv"

	"mazebook/render/board"
	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
)

// Tree draws a search tree from left to right, one column for each depth.
func Tree(nodes []board.Node) *scene.Scene {
	children, depth := make([][]int, len(nodes)), make([]int, len(nodes))
	deepest := 0
	for i := 1; i < len(nodes); i++ {
		children[nodes[i].Parent] = append(children[nodes[i].Parent], i)
	}
	lane, lanes := make([]int, len(nodes)), 0
	var place func(i int)
	place = func(i int) {
		lane[i], deepest = lanes, max(deepest, depth[i])
		for _, child := range children[i] {
			depth[child] = depth[i] + 1
			place(child)
		}
		if len(children[i]) == 0 {
			lanes++
		}
	}
	place(0)

	pitch := min(170, (SlideWidth-2*figureMargin-30)/(deepest+1))
	size := pt(pitch*3/4, pitch/2)
	rise, top := pitch*7/10, figureMargin+pitch/2
	s := newCanvas((deepest+1)*pitch+2*figureMargin+30, top+lanes*rise+figureMargin, 1)
	at := func(i int) point { return pt(figureMargin+depth[i]*pitch+pitch/2, top+lane[i]*rise+rise/2) }
	for d := range deepest + 1 {
		s.write(strconv.Itoa(d), sized(font.Sans, max(6, pitch/4)), pt(figureMargin+d*pitch+pitch/2, top-pitch/4), scene.Centre, ink.Muted)
	}
	for _, onAnswer := range []bool{false, true} { // the answer's edges lie on top
		for i := 1; i < len(nodes); i++ {
			if (nodes[i].Role == board.Answer) != onAnswer {
				continue
			}
			colour, stroke := ink.Muted, max(2, pitch/40)
			if onAnswer {
				colour, stroke = ink.AnswerLine, max(2, pitch/18)
			}
			from, to := at(nodes[i].Parent), at(i)
			s.line(from, pt(from.X, to.Y), stroke, colour)
			s.line(pt(from.X, to.Y), to, stroke, colour)
		}
	}
	for i, node := range nodes {
		r := rect{Min: at(i).Sub(size.Div(2)), Max: at(i).Add(size.Div(2))}
		s.tile(r, node.Role)
		s.label(node.Cell.Short(), sized(font.Mono, max(6, pitch*3/10)), r.Inset(3), styles[node.Role].label)
		switch corner, side := (pt(r.Max.X+pitch/10, centre(r).Y)), pitch/4&^1; {
		case node.EndsPath:
			s.badge(scene.Tick, 0, corner, side, ink.AnswerLine)
		case node.DeadEnd:
			s.badge(scene.Cross, 0, corner, side, ink.Danger)
		}
	}
	return s.Scene
}
