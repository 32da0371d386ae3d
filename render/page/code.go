package page

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"mazebook/render/code"
	"mazebook/render/story"
	"mazebook/solver/mistakes"
)

// codeBlock is a block of highlighted lines.
type codeBlock struct {
	Name  string
	Lines [][]code.Token
}

func (codeBlock) templateName() string { return "code" }

func resolveListing(_ *lesson, args []string) (element, error) {
	listing, err := story.FindListing(args[0])
	if err != nil {
		return nil, err
	}
	return codeBlock{listing.Name, listing.Tokens}, nil
}

// diff shows where a wrong program leaves the right one.
type diff struct {
	*view
	Lines []story.DiffLine
}

func (diff) templateName() string { return "diff" }

func resolveDiff(l *lesson, args []string) (element, error) {
	algorithm, err := story.FindAlgorithm(args[0], mistakes.All)
	if err != nil {
		return nil, err
	}
	wrong, wrongErr := story.FindListing(algorithm.ID)
	right, rightErr := story.FindListing(algorithm.Corrected)
	if err := errors.Join(wrongErr, rightErr); err != nil {
		return nil, err
	}
	return diff{l.view, story.Diff(right, wrong)}, nil
}

// program is a whole source file, to read and to download.
type program struct {
	*view
	File, source string
}

func (program) templateName() string { return "program" }

// Code is the file, highlighted.
func (p program) Code() codeBlock { return fenced(strings.TrimPrefix(path.Ext(p.File), "."), p.source) }

func resolveProgram(l *lesson, args []string) (element, error) {
	file := "programs/" + args[0]
	source, err := l.book.course.ReadText(file)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrInvalid) {
		return nil, fmt.Errorf("there is no %s", l.book.course.Name(file))
	} else if err != nil {
		return nil, err
	}
	l.site.addCopy(file, source)
	l.key = l.key.With(string(source))
	return program{l.view, args[0], string(source)}, nil
}
