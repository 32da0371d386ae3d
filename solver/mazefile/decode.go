package mazefile

import (
	"fmt"
	"io"
	"io/fs"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"
)

const maxBytes = 64 << 20

// lookalikes are what editors, web pages and input methods put in place of
// plain characters, and width folding leaves alone.
var lookalikes = [][2]string{
	{"\r\n", "\n"}, {"\r", "\n"}, {"\u2028", "\n"}, {"\f", ""}, {"\x1a", ""},
	{"\u00a0", " "}, {"\u2002", " "}, {"\u2003", " "}, {"\u2009", " "}, {"\u202f", " "},
	{"\u200b", ""}, {"\ufeff", ""},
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

func decode(data []byte) (string, error) { return slurp(strings.NewReader(string(data))) }

// slurp returns the input as text with plain punctuation and "\n" line ends.
func slurp(r io.Reader) (string, error) {
	var text chunks
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() <= maxBytes {
			text.last.Grow(int(info.Size()))
		}
	}
	limited := &io.LimitedReader{R: r, N: maxBytes + 1}
	_, err := io.Copy(&text, transform.NewReader(limited, unicode.BOMOverride(transform.Nop)))
	if limited.N == 0 {
		return "", fmt.Errorf("more than %d MiB of input; give one maze, in a smaller file", maxBytes>>20)
	}
	return fold(strings.Join(append(text.full, text.last.String()), "")), err
}

func fold(text string) string {
	text = width.Fold.String(text)
	for _, pair := range lookalikes {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}
