package page

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mazebook/render/story"
)

// authorsPages lists the pages made from an author's files, apart from the front pages and en/a.html.
func authorsPages(site *Site) (paths []string) {
	for _, v := range site.pages {
		if l, ok := v.Body.(*lesson); ok && !l.standIn && v.path != "en/a.html" && v.path != "index.html" {
			paths = append(paths, v.path)
		}
	}
	return paths
}

func TestEachFileIsPublishedAsMeantOrNamedWithTheCure(t *testing.T) {
	for file, want := range map[string]struct{ page, note string }{
		"en/02-two.MD":       {page: "en/two.html"},
		"en/02-two.markdown": {page: "en/two.html"},
		"en/Index.md":        {page: "en/index.html"},
		"en/FAQ.md":          {page: "en/FAQ.html"},
		"en/deep copy.md":    {page: "en/deep copy.html"},
		"zh_CN/01-a.md":      {page: "zh-CN/a.html"},
		"zh-cn/01-a.md":      {page: "zh-CN/a.html"},
		"ZH/b.md":            {page: "zh/b.html"},
		"pt-BR/a.md":         {"pt-BR/a.html", "pt-BR/: published as a language, with English captions"},

		"en/~$01-a.md":        {},
		"en/._01-a.md":        {},
		"en/#01-a.md#":        {},
		"en/01-a.md~":         {},
		"en/01-a.docx":        {},
		"en/_exam.md":         {},
		"en/_drafts/exam.md":  {},
		"_notes/exam.md":      {},
		".trash/01-a.md":      {},
		"README.md":           {},
		"img/README.md":       {},
		"my-notes/exam.md":    {note: "my-notes/: not published: its name is not a language's"},
		"to-do/01-exam.md":    {note: "to-do/: not published"},
		"hw/01-answers.md":    {note: "hw/: not published"},
		"en-old/01-a.md":      {note: "en-old/: not published"},
		"cs-150/01-exam.md":   {note: "cs-150/: not published"},
		"ta/answers.md":       {note: "ta/: not published: it has no numbered lesson"},
		"en-qa/bugs.md":       {note: "en-qa/: not published"},
		"en/README.md":        {note: "en/README.md: not published"},
		"en/readme.zh.md":     {note: "en/readme.zh.md: not published"},
		"en/TODO.md":          {note: "en/TODO.md: not published"},
		"en/part2/x/03-c.md":  {note: "en/part2/: not published: lessons must lie in en/ itself"},
		"03-c.md":             {note: "03-c.md: not published: a lesson belongs in a language's folder"},
		"en/03-c.md.txt":      {note: "en/03-c.md.txt: not published: .*ends in .md"},
		"en/01-a - Copy.md":   {note: "named like a copy"},
		"en/01-a copy 2.md":   {note: "named like a copy"},
		"en/01-a - 副本 (2).md": {note: "named like a copy"},
		"en/01-a (Li's conflicted copy 2026-01-02).md": {note: "named like a copy"},
		"words.yaml":        {note: "words.yaml: not read: move it"},
		"en/words.yaml.txt": {note: "not read: phrases go in words.yaml"},
		"fr/words.yaml":     {note: "fr/: not published: it has words, but no lesson"},
		"mazes/n.flags":     {note: "n.flags: not read: no maze has this name"},
		"mazes/digits.txt":  {note: "digits is the puzzle's name"},
	} {
		site, err := read(map[string]string{"en/01-a.md": "# A", file: "# B"})
		if err != nil {
			t.Errorf("%s: %v", file, err)
			continue
		}
		if got := strings.Join(authorsPages(site), " "); got != want.page {
			t.Errorf("%s gives the pages %q, want %q", file, got, want.page)
		}
		if got := strings.Join(site.Notes, "\n"); (got == "") != (want.note == "") || !regexp.MustCompile(want.note).MatchString(got) {
			t.Errorf("%s\n got: %s\nwant: %s", file, got, want.note)
		}
	}
}

func TestARegionalLanguageHasItsLanguagesWords(t *testing.T) {
	files := map[string]string{"en/1-a.md": "# A\n\n[甲](../zh_CN/1-a.md)", "zh_CN/1-a.md": "# 甲\n\n![p](p.png)", "zh_CN/p.png": "png"}
	for path, want := range map[string]string{
		"zh-CN/a.html": `<html lang="zh-CN"(?s:.*)第 1 课(?s:.*)src="../files/zh_CN/p.png"`,
		"en/a.html":    `lang="zh-CN"[^>]*>中文 \(CN\)<(?s:.*)href="../zh-CN/a.html">甲`,
	} {
		if got := html(t, files, path); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("no %s in\n%s", want, got)
		}
	}
}

func TestFrontMatter(t *testing.T) {
	site, err := read(map[string]string{
		"en/1-a.md": "---\ntitle: From above\nauthor: Li\n---\nFirst.",
		"en/2-b.md": "---\nDraft: true\n---\n# Exam",
		"en/3-c.md": "---\n\n# C\n\n---\n",
	})
	if err != nil {
		t.Fatal(err)
	}
	if a := site.page("en/a.html").Body.(*lesson); a.Title != "From above" || a.Opening != "First." || len(a.Sections) > 0 || a.Next.Title != "C" || a.Next.Number != 2 {
		t.Errorf("got %q, %q and %v before %q", a.Title, a.Opening, a.Sections, a.Next.Title)
	}
	want := []string{
		"course/en/1-a.md: of the front matter only title and draft are used, not author",
		"course/en/2-b.md: not published, as its front matter asks",
	}
	if !slices.Equal(site.Notes, want) {
		t.Errorf("got %q", site.Notes)
	}
}

