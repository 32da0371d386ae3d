package page

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"mazebook/render/code"
)

// codeBlock is a block of highlighted lines.
type codeBlock struct{ Lines [][]code.Token }

func (codeBlock) templateName() string { return "code" }

// listing is code that ran, in the reader's language.
type listing struct{ Name string }

func (listing) templateName() string { return "listing" }

func resolveListing(_ *lesson, args []string) (element, error) {
	return listing{args[0]}, code.Check(args[0])
}

// Languages are those that the page must hold.
func (listing) Languages() []code.Language { return code.Languages }

// In returns the listing in one language.
func (e listing) In(language code.Language) (*code.Listing, error) {
	return code.Find(e.Name, language)
}

// Anchors are a line's anchors, by which a player lights it.
func (listing) Anchors(line code.Line) string {
	var names []string
	for _, anchor := range line.Anchors {
		names = append(names, string(anchor))
	}
	return strings.Join(names, " ")
}

// diff shows where a wrong program leaves the right one.
type diff struct {
	*view
	Right, Wrong string
}

func (diff) templateName() string { return "diff" }

func resolveDiff(l *lesson, args []string) (element, error) {
	twins := code.RightListings()
	if twins[args[0]] == "" {
		return nil, fmt.Errorf("no wrong program is called %q; there are %s", args[0], strings.Join(slices.Sorted(maps.Keys(twins)), ", "))
	}
	return diff{l.view, twins[args[0]], args[0]}, nil
}

// Languages are those that the page must hold.
func (diff) Languages() []code.Language { return code.Languages }

// In returns the diff in one language.
func (e diff) In(language code.Language) ([]code.DiffLine, error) {
	right, rightErr := code.Find(e.Right, language)
	wrong, wrongErr := code.Find(e.Wrong, language)
	if err := errors.Join(rightErr, wrongErr); err != nil {
		return nil, err
	}
	return code.Diff(right, wrong), nil
}
