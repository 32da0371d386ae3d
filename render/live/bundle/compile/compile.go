// Package compile builds the engine's script from the checkout that holds the working directory.
package compile

import (
	"bytes"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"
	"github.com/klauspost/compress/gzip"

	"mazebook/render/live/bundle"
)

//go:embed worker.js
var worker []byte

// Platform is a system to build for.
type Platform struct{ OS, Arch string }

// Target is a main package on a platform.
type Target struct {
	Package string
	Platform
}

// EngineTarget is the engine.
var EngineTarget = Target{"mazebook/cmd/engine", Platform{"js", "wasm"}}

// Go runs the go command for the platform, and returns what it prints.
func (p Platform) Go(args ...string) (string, error) {
	var complaint bytes.Buffer
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS="+p.OS, "GOARCH="+p.Arch, "CGO_ENABLED=0")
	command.Stderr = &complaint
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s/%s: %w\n%s", args[0], p.OS, p.Arch, err, &complaint)
	}
	return strings.TrimSpace(string(output)), nil
}

// Engine compiles the engine in dir, where it may find the last one still good, and returns bundle.Script.
func Engine(dir string) (string, error) {
	file := filepath.Join(dir, "engine.wasm")
	if _, err := EngineTarget.Go("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", file, EngineTarget.Package); err != nil {
		return "", err
	}
	wasm, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	goroot, err := EngineTarget.Go("env", "GOROOT")
	if err != nil {
		return "", err
	}
	runtime, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return "", err
	}
	notices, err := Notices(EngineTarget)
	if err != nil {
		return "", err
	}
	// The worker's source comes first, and a zero byte ends it.
	parcel := slices.Concat(runtime, []byte("\n"), worker, []byte{0}, wasm)
	script, err := bundle.Wrap("engine/program", parcel, gzip.BestCompression)
	return fmt.Sprintf("%s%016x\n// %s\n%s", bundle.Heading, xxhash.Sum64(parcel), strings.ReplaceAll(notices, "\n", "\n// "), script), err
}
