package layout

import (
	"slices"
	"strconv"

	"mazebook/render/board"
	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
)

// chip is one entry of a container as drawn, or stands for some that are left out.
type chip struct {
	board.Entry
	elided int
}

// chips lists a container from its bottom or front in at most so many slots. One that overflows
// keeps its focus and as much of both ends as fits, and says how many lie between them.
func chips(c board.Container, slots int) []chip {
	shown := c.Entries
	if c.Size > slots {
		shown = mostTelling(c, slots)
	}
	return withGaps(shown, c.Size)
}

func mostTelling(c board.Container, slots int) (shown []board.Entry) {
	fromFront := (slots - 1) / 3 // a stack is read at its top, and a queue at both ends
	if c.Shape != board.Stack {
		fromFront += min(1, slots/3)
	}
	wanted := append(slices.Clone(c.Focus), c.Size-1)
	for i := range slots {
		if i < fromFront {
			wanted = append(wanted, i)
		}
		if i < slots-1-fromFront {
			wanted = append(wanted, c.Size-1-i)
		}
	}
	byPlace := func(e board.Entry, place int) int { return e.Place - place }
	for _, place := range wanted {
		from, known := slices.BinarySearchFunc(c.Entries, place, byPlace)
		if to, there := slices.BinarySearchFunc(shown, place, byPlace); known && !there {
			if with := slices.Insert(slices.Clone(shown), to, c.Entries[from]); len(withGaps(with, c.Size)) <= slots {
				shown = with
			}
		}
	}
	for _, entry := range c.Entries { // a gap of one takes as much room as its entry
		if to, there := slices.BinarySearchFunc(shown, entry.Place, byPlace); !there {
			if with := slices.Insert(slices.Clone(shown), to, entry); len(withGaps(with, c.Size)) <= slots {
				shown = with
			}
		}
	}
	return shown
}

func withGaps(shown []board.Entry, size int) (chips []chip) {
	next := 0
	for _, entry := range shown {
		if entry.Place > next {
			chips = append(chips, chip{elided: entry.Place - next})
		}
		chips, next = append(chips, chip{Entry: entry}), entry.Place+1
	}
	if size > next {
		chips = append(chips, chip{elided: size - next})
	}
	return chips
}

// chipStyle is what the entries of one container have in common.
type chipStyle struct{ short, resumes bool }

func (s *canvas) chip(c chip, r rect, style chipStyle) {
	f := s.font(font.Mono, 28)
	if c.elided > 0 {
		s.dashed(r, s.u(5), s.u(2), ink.Muted)
		s.label("+"+strconv.Itoa(c.elided), f, r.Inset(s.u(5)), ink.Muted)
		return
	}
	s.tile(r, c.Role)
	if c.Changed {
		s.focus(r)
	}
	text, colour, room := c.Text, styles[c.Role].label, r.Inset(s.u(6))
	if style.short {
		text = c.Short
	}
	if c.Role == board.Open {
		colour = ink.Text
	}
	if style.resumes {
		room.Max.X -= s.u(34)
		at := pt(r.Max.X-s.u(25), centre(r).Y)
		if c.Next == 0 {
			s.line(at.Sub(pt(s.u(7), 0)), at.Add(pt(s.u(7), 0)), s.u(3), colour)
		} else {
			s.symbol(scene.Arrow, c.Next, at, s.u(26)&^1, colour)
		}
	}
	if c.Rank != "" && r.Dy() > s.u(70) {
		s.label(c.Rank, s.font(font.Bold, 32), xywh(room.Min.X, r.Min.Y+s.u(6), room.Dx(), s.u(38)), colour)
		room.Min.Y += s.u(34)
	}
	s.label(text, f, room, colour)
}
