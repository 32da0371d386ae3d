// Package scene describes a picture as plain data: named groups of boxes, paths, bitmaps and text.
// It knows nothing of mazes, nor of the formats that draw it.
package scene

import (
	"image"

	"mazebook/render/ink"
)

// Scene is a picture on paper. Groups and their items are listed back to front, and measured in pixels.
type Scene struct {
	Width, Height int
	Groups        []Group
}

// Metadata is the text that a picture's file carries.
type Metadata struct{ Title, Description, Copyright string }

// Group is a part of a picture that a person would select as one. Several may share a name.
type Group struct {
	Name  string
	Area  image.Rectangle // of its subject without labels around it, where that matters
	Items []Item
}

// Item is a Box, a Path, a Bitmap or a Text.
type Item interface {
	Bounds() image.Rectangle
	moved(by transform) Item
}

// Named returns the groups of that name.
func (s *Scene) Named(name string) (groups []Group) {
	for _, group := range s.Groups {
		if group.Name == name {
			groups = append(groups, group)
		}
	}
	return groups
}

// Box is a rectangle with rounded corners, and so also a disc or a level or upright line.
type Box struct {
	Rect   image.Rectangle
	Radius int
	Border int  // if not 0, only a border this thick is drawn, inside Rect
	Dashed bool // the border has dashes three times its thickness, two apart
	Ink    ink.Ink
}

// Bounds is the rectangle.
func (b Box) Bounds() image.Rectangle { return b.Rect }

// Bitmap is rows of inks, stretched over a rectangle with hard edges. Rows may share their memory.
type Bitmap struct {
	Rect image.Rectangle
	Rows [][]byte // each byte is an ink.Ink
}

// Bounds is the rectangle.
func (b Bitmap) Bounds() image.Rectangle { return b.Rect }
