package mazefile

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"

	"mazebook/solver"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// parseImage reads a PNG in which a cell is a pixel, or a square block of them.
func (f *file) parseImage() (*grid, *Error) {
	if !strings.HasPrefix(f.text, pngSignature) {
		return nil, nil
	}
	var picture image.Image
	size, err := png.DecodeConfig(strings.NewReader(f.text))
	if err == nil && max(size.Width, size.Height) > solver.MaxSide {
		return nil, f.refuse(nowhere, fmt.Sprintf("the image is %d by %d pixels, more than %d on a side", size.Width, size.Height, solver.MaxSide), "scale it down")
	}
	if err == nil {
		picture, err = png.Decode(strings.NewReader(f.text))
	}
	if err != nil {
		return nil, f.refuse(nowhere, "the PNG image is damaged ("+err.Error()+")", "save it again")
	}
	pixels, coloured := pixelSymbols(picture.(image.RGBA64Image)) // as are all of png's images
	g, block := reduce(pixels, picture.Bounds())
	// A margin would be a way round the outside of a walled maze.
	if inside := inkBounds(pixels); inside != picture.Bounds() && !inside.Empty() && inside.In(picture.Bounds().Inset(1)) {
		if cropped, size := reduce(pixels, inside); hasBorder(cropped) {
			g, block = cropped, size
			f.assume("dropped the margin")
		}
	}
	f.remark("an image, dark for wall, with cells of %d×%[1]d pixels", block)
	if coloured {
		f.remark("its red, green and blue are the symbols 🟥, 🟩 and 🟦")
	}
	return g, nil
}

// pixelSymbols gives # for dark and . for light, on white paper. In an image of more than two
// colours, a strong colour is likely a mark, so it gets a symbol of its own.
func pixelSymbols(picture image.RGBA64Image) (pixels *grid, coloured bool) {
	pixels = blankGrid(picture.Bounds().Dy(), picture.Bounds().Dx())
	pixels.names = []string{"🟥", "🟩", "🟦"}
	var shadeOf [256]byte // of each code
	shadeOf['#'], shadeOf['.'] = '#', '.'
	var last color.RGBA64
	code := byte('.')
	for i := range pixels.cells {
		if c := picture.RGBA64At(i%pixels.cols, i/pixels.cols); c != last {
			paper := 0xffff - int(c.A)
			r, g, b := int(c.R)+paper, int(c.G)+paper, int(c.B)+paper
			if last, code = c, '.'; 299*r+587*g+114*b < 1000*0x8000 {
				code = '#'
			}
			if strongest := max(r, g, b); strongest-min(r, g, b) > 0x7000 {
				hue := byte(128 + slices.Index([]int{r, g, b}, strongest))
				shadeOf[hue], code = code, hue
			}
		}
		pixels.cells[i] = code
	}
	if coloured = len(pixels.census()) > 2; !coloured {
		translate(pixels.cells, pixels.cells, &shadeOf)
	}
	return pixels, coloured
}

// reduce makes one cell of each block, for the largest size of block that all edges in the area allow.
func reduce(pixels *grid, area image.Rectangle) (g *grid, block int) {
	line := func(y int) []byte { return pixels.cells[(area.Min.Y+y)*pixels.cols+area.Min.X:][:area.Dx()] }
	for y := 0; y < area.Dy() && block != 1; y++ {
		if y > 0 && bytes.Equal(line(y), line(y-1)) {
			continue
		}
		block = gcd(block, y)
		for x, codes := 1, line(y); x < len(codes); x++ {
			if codes[x] != codes[x-1] {
				block = gcd(block, x)
			}
		}
	}
	block = gcd(max(block, 1), gcd(area.Dx(), area.Dy()))
	g = blankGrid(area.Dy()/block, area.Dx()/block)
	g.names = pixels.names
	for row := range g.rows {
		for col, codes := 0, line(row*block); col < g.cols; col++ {
			g.cells[row*g.cols+col] = codes[col*block]
		}
	}
	return g, block
}

// inkBounds is the smallest rectangle that holds all that is not light.
func inkBounds(pixels *grid) (bounds image.Rectangle) {
	for y := range pixels.rows {
		line := pixels.cells[y*pixels.cols:][:pixels.cols]
		if right := len(bytes.TrimRight(line, ".")); right > 0 {
			bounds = bounds.Union(image.Rect(len(line)-len(bytes.TrimLeft(line, ".")), y, right, y+1))
		}
	}
	return bounds
}

// hasBorder holds for a grid with walls nearly all round, and room inside them.
func hasBorder(g *grid) bool {
	maze := g.maze(newLegend(g.census(), Options{}, false), Options{})
	gaps := len(openBorder(maze))
	return min(g.rows, g.cols) >= 5 && gaps > 0 && gaps <= max(2, (g.rows+g.cols)/5)
}
