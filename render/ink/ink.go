// Package ink names the colours of a picture by their roles, and gives their values in each theme.
package ink

import (
	"fmt"
	"image/color"
	"slices"
)

// Ink is a colour's role.
type Ink uint8

// The inks. Paper is the background.
const (
	Paper Ink = iota
	Panel
	Rule
	Text
	Muted
	Open
	Wall
	Done
	Waiting
	WaitingEdge
	WaitingBlock
	Current
	Answer
	AnswerLine
	Danger
	DangerTint
	Highlight
	Keyword
	Rough // ground that costs 2 to 4
	Dear  // and 5 to 9
	DoneRough
	Count
)

var names = [Count]string{
	"paper", "panel", "rule", "text", "muted", "open", "wall", "done", "waiting", "waiting-edge", "waiting-block",
	"current", "answer", "answer-line", "danger", "danger-tint", "highlight", "keyword", "rough", "dear", "done-rough",
}

func (i Ink) String() string { return names[i] }

// Theme picks the colours of the inks.
type Theme uint8

// The themes.
const (
	Light Theme = iota
	Dark
)

var colours = [Count][2]uint32{
	Paper:        {0xffffff, 0x14181f},
	Panel:        {0xf5f7fa, 0x1c222b},
	Rule:         {0xc5ccd6, 0x465060},
	Text:         {0x18202c, 0xeef1f5},
	Muted:        {0x556070, 0xadb7c5},
	Open:         {0xedf0f4, 0x262d38},
	Wall:         {0x2b3442, 0x7d8898},
	Done:         {0xa9cfee, 0x27547c},
	Waiting:      {0xffe29b, 0x5a4210},
	WaitingEdge:  {0x8a5700, 0xf4bd55},
	WaitingBlock: {0xf0a419, 0xd99a1c},
	Current:      {0x0a5fa8, 0x85c5ff},
	Answer:       {0xb4e4c3, 0x1d5236},
	AnswerLine:   {0x0c6b3a, 0x7adfa3},
	Danger:       {0xb82618, 0xff9688},
	DangerTint:   {0xfde3df, 0x4a2320},
	Highlight:    {0xfff0c4, 0x413514},
	Keyword:      {0x8a2ba6, 0xdcaaf5},
	Rough:        {0xe6d8c6, 0x40372d},
	Dear:         {0xc9ae8e, 0x66523c},
	DoneRough:    {0x7fa3c2, 0x47719a},
}

var themeNames = [...]string{Light: "light", Dark: "dark"}

func (t Theme) String() string { return themeNames[t] }

// MarshalText writes the name.
func (t Theme) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads "light" or "dark".
func (t *Theme) UnmarshalText(name []byte) error {
	i := slices.Index(themeNames[:], string(name))
	if i < 0 {
		return fmt.Errorf("no theme is called %q; there are light, dark", name)
	}
	*t = Theme(i)
	return nil
}

// Colour is the ink's value in this theme.
func (t Theme) Colour(i Ink) color.RGBA {
	rgb := colours[i][t]
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
}

// Background is the colour behind a picture.
func (t Theme) Background() color.RGBA { return t.Colour(Paper) }
