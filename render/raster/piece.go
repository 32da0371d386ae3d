package raster

import (
	"hash/maphash"
	"image"

	"mazebook/render/scene"
)

// piece is the unit of painting: a box, a path, a run of text or a row of a bitmap. One of those four is set.
type piece struct {
	x, y, w, h int
	shape      scene.Item
	run        *scene.Run
	pixels     []byte
}

// A line of text is 1.5 sizes high, with its baseline here and a margin for overhanging glyphs.
func baseline(size int) int    { return size * 9 / 8 }
func glyphMargin(size int) int { return size / 4 }

func flatten(s *scene.Scene) []piece {
	pieces := make([]piece, 0, 384)
	for _, group := range s.Groups {
		for _, item := range group.Items {
			r := item.Bounds()
			switch item := item.(type) {
			case scene.Text:
				for run := range item.Runs() {
					size := run.Font.Size
					pieces = append(pieces, piece{x: run.X, y: run.Baseline - baseline(size), w: run.Width, h: size * 3 / 2, run: &run})
				}
			case scene.Bitmap:
				for i, row := range item.Rows {
					top, bottom := i*r.Dy()/len(item.Rows), (i+1)*r.Dy()/len(item.Rows)
					pieces = append(pieces, piece{x: r.Min.X, y: r.Min.Y + top, w: r.Dx(), h: bottom - top, pixels: row})
				}
			default:
				pieces = append(pieces, piece{x: r.Min.X, y: r.Min.Y, w: r.Dx(), h: r.Dy(), shape: item})
			}
		}
	}
	return pieces
}

var seed = maphash.MakeSeed()

const mixer = 0x9e3779b97f4a7c15

func (p *piece) hash() uint64 {
	switch {
	case p.run != nil:
		return maphash.Comparable(seed, *p.run)
	case p.pixels != nil:
		return maphash.Bytes(seed, p.pixels) ^ maphash.Comparable(seed, image.Rect(p.x, p.y, p.x+p.w, p.y+p.h))
	}
	return maphash.Comparable(seed, p.shape)
}
