package book

import (
	"mazebook/render/page"
	"mazebook/render/raster"
)

func lessonDeck(page.Deck, *raster.Painter) page.File { return page.File{} }
