package render

import "image"

// Piece is what the tests may know of a shape in a scene.
type Piece struct {
	Bounds image.Rectangle // for text, about that of its capitals
	Text   string
	Size   int
}

func (s *Scene) Pieces() (all []Piece) {
	for _, p := range s.pieces {
		piece := Piece{Bounds: xywh(int(p.x), int(p.y), int(p.w), int(p.h))}
		if p.kind == textShape {
			piece.Text, piece.Size = p.text, int(p.stroke)
			piece.Bounds.Max.Y = int(p.y) + baseline(piece.Size)
			piece.Bounds.Min.Y = piece.Bounds.Max.Y - piece.Size*3/4
		}
		all = append(all, piece)
	}
	return all
}
