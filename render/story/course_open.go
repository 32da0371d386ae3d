//go:build !js

package story

import (
	"embed"

	"mazebook/lessons"
)

// BuiltIn is the course inside the program.
var BuiltIn = Course{lessons.Files, "lessons"}

func (c Course) isBuiltIn() bool {
	files, embedded := c.FS.(embed.FS)
	return embedded && files == lessons.Files
}
