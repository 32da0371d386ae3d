package raster

import (
	"image/color"
	"sync"

	"mazebook/render/ink"
)

// The palette begins with the inks, in order. Its indexes are the same in both themes.

// meetings lists the inks that are drawn on each background. Each pair gets a ramp of
// in-between colours in the palette, which keeps its edges smooth.
var meetings = [ink.Count][]ink.Ink{
	ink.Paper:      {ink.Text, ink.Muted, ink.Rule, ink.Panel, ink.Open, ink.Wall, ink.Done, ink.Waiting, ink.WaitingEdge, ink.Current, ink.Answer, ink.AnswerLine, ink.Danger, ink.DangerTint},
	ink.Panel:      {ink.Text, ink.Muted, ink.Keyword, ink.Current, ink.WaitingEdge, ink.Highlight},
	ink.Highlight:  {ink.Text, ink.Muted, ink.Keyword, ink.Current, ink.WaitingEdge},
	ink.Open:       {ink.Text, ink.Muted},
	ink.Rough:      {ink.Text},
	ink.Dear:       {ink.Text},
	ink.Done:       {ink.Text, ink.Current},
	ink.Waiting:    {ink.Text, ink.WaitingEdge},
	ink.Answer:     {ink.Text, ink.AnswerLine},
	ink.DangerTint: {ink.Text, ink.Danger},
	ink.Current:    {ink.Text, ink.WaitingEdge},
}

// opaque is full coverage. Six levels look smooth at 200% zoom; more only cost bytes.
const opaque = 5

// shade is a palette entry: its red, green and blue in the light theme, then in the dark.
type shade [6]int

func shadeOf(i ink.Ink) shade {
	light, dark := ink.Light.Colour(i), ink.Dark.Colour(i)
	return shade{int(light.R), int(light.G), int(light.B), int(dark.R), int(dark.G), int(dark.B)}
}

func (s shade) mix(over shade, part, whole int) shade {
	for c := range s {
		s[c] = (s[c]*(whole-part) + over[c]*part + whole/2) / whole
	}
	return s
}

func (s shade) distance(other shade) (squared int) {
	for c := range s {
		squared += (s[c] - other[c]) * (s[c] - other[c])
	}
	return squared
}

var shades = func() (all []shade) {
	for i := range ink.Count {
		all = append(all, shadeOf(i))
	}
	for under, overs := range meetings {
		for _, over := range overs {
			parts := opaque
			if all[under].distance(all[over]) < 30_000 {
				parts = 3 // near colours need few steps between them
			}
			for part := 1; part < parts; part++ {
				all = append(all, all[under].mix(all[over], part, parts))
			}
		}
	}
	return all
}()

var palettes = func() (both [2]color.Palette) {
	for theme := range both {
		for _, s := range shades {
			rgb := s[3*theme:]
			both[theme] = append(both[theme], color.RGBA{uint8(rgb[0]), uint8(rgb[1]), uint8(rgb[2]), 0xff})
		}
	}
	return both
}()

// blendTable gives, by coverage and by the palette index beneath, the index that an ink leaves.
type blendTable [opaque][256]uint8

var blends = func() (tables [ink.Count]func() *blendTable) {
	for i := range ink.Count {
		tables[i] = sync.OnceValue(func() *blendTable {
			var table blendTable
			for level := 1; level < opaque; level++ {
				for index, under := range shades {
					table[level][index] = nearest(under.mix(shades[i], level, opaque))
				}
			}
			return &table
		})
	}
	return tables
}()

func nearest(want shade) uint8 {
	best, bestDistance := 0, want.distance(shades[0])
	for i := range shades {
		if d := want.distance(shades[i]); d < bestDistance {
			best, bestDistance = i, d
		}
	}
	return uint8(best)
}
