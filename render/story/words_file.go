//go:build !js

package story

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"mazebook/render/font"

	"go.yaml.in/yaml/v3"
)

// LoadLanguages reads the given languages of a course, or else all that it has. English comes first.
func LoadLanguages(course Course, codes []string) ([]*Language, error) {
	if _, err := fs.ReadDir(course, "."); err != nil {
		return nil, fmt.Errorf("can't read the lessons in %s: %w", course.Dir, errors.Unwrap(err))
	}
	var present []string
	files, _ := fs.Glob(course, "*/*.md") // the pattern is sound
	for _, file := range files {
		if code, _, _ := strings.Cut(file, "/"); languageCode.MatchString(code) && !slices.Contains(present, code) {
			present = append(present, code)
		}
	}
	if len(present) == 0 {
		return nil, fmt.Errorf("%s has no language folder with lessons, such as en/; `mazebook init DIR` makes a course to start from", course.Dir)
	}
	for _, code := range codes {
		if !slices.Contains(present, code) {
			return nil, fmt.Errorf("no language %q; there are %s", code, strings.Join(present, ", "))
		}
	}
	var languages []*Language
	for _, code := range present {
		if len(codes) > 0 && !slices.Contains(codes, code) {
			continue
		}
		language, err := loadLanguage(course, code)
		if err != nil {
			return nil, err
		}
		if languages = append(languages, language); code == "en" {
			languages = append([]*Language{language}, languages[:len(languages)-1]...)
		}
	}
	return languages, nil
}

var english = sync.OnceValues(func() (map[string]string, error) {
	words := map[string]string{}
	return words, readWords(BuiltIn, "en/words.yaml", words, nil)
})

// loadLanguage lays the course's words over the built-in ones, so that a copy of the course
// keeps working when a later release adds a phrase.
func loadLanguage(course Course, code string) (*Language, error) {
	base, err := english()
	if err != nil {
		return nil, err
	}
	words := maps.Clone(base)
	for _, source := range []Course{BuiltIn, course} {
		if err := readWords(source, code+"/words.yaml", words, base); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return NewLanguage(code, words), nil
}

var placeholder = regexp.MustCompile(`\{\w+`)

// readWords adds a file's phrases to words, checking each against its English model.
func readWords(course Course, file string, words, model map[string]string) error {
	parts, _ := fs.Glob(course, strings.TrimSuffix(file, ".yaml")+"-*.yaml") // the pattern is sound
	for _, part := range parts {
		if err := readWords(course, part, words, model); err != nil {
			return err
		}
	}
	text, err := course.ReadText(file)
	if err != nil {
		return err
	}
	var document yaml.Node
	if err := yaml.Unmarshal(text, &document); err != nil {
		return fmt.Errorf("%s:%s", course.Name(file), strings.TrimPrefix(strings.TrimPrefix(err.Error(), "yaml:"), " line "))
	}
	for _, mapping := range document.Content {
		for pair := range slices.Chunk(mapping.Content, 2) {
			key, phrase := pair[0].Value, pair[len(pair)-1]
			if problem := checkPhrase(key, phrase, words[key], model); problem != "" {
				return course.At(file, pair[0].Line, errors.New(problem))
			}
			words[key] = phrase.Value
		}
	}
	return nil
}

func checkPhrase(key string, phrase *yaml.Node, before string, model map[string]string) (problem string) {
	if phrase.Kind != yaml.ScalarNode {
		return key + " must be one line of text; put it in quotes"
	}
	if model == nil || phrase.Value == before {
		return ""
	}
	original, known := model[key]
	if !known {
		return fmt.Sprintf("no phrase is called %q", key)
	}
	for _, name := range placeholder.FindAllString(phrase.Value, -1) {
		anyStepHasIt := strings.HasPrefix(key, "step.") && slices.Contains(stepArgs, name[1:])
		if !anyStepHasIt && !slices.Contains(placeholder.FindAllString(original, -1), name) {
			return fmt.Sprintf("%s has no %s}", key, name)
		}
	}
	if r, missing := font.MissingGlyph(phrase.Value); missing && drawn(key) {
		return fmt.Sprintf("the slides' fonts have no %q (%U)", r, r)
	}
	return ""
}
