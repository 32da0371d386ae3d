package mazefile

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"
)

const (
	maxBytes  = 64 << 20
	chunkSize = 64 << 10
)

// lookalikes are what editors, web pages and input methods put in place of
// plain characters, and width folding leaves alone.
var lookalikes = [][2]string{
	{"\r\n", "\n"}, {"\r", "\n"}, {"\u2028", "\n"}, {"\f", ""}, {"\x1a", ""},
	{"\u00a0", " "}, {"\u2002", " "}, {"\u2003", " "}, {"\u2009", " "}, {"\u202f", " "},
	{"\u200b", ""}, {"\ufeff", ""},
	{"“", `"`}, {"”", `"`}, {"‘", "'"}, {"’", "'"}, {"、", ","}, {"【", "["}, {"】", "]"},
}

// decode returns the input as text with plain punctuation and "\n" line ends.
func decode(r io.Reader) (string, error) {
	limited := &io.LimitedReader{R: r, N: maxBytes + 1}
	decoded := transform.NewReader(bufio.NewReaderSize(limited, chunkSize), unicode.BOMOverride(transform.Nop))

	// Unlike a growing buffer, chunks let endless input cost no more than the limit.
	var chunks []string
	buffer := make([]byte, 4<<10)
	for {
		var chunk strings.Builder
		chunk.Grow(chunkSize)
		n, err := io.CopyBuffer(&chunk, io.LimitReader(decoded, chunkSize), buffer)
		chunks = append(chunks, chunk.String())
		switch {
		case limited.N == 0:
			return "", fmt.Errorf("more than %d MiB of input; give one maze, in a smaller file", maxBytes>>20)
		case err != nil:
			return "", err
		case n < chunkSize:
			return fold(strings.Join(chunks, "")), nil
		}
	}
}

func fold(text string) string {
	text = width.Fold.String(text)
	for _, pair := range lookalikes {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}
