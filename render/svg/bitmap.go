package svg

import (
	"mazebook/render/ink"
	"mazebook/render/raster"
	"mazebook/render/scene"
)

// BitmapPNG paints the one kind of item that a vector format must hold as a picture.
func BitmapPNG(b scene.Bitmap, theme ink.Theme) []byte {
	b.Rect = b.Rect.Sub(b.Rect.Min)
	alone := &scene.Scene{Width: b.Rect.Dx(), Height: b.Rect.Dy(), Groups: []scene.Group{{Items: []scene.Item{b}}}}
	return new(raster.Painter).PNG(alone, theme, scene.Metadata{})
}
