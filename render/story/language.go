// Package story tells a search's record in words: captions, facts, tables and questions.
package story

import (
	"slices"
	"strings"
)

// Language is the captions and interface words of one language.
type Language struct {
	Code  string
	words map[string]string

	// SlideKey changes when a word that is drawn changes, and Key when any word does.
	SlideKey, Key Key
}

// Args fills a phrase's {placeholders}.
type Args map[string]string

// Say returns a phrase. In it, {n} is an argument and {n:cell|cells} picks a form by that number.
func (l *Language) Say(key string, args Args) string {
	return l.fill(key, func(name string) (string, bool) { value, given := args[name]; return value, given })
}

func (l *Language) fill(key string, argument func(name string) (value string, given bool)) string {
	phrase, ok := l.words[key]
	if !ok {
		panic("no phrase " + key) // English has every key, and stands in for the rest
	}
	var said strings.Builder
	for {
		before, rest, opened := strings.Cut(phrase, "{")
		inside, after, closed := strings.Cut(rest, "}")
		if !opened || !closed {
			return said.String() + phrase
		}
		name, forms, picks := strings.Cut(inside, ":")
		value, given := argument(name)
		if one, many, _ := strings.Cut(forms, "|"); !given {
			value = "{" + inside + "}" // a page script fills it in
		} else if picks && value == "1" {
			value = one
		} else if picks {
			value = many
		}
		said.WriteString(before + value)
		phrase = after
	}
}

// Word returns a phrase that has no placeholders.
func (l *Language) Word(key string) string { return l.Say(key, nil) }

// List joins items with the language's comma.
func (l *Language) List(items []string) string { return strings.Join(items, l.Word("slide.comma")) }

// Sentences joins sentences with the language's space, if it has one.
func (l *Language) Sentences(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), l.Word("slide.space"))
}

// firstKey returns the first of the keys that has a phrase.
func (l *Language) firstKey(keys ...string) string {
	for _, key := range keys {
		if _, ok := l.words[key]; ok {
			return key
		}
	}
	return keys[0]
}
