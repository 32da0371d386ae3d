// Package code holds listings: stretches of a program, split into tokens, whose lines carry the anchors of steps.
package code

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
