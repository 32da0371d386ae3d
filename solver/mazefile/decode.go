package mazefile

import (
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"
)

const maxBytes = 64 << 20

// controls begin with the line end of a Windows file that was converted twice.
var controls = [][2]string{{"\r\r\n", "\n"}, {"\r\n", "\n"}, {"\r", "\n"}, {"\f", ""}, {"\x1a", ""}}

// lookalikes are what editors, web pages and input methods put in place of
// plain characters, and width folding leaves alone.
var lookalikes = [][2]string{
	{"\u00a0", " "}, {"\u2002", " "}, {"\u2003", " "}, {"\u2009", " "}, {"\u202f", " "},
	{"\u2028", "\n"}, {"\u200b", ""}, {"\ufe0f", ""}, {"\ufeff", ""},
	{"“", `"`}, {"”", `"`}, {"‘", "'"}, {"’", "'"}, {"、", ","}, {"【", "["}, {"】", "]"},
}

// chunks, unlike a growing buffer, let endless input cost no more than the limit.
// A file of known size fills one chunk, and so is never copied.
type chunks struct {
	full []string
	last strings.Builder
}

func (c *chunks) Write(data []byte) (int, error) {
	if c.last.Cap()-c.last.Len() < len(data) {
		c.full = append(c.full, c.last.String())
		c.last.Reset()
	}
	return c.last.Write(data)
}

func slurp(r io.Reader) (string, error) {
	var text chunks
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() <= maxBytes {
			text.last.Grow(int(info.Size()))
		}
	}
	size, err := io.Copy(&text, io.LimitReader(r, maxBytes+1))
	if size > maxBytes {
		return "", fmt.Errorf("more than %d MiB of input; give one maze, in a smaller file", maxBytes>>20)
	}
	return strings.Join(append(text.full, text.last.String()), ""), err
}

// decode returns the input as text with plain punctuation and "\n" line ends.
func decode(text string) (_ string, err error) {
	if bitsOf(text) >= utf8.RuneSelf { // ASCII has nothing to fold, and large mazes are ASCII
		text, _, err = transform.String(unicode.BOMOverride(transform.Nop), text)
		text = fold(text)
	}
	return replaceAll(text, controls), err
}

func fold(text string) string { return replaceAll(width.Fold.String(text), lookalikes) }

func replaceAll(text string, pairs [][2]string) string {
	for _, pair := range pairs {
		if strings.IndexByte(text, pair[0][0]) >= 0 {
			text = strings.ReplaceAll(text, pair[0], pair[1])
		}
	}
	return text
}
