package book

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"mazebook/render/story"
	"mazebook/solver"
	"mazebook/solver/judge"
)

func checkOf(t *testing.T, language, out string) (Check, *bytes.Buffer) {
	t.Helper()
	languages, err := story.LoadLanguages(story.BuiltIn, []string{language})
	must(t, err)
	var said bytes.Buffer
	return Check{Task: judge.Shortest, Language: languages[0], Out: out, Say: &said, Log: &Log{To: io.Discard}}, &said
}

func TestAnAnswerMayBeSavedAsWindowsSavesIt(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("(0, 9)\r\n(0, 10)\r\n")
	must(t, err)
	maze := solver.OpenMaze(1, 11)
	maze.Start.Col = 9
	if check, said := checkOf(t, "en", ""); check.Answer(maze, strings.NewReader(wide)) != nil {
		t.Error(said)
	}
}

func TestAReportsLinksWorkFromItsFolder(t *testing.T) {
	for _, c := range []struct{ language, answer string }{{"en", "0 0 1 1"}, {"zh", "1 1 0 1 0 0"}} { // no known mistake, and one
		if testing.Short() && c.language == "zh" {
			continue
		}
		dir := t.TempDir()
		check, _ := checkOf(t, c.language, dir)
		if err := check.Answer(solver.OpenMaze(2, 2), strings.NewReader(c.answer)); !errors.Is(err, ErrWrong) || err.Error() != "" {
			t.Fatal(err)
		}
		checkLinks(t, dir, func(string) bool { return false })
	}
}

func TestEveryMistakeHasItsSection(t *testing.T) {
	lessons, _ := filepath.Glob("../../lessons/en/*.md")
	for mistake := judge.StackForQueue; mistake <= judge.Wrapped; mistake++ {
		name, section := story.LessonOn(mistake)
		found := false
		for _, file := range lessons {
			text, err := os.ReadFile(file)
			must(t, err)
			found = found || story.PageFile(filepath.Base(file)).Name() == name && bytes.Contains(text, []byte("{#"+section+"}"))
		}
		if !found {
			t.Errorf("there is no %s#%s", name, section)
		}
	}
}
