package story

import (
	"maps"
	"strings"
	"testing"
	"testing/fstest"
)

func wordsFrom(name, text string) (*Language, error) {
	course := Course{FS: fstest.MapFS{"en/a.md": {Data: []byte("# A")}, "en/" + name: {Data: []byte(text)}}, Dir: "course"}
	languages, err := LoadLanguages(course, nil)
	if err != nil {
		return nil, err
	}
	return languages[0], nil
}

func TestAnAuthorsPhraseIsUsedHoweverItIsSaved(t *testing.T) {
	for _, file := range [][2]string{
		{"words.yaml", "page.book: Mine"},
		{"words.yml", "page.book: Mine\n"},
		{"Words.YAML", "\ufeffpage.book: Mine\r\n"},
		{"words.yaml", "  page.next: On\n  page.book : 'Mine' # ours\n"},
		{"words.yaml", "---\npage.next: On\n---\npage.book: >-\n  Mine\n"},
		{"words.yaml", `{"page.book": "Mine"}`},
		{"words.yaml", "page.book: Mazebook\npage.book: Mine\n"},
	} {
		if l, err := wordsFrom(file[0], file[1]); err != nil || l.Word("page.book") != "Mine" {
			t.Errorf("%q: %v", file, err)
		}
	}
}

func TestASlipInWordsIsReportedOnItsOwnLineWithTheCure(t *testing.T) {
	const before, after = "# Ours.\npage.next: On\n\npage.previous: Back\n", "\npage.answer: Reply\npage.gallery: \"All\"\n"
	for line, want := range map[string]string{
		"page.book:Mine":            "write page.book: Mine",
		"page.book：我的书":             "write page.book: 我的书",
		"page.book：Mine: all of it": "write page.book: Mine: all of it",
		"page.book:\u00a0Mine":      "write page.book: Mine",
		"page.book = Mine":          "write page.book: Mine",
		"page.lesson: {n} lesson":   "in quotes: page.lesson: '{n} lesson'",
		"page.book: Li's: mazes":    "in quotes: page.book: 'Li''s: mazes'",
		`page.book: "Mine`:          `the quote in page.book is not closed`,
		"page.book: Maze #1":        "#1 would be dropped as a comment",
		"page.lesson: {n}":          "put it in quotes",
		" page.book: Mine":          "page.book is indented",
		"\tpage.book: Mine":         "page.book is indented",
		"Mine":                      "as key: phrase",
		"page.next: Next":           "page.next is on line 2 too",
		"page.book:":                "has no phrase",
		"page.bok:":                 `no phrase is called "page.bok"`,
	} {
		_, err := wordsFrom("words.yaml", before+line+after)
		if err == nil || !strings.HasPrefix(err.Error(), "course/en/words.yaml:5: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got: %v\nwant: %s", line, err, want)
		}
	}
	for _, swallows := range []string{"page.next: On\n page.book:Mine", "page.next: \"On\npage.book: Mine\""} {
		if _, err := wordsFrom("words.yaml", swallows); err == nil || !strings.Contains(err.Error(), ":1: page.next runs on into page.book") {
			t.Errorf("%s: got %v", swallows, err)
		}
	}
	for _, alone := range []string{"page.book:Mine", "page.book：Mine", "- page.book: Mine"} {
		if _, err := wordsFrom("words.yaml", alone); err == nil || !strings.HasPrefix(err.Error(), "course/en/words.yaml:1: ") {
			t.Errorf("%s: got %v", alone, err)
		}
	}
}

func TestALanguageSurvivesAsPlainData(t *testing.T) {
	l, err := wordsFrom("words.yaml", "title.bfs: Ripples")
	if err != nil {
		t.Fatal(err)
	}
	if again := NewLanguage(l.Code, l.Words()); again.Word("title.bfs") != "Ripples" || again.SlideKey != l.SlideKey || !maps.Equal(again.words, l.words) {
		t.Error("the language has changed")
	}
}
