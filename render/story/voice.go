package story

import (
	"mazebook/render/board"
	"mazebook/solver"
)

// voice is the names under which a search's phrases are looked up, the most particular first:
// its id, that of its right twin, its container, and "any".
type voice []string

// habits are how each container reads as a picture and in words.
var habits = [...]struct {
	voice, name string
	shape       board.Shape
}{
	solver.WaitingStack:  {"stack", "stack", board.Stack},
	solver.WaitingQueue:  {"queue", "queue", board.Queue},
	solver.CheapestFirst: {"priority", "queue", board.Sorted},
	solver.PathStack:     {"path", "stack", board.Stack},
	solver.CallStack:     {"calls", "explore()", board.Stack},
}

func voiceOf(a *solver.Algorithm) voice {
	if a.Wrong() {
		return append(voice{a.ID}, voiceOf(a.Right)...)
	}
	return voice{a.ID, habits[a.Container].voice, "any"}
}

// keys lists "group.X.name" for each of the names in turn.
func (v voice) keys(group string, names ...string) []string {
	keys := make([]string, 0, len(v)*len(names))
	for _, name := range names {
		for _, x := range v {
			keys = append(keys, group+"."+x+"."+name)
		}
	}
	return keys
}

func (v voice) phrase(group, name string) board.Phrase {
	return board.Phrase{Keys: v.keys(group, name)}
}

func phrase(key string, args Args) board.Phrase { return board.Phrase{Keys: []string{key}, Args: args} }

// about returns the key of the algorithm's phrase "group.X.name".
func (l *Language) about(a *solver.Algorithm, group, name string) string {
	return l.firstKey(voiceOf(a).keys(group, name)...)
}

// Tell says a phrase.
func (l *Language) Tell(p board.Phrase) string {
	if p.Keys == nil {
		return ""
	}
	return l.fill(l.firstKey(p.Keys...), func(name string) (string, bool) {
		if parts, isList := p.Lists[name]; isList {
			items := make([]string, len(parts))
			for i, part := range parts {
				items[i] = l.Tell(part)
			}
			return l.List(items), true
		}
		value, given := p.Args[name]
		return value, given
	})
}