func TestCoursesThatAreRefused(t *testing.T) {
	for want, files := range map[string]map[string]string{
		`(?s)has no language folder.*course/1-a.md: not published`: {"1-a.md": "# A"},
		`zh-CN and course/zh_CN are the same language`:             {"zh-CN/1-a.md": "# A", "zh_CN/1-a.md": "# A"},
		`words.yaml and course/en/words.yml both hold`:             {"en/a.md": "# A", "en/words.yaml": "", "en/words.yml": ""},
		`Gallery.md:1: en/Gallery.html is another page's name`:     {"en/Gallery.md": "# A"},
		`2-a.md:1: .*another page's name \(that of .*1-A.md`:       {"en/1-A.md": "# A", "en/2-a.md": "# A"},
		`another page's name \(that of course/en/e`:                {"en/\u00e9.md": "# A", "en/e\u0301.md": "# A"},
		`1-Index.md:1: .*another page's name \(the front page`:     {"en/1-Index.md": "# A"},
		`index.md:1: .*another page's name`:                        {"en/Index.md": "# A", "en/index.md": "# A"},
		`"M" and "m" would share a folder`:                         {"en/a.md": "# A\n{{maze m}}\n{{maze M}}", "mazes/M.txt": "0 0\n"},
		`a.md:2: .*the same file on some disks`:                    {"en/a.md": "# A\n![](p.png) ![](P.png)", "en/p.png": "1", "en/P.png": "2"},
		`a.md:5: no directive`:                                     {"en/a.md": "---\ntitle: A\n---\n\n{{x}}"},
		`a.md:1: the front matter .* is not YAML`:                  {"en/a.md": "---\ntitle: A: B\n---\n"},
		`a.md:1: front matter between \+\+\+`:                      {"en/a.md": "+++\ndraft = true\n+++\n# A"},
		`(?s)b.md is not one of the pages.*note: .*b.md: not pub`:  {"en/a.md": "# A\n[b](b.md)", "en/b.md": "---\ndraft: true\n---\n"},
		`_b.MD is not one of the pages`:                            {"en/a.md": "# A\n[b](_b.MD)", "en/_b.MD": "# B"},
		`course/.git/config is hidden`:                             {"en/a.md": "# A\n[b](../.git/config)", ".git/config": "token"},
		`course/programs/.env is hidden`:                           {"en/a.md": "# A\n{{program .env}}", "programs/.env": "token"},
		`course/mazes is not a plain file`:                         {"en/a.md": "# A\n[b](../mazes)"},
		`it leads out of course`:                                   {"en/a.md": "# A\n[b](../../x.pdf)"},
		`file:///home/li/p.png is broken: readers can't reach`:     {"en/a.md": "# A\n![](file:///home/li/p.png)"},
		`p.png is broken: readers can't reach`:                     {"en/a.md": "# A\n![](C:\\Users\\li\\p.png)"},
		`may not hold a javascript: address`:                       {"en/a.md": "# A\n[b](javascript:x)"},
	} {
		if _, err := read(files); err == nil || !regexp.MustCompile(want).MatchString(err.Error()) {
			t.Errorf(" got: %v\nwant: %s", err, want)
		}
	}
}

func TestASymbolicLinkPublishesNothingFromElsewhere(t *testing.T) {
	for _, c := range []struct {
		link, target, markdown string
		refused                bool
	}{
		{"en/p.png", "elsewhere/p.png", "![](p.png)", true},
		{"en/p.png", "course/.private/p.png", "![](p.png)", true},
		{"img", "elsewhere", "![](../img/p.png)", true},
		{"en/exam.md", "elsewhere/exam.md", "", true},
		{"programs/p.cpp", "elsewhere/p.cpp", "{{program p.cpp}}", true},
		{"en/p.png", "course/pictures/p.png", "![](p.png)", false},
		{"programs", "elsewhere", "{{program p.cpp}}", false},
		{"mazes", "elsewhere", "{{maze m}}", false},
		{"zh", "elsewhere", "![](../zh/p.png)", false},
	} {
		root := t.TempDir()
		at := func(name string) string {
			name = filepath.Join(root, name)
			if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
				t.Fatal(err)
			}
			return name
		}
		for name, text := range map[string]string{
			"course/en/a.md": "# A\n\n" + c.markdown, "course/.private/p.png": "png", "course/pictures/p.png": "png",
			"elsewhere/p.png": "png", "elsewhere/exam.md": "# Exam", "elsewhere/p.cpp": "int x;", "elsewhere/m.txt": "0 0\n",
		} {
			if err := os.WriteFile(at(name), []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if err := os.Symlink(at(c.target), at("course/"+c.link)); err != nil {
			t.Skip("no symbolic links here:", err)
		}
		_, err := readCourse(story.Course{FS: os.DirFS(at("course")), Dir: at("course")})
		if (err != nil) != c.refused || c.refused && !strings.Contains(err.Error(), "to publish it, copy it in") {
			t.Errorf("%s -> %s: got %v", c.link, c.target, err)
		}
	}
}

func TestTheBuiltInCourseNeedsNoNotes(t *testing.T) {
	site, err := readCourse(story.BuiltIn)
	if err != nil {
		t.Fatal(err)
	}
	if len(site.Notes) > 0 {
		t.Errorf("got %q", site.Notes)
	}
}
