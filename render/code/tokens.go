// Package code holds listings: stretches of a program, split into tokens, whose lines carry the anchors of steps.
package code

import (
	"go/token"
	"slices"
	"strings"
	"text/scanner"
)

// Class is a kind of token. Its value is its name in the pages' style sheet.
type Class string

// The classes that get a colour.
const (
	Unclassed Class = ""
	Keyword   Class = "keyword"
	Call      Class = "call"
	Literal   Class = "literal"
	Comment   Class = "comment"
)

// Token is a stretch of one line of code.
type Token struct {
	Text  string
	Class Class
}

var cKeywords = strings.Fields("auto bool char class do double include int long namespace new public static using void while")

// Highlight splits Go or C++ into tokens, line by line. Their texts add up to the source.
func Highlight(source string) [][]Token {
	var s scanner.Scanner
	s.Init(strings.NewReader(source))
	s.Mode &^= scanner.SkipComments
	s.Whitespace, s.Error = 0, func(*scanner.Scanner, string) {} // bad code is shown as it is
	lines := [][]Token{nil}
	for kind := s.Scan(); kind != scanner.EOF; kind = s.Scan() {
		class := classify(kind, s.TokenText(), s.Peek())
		for i, part := range strings.Split(s.TokenText(), "\n") {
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

func classify(kind rune, word string, next rune) Class {
	switch {
	case kind == scanner.Comment:
		return Comment
	case kind > 0:
		return Unclassed
	case kind != scanner.Ident || word == "nil" || word == "true" || word == "false":
		return Literal
	case token.IsKeyword(word) || slices.Contains(cKeywords, word):
		return Keyword
	case next == '(':
		return Call
	}
	return Unclassed
}
