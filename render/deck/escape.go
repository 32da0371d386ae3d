package deck

import (
	"fmt"
	"html"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"
)

// spaced makes s a single line of valid UTF-8. Control characters, which
// XML and TeX refuse, become spaces.
func spaced(s string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' && unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Noncharacter_Code_Point) {
			return ' '
		}
		return r
	}, s)
}

func oneLine(s string) string { return strings.TrimSpace(spaced(s)) }

// cellText finds a cell such as (1, 2) or (−1, 0), in plain text or in LaTeX.
var cellText = regexp.MustCompile(`\((?:[-−]|\\ensuremath\{-\})?\d+, (?:[-−]|\\ensuremath\{-\})?\d+\)`)

// wholeCells keeps each cell on one line.
func wholeCells(s string) string {
	if !strings.Contains(s, ", ") { // most of a deck's texts are one number
		return s
	}
	return cellText.ReplaceAllStringFunc(s, func(cell string) string { return strings.Replace(cell, " ", "\u00a0", 1) })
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

// xmlSpaced is xmlText for a part of a line, which keeps its spaces and tabs.
func xmlSpaced(s string) string {
	if before, after, found := strings.Cut(s, "\t"); found {
		return xmlSpaced(before) + "\t" + xmlSpaced(after)
	}
	return html.EscapeString(spaced(s))
}

// pdfText is s as a PDF string. In hexadecimal UTF-16 nothing needs escaping.
func pdfText(s string) string {
	text := []byte("<FEFF")
	for _, unit := range utf16.Encode([]rune(oneLine(s))) {
		text = fmt.Appendf(text, "%04X", unit)
	}
	return string(text) + ">"
}

// texSymbols are those of mathematics that TeX's text fonts lack.
const texSymbols = `− - → \rightarrow ← \leftarrow ↑ \uparrow ↓ \downarrow ↔ \leftrightarrow ⇒ \Rightarrow ↗ \nearrow ↘ \searrow ↙ \swarrow ↖ \nwarrow
≤ \leq ≥ \geq ≠ \neq ≈ \approx ∞ \infty ∈ \in √ \surd ∑ \sum ✓ \checkmark ′ ^\prime ⁿ ^n ⁰ ^0 ⁴ ^4 ⁵ ^5 ⁶ ^6 ⁷ ^7 ⁸ ^8 ⁹ ^9 ₀ _0 ₁ _1 ₂ _2 ₃ _3
□ \square ■ \blacksquare ∉ \notin ⊆ \subseteq ∪ \cup ∩ \cap ∅ \emptyset ∀ \forall ∃ \exists ∧ \wedge ∨ \vee ⋅ \cdot ⌊ \lfloor ⌋ \rfloor ⌈ \lceil ⌉ \rceil
α \alpha β \beta γ \gamma δ \delta ε \varepsilon ζ \zeta η \eta θ \theta ι \iota κ \kappa λ \lambda μ \mu ν \nu ξ \xi π \pi ρ \rho
σ \sigma τ \tau φ \varphi χ \chi ψ \psi ω \omega Γ \Gamma Δ \Delta Θ \Theta Λ \Lambda Π \Pi Σ \Sigma Φ \Phi Ψ \Psi Ω \Omega`

func texSymbolPairs() []string {
	pairs := strings.Fields(texSymbols)
	for i := 1; i < len(pairs); i += 2 {
		pairs[i] = `\ensuremath{` + pairs[i] + `}`
	}
	return pairs
}

var texEscaper = strings.NewReplacer(append(texSymbolPairs(),
	`&`, `\&`, `%`, `\%`, `_`, `\_`, `#`, `\#`, `$`, `\$`, `{`, `\{`, `}`, `\}`,
	`\`, `\textbackslash{}`, `~`, `\textasciitilde{}`, `^`, `\textasciicircum{}`,
	`<`, `\textless{}`, `>`, `\textgreater{}`, `|`, `\textbar{}`, "`", `\textasciigrave{}`,
	`"`, `\string"`, // babel makes " a command in some languages
	`--`, `-{}-{}`, // not a dash
	`[`, `{[}`, `]`, `{]}`, // not an option of the command before
)...)

// texText escapes s for LaTeX.
func texText(s string) string {
	return texEscaper.Replace(oneLine(s))
}

var (
	markdownEscaper = regexp.MustCompile("[\\\\`*_\\[\\]<>&|~$:#]") // Marp reads $ as mathematics, and :x: as an emoji
	listMark        = regexp.MustCompile(`^(\d*)([-+=.)])`)
	notWord         = regexp.MustCompile(`[^\w+]`)
)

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
