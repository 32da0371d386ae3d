package story

import (
	"maps"
	"slices"
	"strings"
)

// NewLanguage makes a language from every phrase that it has, as Words gives them.
func NewLanguage(code string, words map[string]string) *Language {
	l := &Language{Code: code, words: words}
	for _, key := range slices.Sorted(maps.Keys(words)) {
		l.Key = l.Key.With(key, words[key])
		if drawn(key) {
			l.SlideKey = l.SlideKey.With(key, words[key])
		}
	}
	return l
}

// Words returns the phrases by key.
func (l *Language) Words() map[string]string { return maps.Clone(l.words) }

// drawn reports whether a phrase goes into the frames.
func drawn(key string) bool { return !strings.HasPrefix(key, "page.") }
