// Assemble does the parts of the Makefile's work that need more than the go command.
// It runs at the top of a checkout:
//
//	assemble engine DIR          compiles the engine, and writes DIR/overlay.json for `go build -overlay`
//	assemble archives DIR FLAG…  builds the program with those flags for every platform, as archives in DIR
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"mazebook/render/live/bundle/compile"
)

func main() {
	err := errors.New("usage: assemble engine DIR | assemble archives DIR FLAG…")
	switch args := os.Args[1:]; {
	case len(args) == 2 && args[0] == "engine":
		err = writeEngine(args[1])
	case len(args) >= 2 && args[0] == "archives":
		err = writeArchives(args[1], args[2:])
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func writeEngine(dir string) error {
	script, err := compile.Engine(dir)
	if err != nil {
		return err
	}
	file := filepath.Join(dir, "engine.js")
	if err := os.WriteFile(file, []byte(script), 0o666); err != nil {
		return err
	}
	overlay, err := json.Marshal(struct{ Replace map[string]string }{map[string]string{"render/live/bundle/engine.txt": file}})
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "overlay.json"), overlay, 0o666)
}
