// Package bundle carries the compiled engine inside the program, and wraps data as scripts for it.
package bundle

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/klauspost/compress/gzip"
)

// Script is the engine. Its file in the source is empty: make compiles the engine, and lays it
// over that file for one `go build`, so no engine stays behind for a later build to pick up.
//
//go:embed engine.txt
var Script string

// Heading begins the Script, and the rest of that line is its ID.
const Heading = "// Mazebook engine "

// Present reports whether this program has an engine.
func Present() bool { return Script != "" }

// ID is a hash of the engine, or empty if there is none.
func ID() string {
	line, _, _ := strings.Cut(Script, "\n")
	return strings.TrimPrefix(line, Heading)
}

// Missing says what the pages lack without an engine, and is empty if there is one.
func Missing() string {
	if Present() {
		return ""
	}
	return "these pages can't change a maze or draw a step that has no frame: for that, install mazebook with `make install` or from a release archive"
}

// Wrap returns a script that hands data to the page. From disk, a page can load its
// neighbours only as scripts.
func Wrap(name string, data []byte, gzipLevel int) ([]byte, error) {
	var packed bytes.Buffer
	packer, err := gzip.NewWriterLevel(&packed, gzipLevel)
	if err != nil {
		return nil, err
	}
	_, _ = packer.Write(data) // a bytes.Buffer takes every write
	_ = packer.Close()
	quoted, _ := json.Marshal(name) // any string can be
	script := fmt.Appendf(nil, `Parcels.deliver(%s, "`, quoted)
	return append(base64.StdEncoding.AppendEncode(script, packed.Bytes()), "\");\n"...), nil
}
