// Package bundletest gives tests the engine that make would give the program.
package bundletest

import (
	"os"
	"sync"
	"testing"

	"mazebook/render/live/bundle"
	"mazebook/render/live/bundle/compile"
)

var script = sync.OnceValues(func() (string, error) {
	dir, err := os.MkdirTemp("", "engine")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	return compile.Engine(dir)
})

// Install makes every site carry the engine until the test ends. The test must not be parallel.
func Install(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("compiles the engine")
	}
	compiled, err := script()
	if err != nil {
		t.Fatal(err)
	}
	before := bundle.Script
	bundle.Script = compiled
	t.Cleanup(func() { bundle.Script = before })
}
