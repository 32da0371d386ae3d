//go:build !js

package story

import "mazebook/lessons"

// BuiltIn is the course inside the program.
var BuiltIn = Course{lessons.Files, "lessons"}
