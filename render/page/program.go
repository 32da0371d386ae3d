package page

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"mazebook/render/code"
)

// sourceFile is a whole program, to read and to download.
type sourceFile struct {
	*view
	File, text string
}

func (sourceFile) templateName() string { return "source-file" }

// Code is the file, highlighted.
func (f sourceFile) Code() codeBlock {
	return codeBlock{Lines: code.Colour(strings.TrimSuffix(f.text, "\n"), strings.TrimPrefix(path.Ext(f.File), "."))}
}

// offer adds a file of the course's programs/ to the site.
func (l *lesson) offer(file string, text string) sourceFile {
	l.site.addCopy("programs/"+file, []byte(text))
	l.key = l.key.With(text)
	return sourceFile{l.view, file, text}
}

func (l *lesson) readProgram(file string) (text string, found bool, err error) {
	raw, err := l.book.course.ReadText("programs/" + file)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrInvalid) {
		return "", false, nil
	}
	return code.Clean(string(raw)), err == nil, err
}

// program is one of the book's own programs, in the reader's language, with a sample of what it does.
type program struct {
	*view
	Versions []programVersion
	Sample   sample
}

type programVersion struct {
	sourceFile
	Language code.Language
	Commands string
}

func (program) templateName() string { return "program" }

func resolveProgram(l *lesson, args []string) (element, error) {
	text, found, err := l.readProgram(args[0])
	switch {
	case err != nil:
		return nil, err
	case found && len(args) > 1:
		return nil, errors.New("only the book's own programs take a maze, as in {{program bfs ring}}")
	case found:
		return l.offer(args[0], text), nil
	case path.Ext(args[0]) != "":
		return nil, fmt.Errorf("there is no %s", l.book.course.Name("programs/"+args[0]))
	}
	p := program{view: l.view}
	for _, language := range code.Languages {
		version, err := l.programVersion(args[0], language)
		if err != nil {
			return nil, err
		}
		p.Versions = append(p.Versions, version)
	}
	p.Sample, err = l.programSample(args[0], args[1:])
	return p, err
}

// programVersion prefers the course's own copy, since {{program FILE}} would offer that under the same name.
func (l *lesson) programVersion(id string, language code.Language) (programVersion, error) {
	builtIn, err := code.Source(id, language)
	if err != nil {
		return programVersion{}, err
	}
	text, found, err := l.readProgram(language.File(id))
	if !found {
		text = builtIn
	}
	build, run := language.Commands(id)
	switch id {
	case digitsProgram:
	case graphProgram:
		run += " < graph.txt"
	default:
		run += " < maze.txt"
	}
	return programVersion{l.offer(language.File(id), text), language, strings.TrimSpace(build + "\n" + run)}, err
}
