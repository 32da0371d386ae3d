//go:build !js

package story

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"golang.org/x/text/unicode/norm"
)

var (
	notAMaze  = regexp.MustCompile(`(?i)^([.#]|~\$)|~$|\.(md|markdown|ya?ml|pdf|pptx|docx|bak|orig|swp)$`)
	plainMaze = regexp.MustCompile(`(?i)\.(txt|csv|tsv|map|maze|lay)$`)
	flagsFile = regexp.MustCompile(`(?i)^(.+)\.flags?(\.txt)?$`)
)

func isCourseFolder(dir string) bool {
	_, isLanguage := languageCode(dir)
	return isLanguage || dir == "mazes" || dir == "programs"
}

// NewLibrary lists the files in the course's folder, in mazes/ and beside the lessons.
func NewLibrary(course Course) *Library {
	l := &Library{course: course, files: map[string][]string{}, flags: map[string][]string{}, mazes: map[string]*Maze{PuzzleName: Puzzle()},
		broken: map[string]error{}, runs: map[string]*Run{}, facts: map[string]Fact{}}
	var flags []string
	for _, file := range mazeCandidates(course) {
		if flagsFile.MatchString(path.Base(file)) {
			flags = append(flags, file)
		} else {
			name := norm.NFC.String(stem(file)) // as it is typed, which is not how macOS may store it
			l.files[name] = append(l.files[name], file)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(l.files)) {
		best := slices.MinFunc(l.files[name], func(a, b string) int { return doubt(a) - doubt(b) })
		l.files[name] = slices.DeleteFunc(l.files[name], func(file string) bool { return doubt(file) > doubt(best) })
		if name == PuzzleName && doubt(best) == 0 {
			l.note(best, "not read: "+PuzzleName+" is the puzzle's name; rename this maze")
		}
	}
	for _, file := range flags {
		name := norm.NFC.String(flagsFile.FindStringSubmatch(path.Base(file))[1])
		if l.files[name] == nil {
			name = stem(name) // garden.txt.flags
		}
		if l.files[name] == nil {
			l.note(file, "not read: no maze has this name")
		}
		l.flags[name] = append(l.flags[name], file)
	}
	return l
}

func mazeCandidates(course Course) (files []string) {
	_, dirs, _ := course.list(".") // Contents reports a folder that can't be read
	for _, dir := range append([]string{"."}, dirs...) {
		if dir == "." || dir != "programs" && isCourseFolder(dir) {
			found, _, _ := course.list(dir)
			files = append(files, found...)
		}
	}
	return slices.DeleteFunc(files, func(file string) bool {
		return notAMaze.MatchString(path.Base(file)) || path.Dir(file) == "." && path.Ext(file) == ""
	})
}

// doubt ranks the files of one name: an array in a program is a maze only if no plain file is, and a picture last of all.
func doubt(file string) int {
	switch {
	case plainMaze.MatchString(file):
		return 0
	case pictureFile.MatchString(file):
		return 2
	}
	return 1
}

// FlagsBeside reads the NAME.flags in the folder of a maze's file, if there is one.
func FlagsBeside(file string) (MazeFlags, error) {
	dir, base := filepath.Dir(file), filepath.Base(file)
	folder := Course{FS: os.DirFS(dir), Dir: dir}
	entries, _ := fs.ReadDir(folder, ".") // a folder may give up a file and not its list
	for _, entry := range entries {
		if match := flagsFile.FindStringSubmatch(entry.Name()); match != nil && (match[1] == base || match[1] == stem(base)) {
			return readFlags(folder, entry.Name())
		}
	}
	return MazeFlags{}, nil
}
