//go:build !js

package story

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"mazebook/render/font"
)

// LoadLanguages reads the given languages of a course, or else all that it has. English comes first.
func LoadLanguages(course Course, codes []string) ([]*Language, error) {
	contents, err := course.Contents()
	if err != nil {
		return nil, err
	}
	var wanted []string
	for _, code := range codes {
		folder, err := contents.Folder(code)
		if err != nil {
			return nil, err
		}
		wanted = append(wanted, folder.Code)
	}
	var languages []*Language
	for _, folder := range contents.Folders {
		if len(codes) > 0 && !slices.Contains(wanted, folder.Code) {
			continue
		}
		language, err := loadLanguage(course, folder)
		if err != nil {
			return nil, err
		}
		languages = append(languages, language)
	}
	return languages, nil
}

var english = sync.OnceValues(func() (map[string]string, error) {
	words := map[string]string{}
	return words, readWords(BuiltIn, "en/words.yaml", words, nil)
})

// loadLanguage lays the course's words over the built-in ones, so that a copy of the course
// keeps working when a later release adds a phrase.
func loadLanguage(course Course, folder LanguageFolder) (*Language, error) {
	model, err := english()
	if err != nil {
		return nil, err
	}
	words, base := maps.Clone(model), baseCode(folder.Code)
	if base != "en" && hasBuiltInWords(base) {
		if err := readWords(BuiltIn, base+"/words.yaml", words, model); err != nil {
			return nil, err
		}
	}
	if base != folder.Code && hasBuiltInWords(base) {
		words["page.tag"] = folder.Code
		words["page.language"] += " (" + folder.Code[len("zh-"):] + ")"
	}
	if folder.wordsFile != "" && !course.isBuiltIn() {
		err = readWords(course, folder.wordsFile, words, model)
	}
	return NewLanguage(folder.Code, words), err
}

// readWords adds a file's phrases to words, checking each against its English model.
func readWords(course Course, file string, words, model map[string]string) error {
	return wordsFile{course, file, words, model, map[string]int{}}.read()
}

// wordsFile is a file of phrases while it is being read.
type wordsFile struct {
	course       Course
	file         string
	words, model map[string]string
	changedAt    map[string]int // the line of each phrase that differs from the built-in one
}

func (f wordsFile) read() error {
	text, err := f.course.readText(f.file)
	if err != nil {
		return err
	}
	pairs, err := yamlPairs(text)
	if err != nil {
		if line, entry := firstBadEntry(text); line > 0 {
			return f.course.At(f.file, line, errors.New(entryAdvice(entry)))
		}
		return fmt.Errorf("%s: %w", f.course.Name(f.file), err)
	}
	for pair := range slices.Chunk(pairs, 2) {
		key, phrase := pair[0].Value, pair[1]
		if before, known := f.words[key]; known && phrase.Kind == yaml.ScalarNode && phrase.Value == before && phrase.LineComment == "" {
			continue
		}
		if problem := f.check(key, phrase); problem != "" {
			return f.course.At(f.file, pair[0].Line, errors.New(problem))
		}
		if phrase.Value != f.words[key] {
			f.changedAt[key] = pair[0].Line
		}
		f.words[key] = phrase.Value
	}
	return nil
}

// yamlPairs returns keys and values by turns, from all the documents in text.
func yamlPairs(text []byte) (pairs []*yaml.Node, err error) {
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return pairs, nil
		} else if err != nil {
			return nil, err
		}
		for _, top := range document.Content {
			if top.Kind != yaml.MappingNode && top.Tag != "!!null" {
				return nil, errors.New("write each phrase on a line of its own, as key: phrase")
			}
			pairs = append(pairs, top.Content...)
		}
	}
}

// firstBadEntry parses each entry alone, since YAML's own line is where it gave up, not where the slip is.
func firstBadEntry(text []byte) (line int, firstLine string) {
	lines := strings.SplitAfter(string(text), "\n")
	var starts []int
	margin := len(text)
	for i, line := range lines {
		content := strings.TrimLeft(line, " ")
		if indent := len(line) - len(content); strings.TrimSpace(content) != "" && content[0] != '#' && (indent <= margin || entryStart.MatchString(content)) {
			starts, margin = append(starts, i), min(margin, indent)
		}
	}
	for n, start := range starts {
		end := len(lines)
		if n+1 < len(starts) {
			end = starts[n+1]
		}
		_, err := yamlPairs([]byte(strings.Join(lines[start:end], "")))
		if err != nil || !strings.HasPrefix(lines[start][margin:], strings.TrimLeft(lines[start], " \t")) {
			return start + 1, lines[start][margin:]
		}
	}
	return 0, ""
}

// entryStart matches a key, its colon as it was typed, and the rest of the line.
var entryStart = regexp.MustCompile(`^([a-z]+(?:\.[\w-]+)+)\s*([:：=])\p{Zs}*(.*)`)

func entryAdvice(entry string) string {
	match := entryStart.FindStringSubmatch(strings.TrimSpace(entry))
	switch {
	case match == nil:
		return "write each phrase on a line of its own, as key: phrase"
	case !strings.HasPrefix(entry, match[1]):
		return match[1] + " is indented; begin it where the other keys begin"
	case !strings.HasPrefix(entry, match[1]+": "):
		return fmt.Sprintf("a key needs a plain colon and a space after it; write %s: %s", match[1], match[3])
	case strings.IndexAny(match[3], `"'`) == 0 && strings.Count(match[3], match[3][:1]) == 1:
		return fmt.Sprintf("the quote in %s is not closed; end the line with %s", match[1], match[3][:1])
	}
	return fmt.Sprintf("YAML can't read this phrase as it stands; put all of it in quotes: %s: '%s'", match[1], strings.ReplaceAll(match[3], "'", "''"))
}

var (
	placeholder = regexp.MustCompile(`\{\w+`)
	keyInside   = regexp.MustCompile(`\s([a-z]+(?:\.[\w-]+)+)[:：]`)
)

func (f wordsFile) check(key string, phrase *yaml.Node) (problem string) {
	if match := entryStart.FindString(key); match != "" {
		return entryAdvice(key + ": " + phrase.Value)
	}
	if phrase.Kind != yaml.ScalarNode {
		return key + " must be one line of text; put it in quotes"
	}
	if f.model == nil {
		return ""
	}
	original, known := f.model[key]
	if !known {
		return fmt.Sprintf("no phrase is called %q", key)
	}
	if phrase.Value == "" && phrase.Style == 0 && f.words[key] != "" {
		return key + ` has no phrase; delete the line to keep the built-in one, or write "" for none`
	}
	if line := f.changedAt[key]; line > 0 && phrase.Value != f.words[key] {
		return fmt.Sprintf("%s is on line %d too, and this line would undo it; keep one", key, line)
	}
	if phrase.Style == 0 && len(phrase.LineComment) > 1 && phrase.LineComment[1] != ' ' {
		return fmt.Sprintf("%s would be dropped as a comment; put the phrase in quotes, or a space after the #", phrase.LineComment)
	}
	for _, match := range keyInside.FindAllStringSubmatch(phrase.Value, -1) {
		if _, isKey := f.model[match[1]]; isKey {
			return fmt.Sprintf("%s runs on into %s; close its quote, or begin the next line at the margin", key, match[1])
		}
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
