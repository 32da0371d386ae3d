package deck

import (
	"fmt"
	"html"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"
)

// oneLine makes s a single line of valid UTF-8. Control characters, which
// XML and TeX refuse, become spaces.
func oneLine(s string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Noncharacter_Code_Point) {
			return ' '
		}
		return r
	}, s))
}

// lines splits s into one or more lines, each as oneLine leaves it.
func lines(s string) []string {
	split := strings.Split(strings.TrimSpace(s), "\n")
	for i, line := range split {
		split[i] = oneLine(line)
	}
	return split
}

// xmlText escapes s for an element or attribute of XML or HTML.
func xmlText(s string) string {
	return html.EscapeString(oneLine(s))
}

// pdfText is s as a PDF string. In hexadecimal UTF-16 nothing needs escaping.
func pdfText(s string) string {
	text := []byte("<FEFF")
	for _, unit := range utf16.Encode([]rune(oneLine(s))) {
		text = fmt.Appendf(text, "%04X", unit)
	}
	return string(text) + ">"
}

var texEscaper = strings.NewReplacer(
	`&`, `\&`, `%`, `\%`, `_`, `\_`, `#`, `\#`, `$`, `\$`, `{`, `\{`, `}`, `\}`,
	`\`, `\textbackslash{}`, `~`, `\textasciitilde{}`, `^`, `\textasciicircum{}`,
	`<`, `\textless{}`, `>`, `\textgreater{}`, `|`, `\textbar{}`, "`", `\textasciigrave{}`,
	`"`, `\string"`, // babel makes " a command in some languages
	`--`, `-{}-{}`, // not a dash
)

// texText escapes s for LaTeX.
func texText(s string) string {
	return texEscaper.Replace(oneLine(s))
}

var asciiPunctuation = regexp.MustCompile(`[[:punct:]]`)

// markdownText escapes s for a line of Markdown.
func markdownText(s string) string {
	return asciiPunctuation.ReplaceAllString(oneLine(s), `\$0`)
}

// wordJoiner is invisible. A comment has no escapes, so this is what breaks up
// text that would mean something there.
const wordJoiner = "\u2060"

var (
	commentEnd    = regexp.MustCompile(`(--!?)>`)
	marpDirective = regexp.MustCompile(`(?m)^(\{|[[:punct:] ]*[a-z]\w*[[:punct:] ]*:)`)
)

// marpNote makes s safe inside an HTML comment, which Marp shows as a note
// unless it reads as YAML with a key such as "color".
func marpNote(s string) string {
	note := strings.Join(lines(s), "\n")
	note = commentEnd.ReplaceAllString(note, "${1}"+wordJoiner+">")
	return marpDirective.ReplaceAllString(note, wordJoiner+"$0")
}
