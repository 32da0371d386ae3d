package mazefile

import (
	"fmt"
	"regexp"
	"strconv"

	"mazebook/solver"
)

// namedEnds match start = (2, 3), src = new Point(2, 3), "goal": {"x": 2, "y": 3} and int sx = 2, sy = 3.
var namedEnds = [2]func() *regexp.Regexp{
	start: endPattern(`start|begin|source|src|entrance|entry|origin`, `s`, `起点|入口`),
	goal:  endPattern(`goal|end|target|exit|finish|dest|dst`, `[egtf]`, `终点|出口`),
}

func endPattern(words, initial, chinese string) func() *regexp.Regexp {
	const key, axis = `(?:["']?\w{1,6}["']? ?[:=] ?)?`, `[_.]?(?:[xyrcij]|row|col|column)[ \t=:"']{1,9}`
	name, short := `(?:(?:\b|_)(?:`+words+`)\w{0,9}|\b`+initial+`[xyrc]|`+chinese+`)`, `\b(?:`+words+`|`+initial+`)`
	pair := name + `(?:["':= \t(\[{]{1,9}(?:(?:new |std::)?[a-z_]{1,12}(?:\[\])? ?[({])?|为[ (]?|是[ (]?)` + key + `(\d{1,9})[, \t]+` + key + `(\d{1,9})`
	apart := short + axis + `(\d{1,9})[,;\s]+(?:[#a-z]{1,9} ){0,4}` + short + axis + `(\d{1,9})`
	return lazily(`(?i)` + pair + `|` + apart)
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
			if budget -= len(text); given[r].rule != "" || !hasWord(text, "") {
				continue
			}
			for _, match := range namedEnds[r]().FindAllStringSubmatchIndex(text, -1) {
				number := func(group int) int { // from whichever form matched
					n, _ := strconv.Atoi(text[max(match[2*group], match[2*group+4]):max(match[2*group+1], match[2*group+5])])
					return n
				}
				cell := solver.Cell{Row: number(1), Col: number(2)}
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
