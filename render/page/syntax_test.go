package page

import (
	"regexp"
	"strings"
	"testing"

	"mazebook/render/code"

	"github.com/yuin/goldmark/ast"
)

// lessonOf reads one English lesson, titled A.
func lessonOf(t *testing.T, markdown string) *lesson {
	t.Helper()
	site, err := read(map[string]string{"en/a.md": "# A\n\n" + markdown + "\n", "en/my_pic.png": "png", "en/a(1).png": "png", "en/q&a.png": "png"})
	if err != nil {
		t.Fatal(err)
	}
	return site.page("en/a.html").Body.(*lesson)
}

const stackSize = `{{code go="s.Len()" cpp="s.size()" python='len("s")' java="s.size()"}}`

func TestMarkdownSaysWhatItsAuthorMeant(t *testing.T) {
	for markdown, want := range map[string]string{
		"<!-- later --> {{= m.open}} cells.":                `<p> 5 cells.</p>`,
		"<!-- one\n\ntwo --> It has {{= m.open}}.\nMore.":   "<p>It has 5.\nMore.</p>",
		"Before\n<!-- a --> after <!-- b\nc --> all.":       "<p>Before\n after  all.</p>",
		"## A\n## Two words":                                `<h2 id="a-1">A</h2>` + "\n" + `<h2 id="two-words">`,
		"<!-- a --> <!-- b -->\nText.":                      "Text.</p>",
		"> <!-- a\n> b -->\n> Text.":                        "<blockquote>\n<p>Text.</p>\n</blockquote>",
		"`<!--` and \\<!-- stay":                            `<p><code>&lt;!--</code> and &lt;!-- stay</p>`,
		`![x](my\_pic.png)`:                                 `src="../files/en/my_pic.png"`,
		`![x](a\(1\).png)`:                                  `src="../files/en/a%281%29.png"`,
		`![x](<a(1).png>)`:                                  `src="../files/en/a%281%29.png"`,
		"![x][p]\n\n[p]: q&amp;a.png":                       `src="../files/en/q%26a.png"`,
		`[x](https://example.org/?a=1&amp;amp;b)`:           `href="https://example.org/?a=1&amp;amp;b"`,
		"![{{= m.open}} *open* `<cells>` &lt;](my_pic.png)": `alt="5 open &lt;cells&gt; &lt;"`,
		"{{point}} Hidden.\n\nShown.":                       `<p>Shown.</p>`,
		stackSize:                                           `<p><code data-for="go">s.Len()</code><code data-for="cpp java">s.size()</code><code data-for="python">len(&#34;s&#34;)</code></p>`,
		"> {{only cpp}}\n> {{code cpp=\"{{0,1}}\"}} too":    `<div class="only" data-for="cpp"><p><code data-for="cpp">{{0,1}}</code> too</p>` + "\n</div>",
	} {
		got, err := lessonOf(t, markdown).Text()
		if err != nil || !strings.Contains(string(got), want) || strings.Contains(string(got), "Hidden") {
			t.Errorf("%s\n got: %s %v\nwant: %s", markdown, got, err, want)
		}
	}
}

func TestNoTextIsDroppedInSilence(t *testing.T) {
	for markdown, want := range map[string]string{
		"<!-- later --> {{assert 1 > 2}} A sentence.": `:3: .*is false`,
		"<!-- one\ntwo --> {{assert 1 > 2}}":          `:4: .*is false`,
		"<!-- a --><b>x</b>":                          `:3: raw HTML`,
		"<!-- never closed\n\nText.":                  `:3: this <!-- has no -->`,
		"Text <!-- private\n\nnote -->":               `:3: this comment would be printed`,
		"| a |\n|---|\n| 1 | {{assert 1 > 2}} |":      `:5: this row has more cells`,
		`[x](#main "{{= m.open}}")`:                   `:3: a directive does not work in a link's`,
		"![{{assert 1 > 2}}](https://example.org/p)":  `:3: .*is false`,
		"{{point}} {{assert 1 > 2}} So.":              `:3: .*is false`,
		"## One {id=1}":                               `:3: write a heading's id as`,
		"##标题":                                        `:3: this # would be printed`,
		"Text.\n##\u00a0Heading":                      `:4: this # would be printed`,
		"｛｛assert 1 > 2｝｝":                            `:3: these braces are full-width`,
		"So {{point}} this.":                          `:3: a point is a paragraph of its own`,
		"{{point}}":                                   `:3: a point is a paragraph of its own`,
		"Text.\n\n{{no-slide}}":                       `:5: nothing follows`,
		"{{only go}}":                                 `:3: {{only go}} must be the first line of a quote`,
		"> {{only rust}}":                             `:3: no code language is called "rust"`,
		`{{code go="a" cpp="a" java="a"}}`:            `:3: readers of Python would see a gap`,
		`{{code go=a}}`:                               `:3: go=a does not fit here`,
	} {
		_, err := read(map[string]string{"en/a.md": "# A\n\n" + markdown + "\n"})
		if err == nil || !regexp.MustCompile(want).MatchString(err.Error()) {
			t.Errorf("%s\n got: %v\nwant: %s", markdown, err, want)
		}
	}
}

func TestTitlesAndContentsSayWhatThePageSays(t *testing.T) {
	const written, want = "A &#8212; &#x42; &amp;lt; \\&amp; `a\\_b &amp;` <https://example.org>", `A — B &lt; &amp; a\_b &amp; https://example.org`
	site, err := read(map[string]string{"en/a.md": "# " + written + "\n\n" + written + "\n\n## " + written + " {#x}\n"})
	if err != nil {
		t.Fatal(err)
	}
	l := site.page("en/a.html").Body.(*lesson)
	for _, got := range []string{l.Title, l.Opening, l.Sections[0].Text[0].Text} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheLectureHasWhatTheAuthorLeftIn(t *testing.T) {
	l := lessonOf(t, `{{point}} Use `+stackSize+`.

{{no-slide}}
An aside.

1. First
2. {{no-slide}}
   Second

## Left out
{{no-slide}}

Gone.

### Also gone

> {{only python java}}
> ## Theirs
>
> Kept.

## Last`)
	var outline func(parent ast.Node, language code.Language) []string
	outline = func(parent ast.Node, language code.Language) (texts []string) {
		for _, n := range l.blocks(parent, language) {
			if n.Kind() == ast.KindList {
				texts = append(texts, outline(n, language)...)
			} else {
				texts = append(texts, l.plainText(n, language))
			}
		}
		return texts
	}
	for language, want := range map[code.Language]string{code.Go: "Use s.Len().|First|Last", code.Java: "Use s.size().|First|Theirs|Kept.|Last"} {
		if got := strings.Join(outline(l.document, language), "|"); got != want {
			t.Errorf("%s: got %s, want %s", language, got, want)
		}
	}
	if l.Opening != "An aside." || l.Sections[1].For != "python java" {
		t.Errorf("the opening is %q, and the sections are %v", l.Opening, l.Sections)
	}
}
