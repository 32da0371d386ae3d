package mazefile

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"mazebook/solver"
)

// namedEnds match start = (2, 3), src = new Point(2, 3), "goal": {"x": 2, "y": 3}, int sx = 2, sy = 3
// start, goal = (2, 3), (0, 0) and bfs(maze, (2, 3), (0, 0)). Each form has two groups, for its two numbers.
var namedEnds = [2]func() *regexp.Regexp{
	start: endPattern(`Start|Begin|Source|Src|Entrance|Entry|Origin`, `s`, `[01]`, `起点|入口`, `\w, ?\(`+twoNumbers+`\), ?\([\d, ]+\)\)|`+bothNames+twoNumbers),
	goal:  endPattern(`Goal|End|Target|Exit|Finish|Dest|Dst`, `[egtf]`, `2`, `终点|出口`, `\w, ?\([\d, ]+\), ?\(`+twoNumbers+`\)\)|`+bothNames+`[^()]*\)(?:, ?\(`+twoNumbers+`\))?`),
}

const (
	number     = `(\d{1,9})`
	keyed      = `(?:["']?\w{1,6}["']? ?[:=] ?)?` + number
	bothNames  = `\b(?:start|begin|source|src)\w{0,9}, ?\w+ ?= ?\(`
	twoNumbers = keyed + `[, \t]+` + keyed
)

func endPattern(words, initial, index, chinese, arguments string) func() *regexp.Regexp {
	name := `(?:(?:(?:\b|_)(?:` + words + `)|(?-i:` + words + `))\w{0,9}|\b` + initial + `(?:[xyrc]| ?:?=)|` + chinese + `)`
	opening := `(?:["':= \t(\[{]{1,9}(?:(?:new |std::)?[a-z_]{1,12}(?:\[\])? ?[({])?|[为是][ (]?)`
	coordinate := `\b(?:(?:` + words + `|` + initial + `)[_.]?(?:[xyrcij]|row|col|column)|[xy]` + index + `)[ \t=:"']{1,9}` + number
	return lazily(`(?i)` + name + opening + twoNumbers + `|` + coordinate + `[,;\s]+(?:[#a-z]{1,9} ){0,4}` + coordinate + `|` + arguments)
}

// refuseNamedEnds stops a default from standing in for an end that the text around the maze puts elsewhere.
// Such numbers are only proposed, since they may count from 0 or 1, and give the row or the column first.
func (f *file) refuseNamedEnds(key legend, given [2]end, usual [2]solver.Cell, usable bool) *Error {
	var named [2]bool
	var roles []string
	pairs, place := usual, nowhere
	for r := range given {
		budget := 1 << 18 // regular expressions are too slow for 64 MiB
		for _, around := range f.around {
			text := around.text[:min(len(around.text), budget)]
			if budget -= len(text); given[r].rule != "" || bitsOf(text) < '@' { // no letters
				continue
			}
			for _, match := range namedEnds[r]().FindAllStringSubmatchIndex(text, -1) {
				groups := slices.DeleteFunc(match[2:], func(at int) bool { return at < 0 }) // of the form that matched
				if len(groups) == 0 {                                                       // the goal of a pair is an expression
					continue
				}
				var cell solver.Cell
				cell.Row, _ = strconv.Atoi(text[groups[0]:groups[1]])
				cell.Col, _ = strconv.Atoi(text[groups[2]:groups[3]])
				if named[r] = true; pairs[r] == usual[r] && (cell != usual[r] || !usable) {
					pairs[r], roles = cell, append(roles, "a "+role(r).String())
					if place == nowhere {
						place = around.at + match[0]
					}
				}
			}
		}
	}
	if place == nowhere {
		return nil
	}
	guesses := countings(pairs, named)
	if reversed := key.reversed(); key.numbers && len(reversed) > 0 {
		guesses = append(guesses, Proposal{reversed[0].If + " and " + guesses[0].If, guesses[0].Flags.With(reversed[0].Flags)})
	}
	return f.refuse(place, fmt.Sprintf("this names %s, but not how the numbers count", listed(roles)), "mark the ends with S and G", guesses...)
}
