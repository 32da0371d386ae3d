package page

import (
	"path"
	"regexp"
	"strings"

	"mazebook/render/code"
	"mazebook/render/deck"
)

func tokenListing(syntax string, lines [][]code.Token) deck.Listing {
	listing := deck.Listing{Syntax: syntax}
	for _, tokens := range lines {
		listing.Lines = append(listing.Lines, deck.Line{Tokens: tokens})
	}
	return listing
}

func snippetListing(syntax, source string) deck.Listing {
	return tokenListing(syntax, fenced(syntax, strings.ReplaceAll(source, "\t", "    ")).Lines)
}

// functionName finds the name that a snippet's first line defines.
var functionName = regexp.MustCompile(`^[^\n(]*?(\w+\()`)

// snippet shows code that stands in the lesson's text. A question may come back to its function.
func (t *lecturer) snippet(syntax, source string) {
	t.show(snippetListing(syntax, source), "")
	if found := functionName.FindStringSubmatch(source); found != nil {
		t.pictured[found[1]] = *t.last()
	}
}

func (t *lecturer) listing(e listing) {
	found, err := e.In(t.code)
	if t.errs = append(t.errs, err); err == nil {
		t.show(tokenListing(t.code.String(), found.Tokens()), "")
	}
}

func (t *lecturer) diff(e diff) {
	lines, err := e.In(t.code)
	t.errs = append(t.errs, err)
	var shown deck.Listing
	for _, line := range lines {
		change := deck.Unchanged
		if line.Right {
			change = deck.Right
		} else if line.Wrong {
			change = deck.Wrong
		}
		shown.Lines = append(shown.Lines, deck.Line{Tokens: line.Tokens, Change: change})
	}
	t.show(shown, "− "+t.T("diff.right")+"  ·  + "+t.T("diff.wrong"))
}

// sourceFile shows an author's own program, if about three slides hold it.
func (t *lecturer) sourceFile(f sourceFile) {
	const mostLines = 60
	if strings.Count(f.text, "\n") <= mostLines {
		t.show(snippetListing(strings.TrimPrefix(path.Ext(f.File), "."), f.text), f.File)
	}
}
