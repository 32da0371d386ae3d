package story

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Course is a folder of lessons, words and mazes.
type Course struct {
	fs.FS
	Dir string // as the user named it, for messages
}

// Name is a file's name as the user knows it.
func (c Course) Name(file string) string { return strings.TrimRight(c.Dir, `/\`) + "/" + file }

// At reports an author's mistake as file:line.
func (c Course) At(file string, line int, mistake error) error {
	return fmt.Errorf("%s:%d: %w", c.Name(file), line, mistake)
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (c Course) readText(file string) ([]byte, error) {
	raw, err := fs.ReadFile(c, file)
	if err != nil {
		return nil, err
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	text := lineEnds.Replace(string(decoded))
	notText := func(text string) bool { return !utf8.ValidString(text) || strings.Contains(text, "\x00") }
	if err != nil || notText(text) {
		line := slices.IndexFunc(strings.Split(text, "\n"), notText)
		return nil, c.At(file, line+1, errors.New("this is not UTF-8 text; save the file as UTF-8"))
	}
	return []byte(text), nil
}
