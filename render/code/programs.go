//go:build !js

package code

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"mazebook/lessons"
)

// Source returns a whole program as readers get it. Its file is language.File(id).
func Source(id string, language Language) (string, error) {
	s, err := program(id, language)
	return strings.TrimPrefix(s.String(), unbuilt), err
}

// Programs lists the ids that Source knows in a language, the wrong programs included.
func Programs(language Language) (ids []string) {
	for _, file := range must(fs.Glob(lessons.Files, "programs/"+language.File("*"))) {
		ids = append(ids, strings.ReplaceAll(stem(file), "_", "-"))
	}
	for _, file := range must(fs.Glob(lessons.Files, swapFile("*"))) {
		if _, ok := readSwap(stem(file), language); ok {
			ids = append(ids, stem(file))
		}
	}
	return ids
}

// RightTwins gives the id of the right program for that of each wrong one.
func RightTwins() map[string]string { return rightTwins() }

// RightListings is RightTwins for listings, which also come without their goal test.
func RightListings() map[string]string {
	twins := maps.Clone(RightTwins())
	for wrong, right := range RightTwins() {
		if Check(wrong+exhaustEnding) == nil {
			twins[wrong+exhaustEnding] = right + exhaustEnding
		}
	}
	return twins
}

var rightTwins = sync.OnceValue(func() map[string]string {
	twins := map[string]string{}
	for _, id := range Programs(CPP) {
		if s, ok := readSwap(id, CPP); ok && strings.HasPrefix(s.heading, "WRONG") {
			twins[id] = s.twin
		}
	}
	return twins
})

func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

func program(id string, language Language) (source, error) {
	if stopping, ok := strings.CutSuffix(id, exhaustEnding); ok {
		s, err := program(stopping, language)
		return s.withoutStop(), err
	}
	if text, err := fs.ReadFile(lessons.Files, "programs/"+language.File(id)); err == nil {
		return parse(string(text)), nil
	}
	if change, ok := readSwap(id, language); ok {
		return change.apply()
	}
	return nil, fmt.Errorf("no %s program is called %q; there are %s", language.Name(), id, strings.Join(Programs(language), ", "))
}

// swap makes a program out of its twin, by changing some lines. docs/programs.md describes its file.
type swap struct {
	id, twin, heading string
	language          Language
	hunks             []string
}

func swapFile(id string) string { return "programs/swaps/" + id + ".txt" }

func readSwap(id string, language Language) (s swap, ok bool) {
	file, err := fs.ReadFile(lessons.Files, swapFile(id))
	text := strings.ReplaceAll(string(file), "\r", "")
	_, section, ok := strings.Cut(text, "\n-- "+language.String()+" --\n")
	section, _, _ = strings.Cut(section, "\n-- ")
	firstLine, _, _ := strings.Cut(text, "\n")
	twin, heading, _ := strings.Cut(firstLine, ": ")
	return swap{id, twin, heading, language, strings.Split(section, "\n\n")}, ok && err == nil
}

func (s swap) apply() (source, error) {
	lines, err := program(s.twin, s.language)
	if err != nil {
		return nil, err
	}
	s.rename(lines)
	for _, hunk := range s.hunks {
		var ok bool
		if lines, ok = lines.patched(hunk); !ok {
			return nil, fmt.Errorf("%s: this does not match one place in %s:\n%s", swapFile(s.id), s.language.File(s.twin), hunk)
		}
	}
	return lines, nil
}

// rename gives the twin's heading, command line and listing to the new program.
func (s swap) rename(lines source) {
	headed := false
	for i, line := range lines {
		sign, _, _ := strings.Cut(line.text, " ")
		switch comment := sign == "//" || sign == "#"; {
		case line.opens == s.twin:
			lines[i].opens = s.id
		case comment && !headed:
			lines[i].text, headed = sign+" "+s.heading, true
		case comment:
			lines[i].text = strings.ReplaceAll(line.text, stem(s.language.File(s.twin)), stem(s.language.File(s.id)))
		}
	}
}

// patched applies one hunk of a unified diff, if its old lines stand in exactly one place.
func (s source) patched(hunk string) (patched source, ok bool) {
	changes := strings.Split(strings.TrimSuffix(hunk, "\n"), "\n")
	places := 0
	for start := range s {
		if replacement, end, fits := s.replacementAt(start, changes); fits {
			patched, places = slices.Concat(s[:start], replacement, s[end:]), places+1
		}
	}
	return patched, places == 1
}

func (s source) replacementAt(at int, changes []string) (replacement source, end int, fits bool) {
	if first := slices.IndexFunc(changes, func(change string) bool { return change[0] != '+' }); s[at].text != changes[first][1:] {
		return nil, 0, false // most places fail here, before anything is parsed
	}
	for _, change := range changes {
		sign, text := change[0], change[1:]
		switch {
		case sign == '+':
			replacement = append(replacement, parseLine(text))
			continue
		case at == len(s) || s[at].text != text:
			return nil, 0, false
		case sign == ' ':
			replacement = append(replacement, s[at])
		}
		at++
	}
	return replacement, at, true
}
