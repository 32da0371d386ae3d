//go:build !js

package code

import (
	"strings"
	"sync"

	"github.com/alecthomas/chroma/v2"
)

// Colour splits source into tokens, line by line. Their texts add up to the source.
// The syntax is a language's name or its files' ending; one that is not known gets no colours.
func Colour(source, syntax string) [][]Token {
	tokens := []chroma.Token{{Type: chroma.Text, Value: source}}
	if lexer := lexers()[strings.ToLower(syntax)]; lexer != nil {
		tokens = must(chroma.Tokenise(lexer, &chroma.TokeniseOptions{State: "root"}, source))
	}
	lines := [][]Token{nil}
	for _, token := range tokens {
		class := classOf(token.Type)
		for i, part := range strings.Split(token.Value, "\n") {
			if i > 0 {
				lines = append(lines, nil)
			}
			line := &lines[len(lines)-1]
			if last := len(*line) - 1; last >= 0 && (*line)[last].Class == class {
				(*line)[last].Text += part
			} else if part != "" {
				*line = append(*line, Token{part, class})
			}
		}
	}
	return lines
}

func classOf(t chroma.TokenType) Class {
	switch {
	case t.InCategory(chroma.Literal) || t == chroma.KeywordConstant:
		return Literal
	case t.InCategory(chroma.Keyword) || t == chroma.OperatorWord:
		return Keyword
	case t.InCategory(chroma.Comment):
		return Comment
	case t == chroma.NameFunction:
		return Call
	}
	return Unclassed
}

// Chroma's own package of lexers reads hundreds of them whenever a program starts, even to print its version.
// So chroma runs these few rules instead, and a test holds them to the results of its own.
var lexers = sync.OnceValue(func() map[string]chroma.Lexer {
	const (
		slashes = `//[^\n]*|/\*[\s\S]*?\*/`
		quoted  = `"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`
		shared  = "break case continue default else for if return switch "
		cFamily = shared + "catch char class do double enum float int long new private protected public short static this throw try void while "
	)
	golang := newLexer(slashes, quoted+"|`[^`]*`", "true false nil iota",
		shared+"any bool byte chan const defer error float64 func go goto import int int32 int64 interface map package range rune select string struct type uint8 var")
	cpp := newLexer(slashes, quoted+`|(?<=#include *)<[^>\n]*>`, "true false nullptr NULL",
		cFamily+"#define #include auto bool const constexpr delete goto inline namespace operator signed size_t sizeof struct template typedef typename unsigned using virtual")
	python := newLexer(`#[^\n]*`, `[bfr]?(?:"""[\s\S]*?"""|'''[\s\S]*?'''|`+quoted+")", "True False None",
		"and as assert break class continue def del elif else except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield")
	java := newLexer(slashes, quoted, "true false null",
		cFamily+"abstract boolean byte extends final finally implements import instanceof interface package record super throws var")
	return map[string]chroma.Lexer{
		"go": golang, "golang": golang, "java": java, "python": python, "python3": python, "py": python,
		"c": cpp, "h": cpp, "cpp": cpp, "c++": cpp, "cc": cpp, "cxx": cpp, "hpp": cpp,
	}
})

func newLexer(comment, text, constants, keywords string) chroma.Lexer {
	words := func(list string) string { return chroma.Words("", `\b`, strings.Fields(list)...) }
	return chroma.MustNewLexer(&chroma.Config{}, func() chroma.Rules {
		return chroma.Rules{"root": {
			{Pattern: `\s+`, Type: chroma.Text},
			{Pattern: comment, Type: chroma.Comment},
			{Pattern: text, Type: chroma.LiteralString},
			{Pattern: `\d\w*(?:\.\d+)?`, Type: chroma.LiteralNumber},
			{Pattern: words(constants), Type: chroma.KeywordConstant},
			{Pattern: words(keywords), Type: chroma.Keyword},
			{Pattern: `\w+(?=\()`, Type: chroma.NameFunction},
			{Pattern: `\w+|.`, Type: chroma.Text},
		}}
	})
}
