// Package lessons holds the course: a folder for each language, the mazes and the programs to take away.
package lessons

import "embed"

// Files is the course as it was when the program was built.
//
//go:embed */*.md */words.yaml mazes programs LICENSE
var Files embed.FS
