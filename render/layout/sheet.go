package layout

import (
	"math"
	"strconv"

	"mazebook/render/font"
	"mazebook/render/ink"
	"mazebook/render/scene"
)

// Sheet lays frames of one size out in rows, each shrunk, under its step number.
type Sheet struct {
	*canvas
	columns, placed int
	cell            point
}

const sheetGap, sheetHeader, sheetScale = 24, 52, 0.5

// MostOnSheet is the most frames that one sheet takes.
const MostOnSheet = 300

// NewSheet makes room for count frames that are width wide.
func NewSheet(count, width int) *Sheet {
	columns := int(math.Ceil(math.Sqrt(float64(count) * Height / float64(width)))) // about square
	columns = min(count, columns)
	cell := pt(int(float64(width)*sheetScale), Height*sheetScale)
	rows := (count + columns - 1) / columns
	c := newCanvas(columns*(cell.X+sheetGap)+sheetGap, rows*(cell.Y+sheetHeader+sheetGap)+sheetGap, 1)
	return &Sheet{canvas: c, columns: columns, cell: cell}
}

// Add places the next frame.
func (s *Sheet) Add(step int, frame *scene.Scene) {
	r := xywh(sheetGap+s.placed%s.columns*(s.cell.X+sheetGap), sheetGap+sheetHeader+s.placed/s.columns*(s.cell.Y+sheetHeader+sheetGap), s.cell.X, s.cell.Y)
	s.placed++
	s.write(strconv.Itoa(step), sized(font.Bold, 36), r.Min.Sub(pt(0, sheetHeader/2)), scene.Left, ink.Text)
	s.Groups = append(s.Groups, frame.Moved(sheetScale, r.Min).Groups...)
	s.group(PictureGroup)
	s.outline(r.Inset(-2), 8, 2, ink.Rule)
}
