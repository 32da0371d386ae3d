package page

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// frontMatter is the block of settings that other tools put at the top of a Markdown file.
var frontMatter = regexp.MustCompile(`\A\s*---[ \t]*\n((?:#.*\n)*[\w-]+[ \t]*:(?s:.*?)\n)(?:---|\.\.\.)[ \t]*(?:\n|\z)`)

// takeFrontMatter blanks the front matter, so that lines keep their numbers. Its title stands in for a # heading.
func (l *lesson) takeFrontMatter() {
	match := frontMatter.FindSubmatch(l.source)
	if match == nil {
		return
	}
	l.source = append(bytes.Repeat([]byte("\n"), bytes.Count(match[0], []byte("\n"))), l.source[len(match[0]):]...)
	var settings map[string]yaml.Node
	if err := yaml.Unmarshal(match[1], &settings); err != nil {
		l.fail(0, fmt.Errorf("the front matter between the --- lines is not YAML; mend it, or delete it (%w)", err))
	}
	l.Title = settings["title"].Value
	delete(settings, "title")
	if len(settings) > 0 {
		l.note(0, "of the front matter only the title is used, not "+strings.Join(slices.Sorted(maps.Keys(settings)), ", "))
	}
}
