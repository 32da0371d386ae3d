package page

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
)

func (l *lesson) noteLink(n ast.Node, title []byte) {
	l.links = append(l.links, n)
	if hasUnescaped(title, "{{") {
		l.fail(n.Pos(), errors.New(`a directive does not work in a link's "title"; move it into the text`))
	}
}

// resolveLinks points each link at its page, and copies the files that are linked to.
func (l *lesson) resolveLinks() {
	l.pictureFiles = map[*ast.Image]string{}
	for _, node := range l.links {
		var destination *[]byte
		switch n := node.(type) {
		case *ast.Link:
			destination = &n.Destination
		case *ast.Image:
			destination = &n.Destination
		}
		target, err := l.resolveLink(unescape(*destination))
		if err != nil {
			l.fail(node.Pos(), fmt.Errorf("the link to %s is broken: %w", *destination, err))
		}
		if image, ok := node.(*ast.Image); ok {
			if file, copied := strings.CutPrefix(target, l.URL("files/")); copied {
				l.pictureFiles[image], _ = url.PathUnescape(file) // it was escaped just now
			}
		}
		*destination = []byte(escapeAgain.Replace(target))
	}
}

// escapeAgain is needed since goldmark unescapes a destination as it writes it.
var escapeAgain = strings.NewReplacer(`\`, "%5C", "&", "&amp;")

func (l *lesson) resolveLink(written string) (string, error) {
	address, err := url.Parse(written)
	if err != nil || address.Scheme != "" || address.Host != "" {
		return written, err
	}
	target, file := l.view, path.Join(path.Dir(l.file), address.Path)
	if address.Path != "" {
		if target = l.site.page(pagePath(file)); target == nil {
			return l.linkFile(file)
		}
	}
	if address.Fragment == "" {
		return l.URL(target.path), nil
	}
	if !target.hasAnchor(address.Fragment) {
		return "", fmt.Errorf("that page has no #%s", address.Fragment)
	}
	if address.Path == "" {
		return written, nil
	}
	return l.URL(target.path) + "#" + address.EscapedFragment(), nil
}

// hasAnchor accepts an id on the page, or a player's id and a step that it shows.
func (v *view) hasAnchor(fragment string) bool {
	id, last := path.Split(fragment)
	step, _ := strconv.Atoi(last)
	run := v.players[strings.TrimSuffix(id, "/")]
	return v.ids[fragment] || run != nil && slices.Contains(run.Shown, step)
}

func (l *lesson) linkFile(file string) (string, error) {
	content, err := fs.ReadFile(l.book.course, file)
	if err != nil || path.Ext(file) == ".md" {
		return "", fmt.Errorf("there is no such page or file in %s", l.book.course.Dir)
	}
	l.site.addCopy("files/"+file, content)
	return l.URL("files/" + file), nil
}
