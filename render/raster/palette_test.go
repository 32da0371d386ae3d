package raster

import "testing"

func TestPaletteLeavesRoomForGIFTransparency(t *testing.T) {
	if len(shades) > 255 {
		t.Errorf("%d colours", len(shades))
	}
}
