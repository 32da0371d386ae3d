//go:build !js

package story

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// codeShape is a language of two letters, then perhaps a script and a country.
var codeShape = regexp.MustCompile(`(?i)^[a-z]{2}(-[a-z]{4})?(-[a-z]{2}|-419)?$`)

// languageCode reads a folder's name as a language: fr, pt-BR, zh_CN, zh-Hans.
// Only a built-in language may be in any case, since to-do and my-cv are codes too.
func languageCode(dir string) (string, bool) {
	written := strings.ReplaceAll(dir, "_", "-")
	if !codeShape.MatchString(written) {
		return "", false
	}
	tag, err := language.Raw.Parse(written)
	return tag.String(), err == nil && (tag.String() == written || hasBuiltInWords(tag.String()))
}

// baseCode is zh for zh-CN.
func baseCode(code string) string { return code[:2] }

func hasBuiltInWords(code string) bool {
	_, err := fs.Stat(BuiltIn, baseCode(code))
	return err == nil
}

// settleLanguages keeps the folders that show signs of being a language, since ta/ and cs/ are seldom Tamil and Czech.
func (s *survey) settleLanguages() {
	candidates := s.Folders
	s.Folders = nil
	for _, folder := range candidates {
		sure := folder.wordsFile != "" || folder.Code == baseCode(folder.Code) && hasBuiltInWords(folder.Code)
		if !sure && len(candidates) > 1 && !folder.teaches(candidates) {
			s.leaveOut(folder.Dir+"/", "it has no numbered lesson, translation or words.yaml to show that it is a language")
			continue
		}
		if !sure && !hasBuiltInWords(folder.Code) {
			s.note(folder.Dir+"/", "published as a language, with English captions since it has no words.yaml; if it is no language, begin its name with _")
		}
		if i := slices.IndexFunc(s.Folders, func(f LanguageFolder) bool { return f.Code == folder.Code }); i >= 0 {
			s.errs = append(s.errs, fmt.Errorf("%s and %s are the same language; keep one", s.course.Name(s.Folders[i].Dir), s.course.Name(folder.Dir)))
		}
		s.Folders = append(s.Folders, folder)
	}
	if i := slices.IndexFunc(s.Folders, func(f LanguageFolder) bool { return baseCode(f.Code) == "en" }); i > 0 {
		s.Folders = slices.Concat(s.Folders[i:i+1], s.Folders[:i], s.Folders[i+1:])
	}
}

// teaches reports whether the folder has a numbered lesson, or a page that another has too.
func (f LanguageFolder) teaches(all []LanguageFolder) bool {
	return slices.ContainsFunc(f.Pages, func(page PageFile) bool {
		return page.Numbered() || slices.ContainsFunc(all, func(other LanguageFolder) bool {
			return other.Dir != f.Dir && slices.ContainsFunc(other.Pages, func(p PageFile) bool { return p.Name() == page.Name() })
		})
	})
}

// Folder returns the folder of a language.
func (c Contents) Folder(code string) (LanguageFolder, error) {
	var codes []string
	for _, folder := range c.Folders {
		if strings.EqualFold(code, folder.Code) || code == folder.Dir {
			return folder, nil
		}
		codes = append(codes, folder.Code)
	}
	return LanguageFolder{}, fmt.Errorf("no language %q; there are %s", code, strings.Join(codes, ", "))
}
