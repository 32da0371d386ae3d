package deck

import (
	"strings"
	"testing"
)

func TestEscapes(t *testing.T) {
	markdownText := func(s string) string { return markdownSpans(Plain(s)) }
	for _, c := range []struct {
		escape   func(string) string
		in, want string
	}{
		{oneLine, "a\x00b\nc\u2028d\uffffe\xff", "a b c d e\ufffd"},
		{xmlText, `<a b="c">&`, "&lt;a b=&#34;c&#34;&gt;&amp;"},
		{pdfText, "(迷😀", "<FEFF00288FF7D83DDE00>"},
		{texText, `50% & $x_1 #{迷}`, `50\% \& \$x\_1 \#\{迷\}`},
		{texText, `\a^^M~"-->`, `\textbackslash{}a\textasciicircum{}\textasciicircum{}M\textasciitilde{}\string"-{}-{}\textgreater{}`},
		{markdownText, "*a* <b> $c$ :x:\n# 迷", `\*a\* \<b\> \$c\$ \:x\: \# 迷`},
		{markdownText, "1. a", `1\. a`},
		{markdownText, "--- a", `\--- a`},
		{marpNote, "a --> b --!> c", "a --\u2060> b --!\u2060> c"},
		{marpNote, "color: red\n'_class' : x\n{A: 1, color: red}", "\u2060color: red\n\u2060'_class' : x\n\u2060{A: 1, color: red}"},
		{marpNote, "Pop (1,2): a dead end.\nDone: 8 moves", "Pop (1,2): a dead end.\nDone: 8 moves"},
	} {
		if got := c.escape(c.in); got != c.want {
			t.Errorf("%q: got %q, want %q", c.in, got, c.want)
		}
	}
}

func TestLinesBreakBetweenCellsAndNotInThem(t *testing.T) {
	text := "先(0, -1)、(−1, 0)。"
	if got, want := texSpans(Plain(text)), `先\allowbreak{}\mbox{(0, -1)}、\allowbreak{}\mbox{(\ensuremath{-}1, 0)}。`; got != want {
		t.Errorf("LaTeX: got %s, want %s", got, want)
	}
	var tree shapeTree
	tree.run(text, style{})
	for _, got := range []string{markdownSpans(Plain(text)), string(tree.out)} {
		if !strings.Contains(got, "(0,\u00a0-1)、(−1,\u00a00)") {
			t.Errorf("got %q", got)
		}
	}
}
