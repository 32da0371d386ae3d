//go:build !js

package story

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Contents is what a course publishes. Whatever looks like a lesson and is left out has a note.
type Contents struct {
	Folders []LanguageFolder // English first
	Notes   []string
}

// LanguageFolder is a course's pages in one language.
type LanguageFolder struct {
	Code, Dir string
	Pages     []PageFile // the lessons by number, then the rest by name
	wordsFile string     // empty if it has none
}

// PageFile is a Markdown file that becomes a page.
type PageFile string

var (
	markdownFile = regexp.MustCompile(`(?i)\.(md|markdown)$`)
	numberedStem = regexp.MustCompile(`^(\d+)[-_ .](.+)$`)
	// ignored are the names of what the author keeps private, and of editors' locks and backups.
	ignored = regexp.MustCompile(`^([._#]|~\$)|~$`)
	// aboutTheFolder are the files that speak to a course's authors, not to its readers.
	aboutTheFolder = regexp.MustCompile(`(?i)^(readme([-_.].*)?|todo|changelog|contributing|agents|claude)\.(md|markdown)$`)
	nearlyMarkdown = regexp.MustCompile(`(?i)\.(md\.txt|markdown\.txt|mdx|mdown|mkd|rmd|qmd|rst|adoc)$|^\d+[-_ ].*\.(docx?|odt|rtf)$`)
	// copyOf matches what file managers and sync programs add to the name of a copy.
	copyOf          = regexp.MustCompile(`(?i)^(.+?)(( -)? ?(copy|副本)( ?\(?\d+\)?)?| ?\((\d+|.*(copy|conflict|冲突).*)\)|\.sync-conflict-.*)$`)
	wordsName       = regexp.MustCompile(`(?i)^words\.ya?ml$`)
	nearlyWordsName = regexp.MustCompile(`(?i)^words?\.(ya?ml|json|toml)(\.txt)?$`)
)

// IsMarkdown reports whether a file has a lesson's ending.
func IsMarkdown(file string) bool { return markdownFile.MatchString(file) }

// Name is the page's name: bfs for 05-bfs.md.
func (f PageFile) Name() string {
	name := stem(string(f))
	if f.IsFront() {
		return "index"
	}
	if match := numberedStem.FindStringSubmatch(name); match != nil {
		name = match[2]
	}
	return SafeName(name)
}

// Numbered tells a lesson from an appendix.
func (f PageFile) Numbered() bool { return numberedStem.MatchString(stem(string(f))) }

// IsFront reports whether this is its language's front page.
func (f PageFile) IsFront() bool { return strings.EqualFold(stem(string(f)), "index") }

func (f PageFile) rank() int {
	if match := numberedStem.FindStringSubmatch(stem(string(f))); match != nil {
		n, _ := strconv.Atoi(match[1]) // too many digits give the largest int
		return n
	}
	return math.MaxInt
}

// survey is a course while its files are being sorted out.
type survey struct {
	Contents
	course Course
	errs   []error
}

// Contents finds the course's languages and pages. It fails if there are none.
func (c Course) Contents() (Contents, error) {
	s := survey{course: c}
	files, dirs := s.list(".")
	s.surveyTop(files)
	for _, dir := range dirs {
		if code, ok := languageCode(dir); ok {
			s.surveyLanguage(LanguageFolder{Code: code, Dir: dir})
		} else if files, _ := s.list(dir); slices.ContainsFunc(files, mayBeLesson) {
			s.leaveOut(dir+"/", "its name is not a language's, like fr or pt-BR")
		}
	}
	s.settleLanguages()
	if len(s.Folders) == 0 && s.errs == nil {
		const none = "%s has no language folder with lessons, such as en/; `mazebook init DIR` makes a course to start from"
		s.errs = append(s.errs, errors.New(strings.Join(append([]string{fmt.Sprintf(none, c.Dir)}, s.Notes...), "\n")))
	}
	return s.Contents, errors.Join(s.errs...)
}

