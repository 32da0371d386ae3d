package code

import (
	"fmt"
	"strings"
)

// Language is a programming language in which the book shows its code.
type Language uint8

// The zero value is Go, in which the searches that are recorded are written.
const (
	Go Language = iota
	CPP
	Python
	Java
)

// Languages lists them in the order of the page's switch.
var Languages = []Language{Go, CPP, Python, Java}

var facts = [...]struct{ id, name, ending string }{
	Go:     {"go", "Go", ".go"},
	CPP:    {"cpp", "C++", ".cpp"},
	Python: {"python", "Python", ".py"},
	Java:   {"java", "Java", ".java"},
}

// String is the language's id in flags, paths and HTML, such as "cpp".
func (l Language) String() string { return facts[l].id }

// Name is what people call it, such as "C++".
func (l Language) Name() string { return facts[l].name }

// File names the program with that id, such as "stack_dfs.py".
func (l Language) File(id string) string { return strings.ReplaceAll(id, "-", "_") + facts[l].ending }

// ParseLanguage undoes String.
func ParseLanguage(id string) (Language, error) {
	var ids []string
	for _, l := range Languages {
		if l.String() == id {
			return l, nil
		}
		ids = append(ids, l.String())
	}
	return Go, fmt.Errorf("no code language is called %q; there are %s", id, strings.Join(ids, ", "))
}

// MarshalText writes the id.
func (l Language) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads an id.
func (l *Language) UnmarshalText(id []byte) (err error) {
	*l, err = ParseLanguage(string(id))
	return err
}
