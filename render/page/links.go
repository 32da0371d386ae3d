package page

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"mazebook/render/code"
	"mazebook/render/story"

	"github.com/yuin/goldmark/ast"
	goldhtml "github.com/yuin/goldmark/renderer/html"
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
		target, file, err := l.resolveLink(unescape(*destination))
		if err != nil {
			l.fail(node.Pos(), fmt.Errorf("the link to %s is broken: %w", *destination, err))
		}
		if image, ok := node.(*ast.Image); ok && file != "" {
			l.pictureFiles[image] = file
		}
		if _, isLink := node.(*ast.Link); isLink && l.site.hasFile(file) && strings.HasPrefix(file, "programs/") {
			node.SetAttributeString("download", []byte(path.Base(file)))
		}
		*destination = []byte(escapeAgain.Replace(target))
	}
}

// escapeAgain is needed since goldmark unescapes a destination as it writes it.
var escapeAgain = strings.NewReplacer(`\`, "%5C", "&", "&amp;")

// strayPercent is a % that begins no escape, as in 100%.png.
var strayPercent = regexp.MustCompile(`%([[:xdigit:]]{2})?`)

// resolveLink returns the address to write and, if that is a copy, the course's file.
func (l *lesson) resolveLink(written string) (target, file string, err error) {
	address, err := url.Parse(strayPercent.ReplaceAllStringFunc(written, func(escape string) string {
		if escape == "%" {
			return "%25"
		}
		return escape
	}))
	switch {
	case err != nil:
		return "", "", errors.Unwrap(err)
	case address.Scheme == "file" || len(address.Scheme) == 1: // C:
		return "", "", errors.New("readers can't reach your disk; copy the file into the course, and link to the copy")
	case goldhtml.IsDangerousURL([]byte(written)):
		return "", "", fmt.Errorf("a page may not hold a %s: address", address.Scheme)
	case address.Scheme != "" || address.Host != "":
		return written, "", nil
	}
	fragment := ""
	if address.Fragment != "" {
		fragment = "#" + address.EscapedFragment()
	}
	page := l.view
	if address.Path != "" {
		file = path.Join(path.Dir(l.file), address.Path)
		if page = l.site.page(l.book.pagePath(file)); page == nil {
			copied, err := l.book.copyFile(file)
			return l.URL(copied) + fragment, file, err
		}
	}
	if fragment != "" && !page.hasAnchor(address.Fragment) {
		return "", "", fmt.Errorf("that page has no #%s", address.Fragment)
	}
	if address.Path == "" && fragment != "" {
		return fragment, "", nil
	}
	return l.URL(page.path) + fragment, "", nil
}

// hasAnchor accepts an id on the page, or a player's id and a step that it shows.
func (v *view) hasAnchor(fragment string) bool {
	id, step, _ := cutStep(fragment)
	run := v.players[id]
	return v.ids[fragment] || run != nil && slices.Contains(run.Shown, step)
}

// cutStep splits ring/bfs/15 into a player's id and a step.
func cutStep(fragment string) (id string, step int, ok bool) {
	id, last := path.Split(fragment)
	step, err := strconv.Atoi(last)
	return strings.TrimSuffix(id, "/"), step, err == nil
}

// copyFile publishes a file that a lesson links to. A lesson's source is never one, since it holds comments.
func (b *book) copyFile(file string) (copied string, err error) {
	if !fs.ValidPath(file) {
		return "", fmt.Errorf("it leads out of %s; copy the file into the course", b.course.Dir)
	}
	content, err := b.course.ReadPublic(file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("there is no such page or file in %s", b.course.Dir)
	case err != nil:
		return "", err
	case story.IsMarkdown(file):
		return "", fmt.Errorf("%s is not one of the pages being published", b.course.Name(file))
	}
	if copied = "files/" + file; strings.HasPrefix(file, "programs/") && utf8.Valid(content) {
		copied, content = file, []byte(code.Clean(string(content))) // as {{program}} offers it
	}
	for _, other := range b.Files {
		if other.Path != copied && onAnyDisk(other.Path) == onAnyDisk(copied) {
			return "", fmt.Errorf("another link is to %s, which is the same file on some disks; use one spelling, or rename one", strings.TrimPrefix(other.Path, "files/"))
		}
	}
	b.addCopy(copied, content)
	return copied, nil
}
