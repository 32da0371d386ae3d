//go:build !js

package code

import (
	"iter"
	"slices"
	"strings"

	"mazebook/solver"
)

// source is a program, or part of one, with the comments that are meant for us told apart from its text.
type source []sourceLine

type sourceLine struct {
	text    string
	anchors []solver.Anchor
	stops   bool   // it is part of the goal test
	opens   string // the name in a "listing: NAME" comment
	hidden  bool
}

// stop marks a goal test.
const stop solver.Anchor = "stop"

// exhaustEnding ends the name of a program or listing that goes without its goal test.
const exhaustEnding = "-exhaust"

var anchors = []solver.Anchor{
	solver.AtStart, solver.AtPush, solver.AtCheaper, solver.AtPop, solver.AtGoal, solver.AtFound,
	solver.AtTrail, solver.AtHop, solver.AtEnd, solver.AtNoPath, solver.AtHalt, solver.AtCrash, stop,
}

func parse(text string) (s source) {
	for line := range strings.Lines(text) {
		s = append(s, parseLine(strings.TrimRight(line, "\r\n")))
	}
	return s
}

func parseLine(text string) sourceLine {
	for _, sign := range []string{"// ", "# "} {
		at := strings.LastIndex(text, sign)
		if at < 0 {
			continue
		}
		before, comment := strings.TrimRight(text[:at], " \t"), text[at+len(sign):]
		if name, opens := strings.CutPrefix(comment, "listing: "); before == "" && opens {
			return sourceLine{text: text, opens: name, hidden: true}
		} else if before == "" && comment == "end listing" {
			return sourceLine{hidden: true}
		} else if tags := parseAnchors(comment); tags != nil {
			line := sourceLine{text: before}
			for _, tag := range tags {
				if tag == stop {
					line.stops = true
				} else {
					line.anchors = append(line.anchors, tag)
				}
			}
			return line
		}
	}
	return sourceLine{text: text}
}

// parseAnchors gives nil unless the comment holds nothing else, so an author's "@param" is left alone.
func parseAnchors(comment string) (tags []solver.Anchor) {
	for word := range strings.FieldsSeq(comment) {
		name, tagged := strings.CutPrefix(word, "@")
		if !tagged || !slices.Contains(anchors, solver.Anchor(name)) {
			return nil
		}
		tags = append(tags, solver.Anchor(name))
	}
	return tags
}

// String is the text that readers get.
func (s source) String() string {
	var text strings.Builder
	for _, line := range s {
		if !line.hidden {
			text.WriteString(line.text + "\n")
		}
	}
	return text.String()
}

// Clean drops a file's anchors and listing markers.
func Clean(text string) string {
	text = strings.TrimPrefix(text, unbuilt)
	s := parse(text)
	if !slices.ContainsFunc(s, func(line sourceLine) bool { return line.hidden || line.stops || line.anchors != nil }) {
		return text
	}
	return s.String()
}

// unbuilt keeps the Go programs out of this module's build.
const unbuilt = "//go:build ignore\n\n"

func (s source) withoutStop() source {
	return slices.DeleteFunc(slices.Clone(s), func(line sourceLine) bool { return line.stops })
}

// listings yields what lies between each "listing: NAME" and "end listing", moved to the left margin.
func (s source) listings() iter.Seq2[string, source] {
	return func(yield func(string, source) bool) {
		for i, marker := range s {
			if marker.opens == "" {
				continue
			}
			var lines source
			margin := marker.text[:len(marker.text)-len(strings.TrimLeft(marker.text, " \t"))]
			for _, line := range s[i+1:] {
				if line.hidden {
					break
				}
				if line.text = strings.TrimPrefix(line.text, margin); line.text != "" || lines != nil {
					lines = append(lines, line)
				}
			}
			if last := len(lines) - 1; lines[last].text == "" {
				lines = lines[:last]
			}
			if !yield(marker.opens, lines) {
				return
			}
		}
	}
}
