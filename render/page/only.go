package page

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// This file holds the prose that follows the switch between code languages.

var codeIDs = []string{"go", "cpp", "python", "java"}

func checkCodeID(id string) error {
	if !slices.Contains(codeIDs, id) {
		return fmt.Errorf("no code language is called %q; there are %s", id, strings.Join(codeIDs, ", "))
	}
	return nil
}

// only shows the rest of its quote to the readers of some code languages.
type only struct{ codeIDs []string }

func (only) templateName() string          { return "only" }
func (only) closingTag() string            { return "</div>" }
func (o only) includes(codeID string) bool { return slices.Contains(o.codeIDs, codeID) }

// For is the value of the data-for attribute.
func (o only) For() string { return strings.Join(o.codeIDs, " ") }

func resolveOnly(_ *lesson, ids []string) (element, error) {
	for _, id := range ids {
		if err := checkCodeID(id); err != nil {
			return nil, err
		}
	}
	return only{ids}, nil
}

func asOnly(node ast.Node) (o only, ok bool) {
	if n, isDirective := node.(*blockDirective); isDirective {
		o, ok = n.element.(only)
	}
	return o, ok
}

// codeIDsAt lists the code languages whose readers see a node. It is nil outside any {{only}}.
func codeIDsAt(node ast.Node) []string {
	for ; node != nil; node = node.Parent() {
		if o, ok := asOnly(node); ok {
			return o.codeIDs
		}
	}
	return nil
}

var kindCodeChoice = ast.NewNodeKind("CodeChoice")

// codeChoice is a code span with a spelling for each code language.
type codeChoice struct {
	ast.BaseInline
	call      call
	spellings map[string]string
}

func (n *codeChoice) Kind() ast.NodeKind            { return kindCodeChoice }
func (n *codeChoice) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }
func (n *codeChoice) templateName() string          { return "code-choice" }
func (n *codeChoice) in(codeID string) string       { return n.spellings[codeID] }

// Wordings are the different spellings.
func (n *codeChoice) Wordings() []wording {
	return slices.DeleteFunc(groupWordings(n.in), func(w wording) bool { return w.Text == "" })
}

func (l *lesson) resolveCodeChoice(n *codeChoice) {
	n.spellings = map[string]string{}
	for _, arg := range n.call.args {
		id, quoted, _ := strings.Cut(arg, "=")
		if len(quoted) < 3 || !strings.ContainsAny(quoted[:1], `"'`) || quoted[0] != quoted[len(quoted)-1] || n.in(id) != "" {
			l.fail(n.call.offset, fmt.Errorf("%s does not fit here; write this as %s", arg, inSentences["code"]))
			return
		}
		if err := checkCodeID(id); err != nil {
			l.fail(n.call.offset, err)
			return
		}
		n.spellings[id] = quoted[1 : len(quoted)-1]
	}
	readers := codeIDsAt(n)
	for _, id := range codeIDs {
		if n.in(id) == "" && (readers == nil || slices.Contains(readers, id)) {
			l.fail(n.call.offset, fmt.Errorf(`readers of %s would see a gap here; add %[1]s="…"`, id))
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
	return groupWordings(func(codeID string) string { return l.plainText(node, codeID) })
}

func groupWordings(textIn func(codeID string) string) (groups []wording) {
	for _, id := range codeIDs {
		text := textIn(id)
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