// list returns the paths in a folder, without its hidden folders. It follows symbolic links.
func (c Course) list(dir string) (files, dirs []string, err error) {
	entries, err := fs.ReadDir(c, dir)
	for _, entry := range entries {
		name, isDir := path.Join(dir, entry.Name()), entry.IsDir()
		if entry.Type()&fs.ModeSymlink != 0 {
			target, err := fs.Stat(c, name)
			isDir = err == nil && target.IsDir()
		}
		if !isDir {
			files = append(files, name)
		} else if !ignored.MatchString(entry.Name()) {
			dirs = append(dirs, name)
		}
	}
	return files, dirs, err
}

// list leaves out the files that are ignored, too.
func (s *survey) list(dir string) (files, dirs []string) {
	files, dirs, err := s.course.list(dir)
	if err != nil && (dir == "." || isCourseFolder(dir)) {
		s.errs = append(s.errs, fmt.Errorf("can't read the lessons in %s: %w", path.Clean(s.course.Name(dir)), errors.Unwrap(err)))
	}
	return slices.DeleteFunc(files, func(file string) bool { return ignored.MatchString(path.Base(file)) }), dirs
}

func mayBeLesson(file string) bool {
	return IsMarkdown(file) && !aboutTheFolder.MatchString(path.Base(file)) && !strings.EqualFold(stem(file), "license")
}

func (s *survey) note(file, text string) { s.Notes = append(s.Notes, s.course.Name(file)+": "+text) }

func (s *survey) leaveOut(file, reason string) {
	s.note(file, "not published: "+reason+" (a name that begins with _ is left out with no note)")
}

func (s *survey) surveyTop(files []string) {
	for _, file := range files {
		if mayBeLesson(file) {
			s.leaveOut(file, "a lesson belongs in a language's folder, such as en/")
		} else if nearlyWordsName.MatchString(file) {
			s.note(file, "not read: move it to a language's folder, as en/words.yaml")
		}
	}
}

func (s *survey) surveyLanguage(folder LanguageFolder) {
	files, dirs := s.list(folder.Dir)
	for _, file := range files {
		switch name := path.Base(file); {
		case wordsName.MatchString(name) && folder.wordsFile != "":
			s.errs = append(s.errs, fmt.Errorf("%s and %s both hold a language's words; keep one", s.course.Name(folder.wordsFile), s.course.Name(file)))
		case wordsName.MatchString(name):
			folder.wordsFile = file
		case nearlyWordsName.MatchString(name):
			s.note(file, "not read: phrases go in words.yaml")
		case nearlyMarkdown.MatchString(name):
			if !hasLesson(files, stem(file)) {
				s.leaveOut(file, "a lesson is Markdown, and its name ends in .md")
			}
		case !IsMarkdown(name):
		case aboutTheFolder.MatchString(name):
			s.leaveOut(file, "a page needs another name, such as index.md or about.md")
		case isCopy(file, files):
			s.leaveOut(file, "it is named like a copy of another lesson")
		default:
			folder.Pages = append(folder.Pages, PageFile(file))
		}
	}
	for _, dir := range dirs {
		if s.holdsLessons(dir, 3) {
			s.leaveOut(dir+"/", "lessons must lie in "+folder.Dir+"/ itself")
		}
	}
	slices.SortStableFunc(folder.Pages, func(a, b PageFile) int { return cmp.Compare(a.rank(), b.rank()) })
	if len(folder.Pages) > 0 {
		s.Folders = append(s.Folders, folder)
	} else if folder.wordsFile != "" {
		s.leaveOut(folder.Dir+"/", "it has words, but no lesson")
	}
}

func hasLesson(files []string, name string) bool {
	return slices.ContainsFunc(files, func(file string) bool { return IsMarkdown(file) && stem(file) == name })
}

func isCopy(file string, files []string) bool {
	match := copyOf.FindStringSubmatch(stem(file))
	return match != nil && hasLesson(files, match[1])
}

// holdsLessons looks only so deep, since symbolic links may run in a circle.
func (s *survey) holdsLessons(dir string, depth int) bool {
	files, dirs := s.list(dir)
	return slices.ContainsFunc(files, mayBeLesson) ||
		depth > 1 && slices.ContainsFunc(dirs, func(dir string) bool { return s.holdsLessons(dir, depth-1) })
}
