package page

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// frontMatter is the settings that other tools put at the top of a Markdown file.
type frontMatter map[string]yaml.Node

var (
	yamlMatter = regexp.MustCompile(`\A\s*---[ \t]*\n((?:#.*\n|\n)*[\pL\d_-]+[ \t]*:(?s:.*?)\n|)(?:---|\.\.\.)[ \t]*(?:\n|\z)`)
	tomlMatter = regexp.MustCompile(`\A\s*\+\+\+[ \t]*\n`)
)

// cutFrontMatter leaves blank lines in its place, so that the rest keep their numbers.
func cutFrontMatter(source []byte) (matter frontMatter, rest []byte, err error) {
	if tomlMatter.Match(source) {
		return nil, nil, errors.New("front matter between +++ lines would be printed; delete it, or write it in YAML between --- lines")
	}
	match := yamlMatter.FindSubmatch(source)
	if match == nil {
		return nil, source, nil
	}
	var written frontMatter
	if err := yaml.Unmarshal(match[1], &written); err != nil {
		return nil, nil, errors.New(`the front matter between the --- lines is not YAML; put its values in quotes, as in title: "A: B", or delete it`)
	}
	matter = frontMatter{}
	for key, value := range written {
		matter[strings.ToLower(key)] = value
	}
	return matter, append(bytes.Repeat([]byte("\n"), bytes.Count(match[0], []byte("\n"))), source[len(match[0]):]...), nil
}

// isDraft knows how Hugo, Jekyll, Quarto and Obsidian keep a page from readers.
func (m frontMatter) isDraft() bool {
	is := func(key string, values ...string) bool { return slices.Contains(values, strings.ToLower(m[key].Value)) }
	return is("draft", "true", "yes") || is("private", "true", "yes") || is("published", "false", "no") || is("publish", "false", "no")
}

// note says what the author may not expect.
func (m frontMatter) note() string {
	if m.isDraft() {
		return "not published, as its front matter asks"
	}
	unused := slices.DeleteFunc(slices.Sorted(maps.Keys(m)), func(key string) bool {
		return slices.Contains([]string{"title", "draft", "private", "published", "publish"}, key)
	})
	if len(unused) == 0 {
		return ""
	}
	return fmt.Sprintf("of the front matter only title and draft are used, not %s", strings.Join(unused, ", "))
}
