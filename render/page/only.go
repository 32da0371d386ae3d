package page

import (
	"fmt"
	"slices"
	"strings"

	"mazebook/render/code"

	"github.com/yuin/goldmark/ast"
)

// This file holds the prose that follows the switch between code languages.

// dataFor is the value of the attribute that shows an element only to readers of these languages.
func dataFor(languages []code.Language) string {
	var ids []string
	for _, language := range languages {
		ids = append(ids, language.String())
	}
	return strings.Join(ids, " ")
}

// only shows the rest of its quote to the readers of some code languages.
type only struct{ languages []code.Language }

func (only) templateName() string                   { return "only" }
func (only) closingTag() string                     { return "</div>" }
func (o only) includes(language code.Language) bool { return slices.Contains(o.languages, language) }

// For is the value of the data-for attribute.
func (o only) For() string { return dataFor(o.languages) }

func resolveOnly(_ *lesson, ids []string) (element, error) {
	var o only
	for _, id := range ids {
		language, err := code.ParseLanguage(id)
		if err != nil {
			return nil, err
		}
		o.languages = append(o.languages, language)
	}
	return o, nil
}

func asOnly(node ast.Node) (o only, ok bool) {
	if n, isDirective := node.(*blockDirective); isDirective {
		o, ok = n.element.(only)
	}
	return o, ok
}

// readersOf lists the code languages whose readers see a node. It is nil outside any {{only}}.
func readersOf(node ast.Node) []code.Language {
	for ; node != nil; node = node.Parent() {
		if o, ok := asOnly(node); ok {
			return o.languages
		}
	}
	return nil
}

var kindCodeChoice = ast.NewNodeKind("CodeChoice")

// codeChoice is a code span with a spelling for each code language.
type codeChoice struct {
	ast.BaseInline
	call      call
	spellings map[code.Language]string
}

func (n *codeChoice) Kind() ast.NodeKind               { return kindCodeChoice }
func (n *codeChoice) Dump(source []byte, level int)    { ast.DumpHelper(n, source, level, nil, nil) }
func (n *codeChoice) templateName() string             { return "code-choice" }
func (n *codeChoice) in(language code.Language) string { return n.spellings[language] }

// Wordings are the different spellings.
func (n *codeChoice) Wordings() []wording {
	return slices.DeleteFunc(groupWordings(n.in), func(w wording) bool { return w.Text == "" })
}

func (l *lesson) resolveCodeChoice(n *codeChoice) {
	n.spellings = map[code.Language]string{}
	for _, arg := range n.call.args {
		id, quoted, _ := strings.Cut(arg, "=")
		language, err := code.ParseLanguage(id)
		if len(quoted) < 3 || !strings.ContainsAny(quoted[:1], `"'`) || quoted[0] != quoted[len(quoted)-1] || err == nil && n.in(language) != "" {
			err = fmt.Errorf("%s does not fit here; write this as %s", arg, inSentences["code"])
		}
		if err != nil {
			l.fail(n.call.offset, err)
			return
		}
		n.spellings[language] = quoted[1 : len(quoted)-1]
	}
	readers := readersOf(n)
	for _, language := range code.Languages {
		if n.in(language) == "" && (readers == nil || slices.Contains(readers, language)) {
			l.fail(n.call.offset, fmt.Errorf(`readers of %s would see a gap here; add %s="…"`, language.Name(), language))
		}
	}
}

// wording is a text for the readers of some code languages.
type wording struct {
	For  string // empty for all
	Text string
}

// wordings gives a node's text for every reader.
func (l *lesson) wordings(node ast.Node) []wording {
	return groupWordings(func(language code.Language) string { return l.plainText(node, language) })
}

func groupWordings(textIn func(language code.Language) string) (groups []wording) {
	for _, language := range code.Languages {
		id, text := language.String(), textIn(language)
		if i := slices.IndexFunc(groups, func(w wording) bool { return w.Text == text }); i >= 0 {
			groups[i].For += " " + id
		} else {
			groups = append(groups, wording{id, text})
		}
	}
	if len(groups) == 1 {
		groups[0].For = ""
	}
	return groups
}
