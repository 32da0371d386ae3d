package deck

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"mazebook/render/ink"
)

// Chinese reports whether TeX needs Chinese fonts. Lang cannot tell: an English caption may name a maze in Chinese.
func (s source) Chinese() bool {
	return slices.ContainsFunc(s.Pages, func(p sourcePage) bool {
		return strings.ContainsFunc(p.Title+p.Label+p.Key+p.Notes+p.TeXText()+p.TeXExhibit(), func(r rune) bool { return unicode.Is(unicode.Han, r) })
	})
}

// uprightQuotes is for code that has been escaped.
var uprightQuotes = strings.NewReplacer(`'`, `\textquotesingle{}`, `\string"`, `\textquotedbl{}`)

// afterChinese finds where other text follows Chinese. CJKutf8 breaks lines only between two Chinese characters.
var afterChinese = regexp.MustCompile(`([\p{Han}、，；：。？！])([\w(])|([、，；：])$`)

// texBreaks lets a line end after Chinese, and never inside a cell, where TeX would also break at a minus.
func texBreaks(tex string) string {
	return cellText.ReplaceAllString(afterChinese.ReplaceAllString(tex, `$1$3\allowbreak{}$2`), `\mbox{$0}`)
}

// TeXKey is the exhibit's key.
func (p sourcePage) TeXKey() string { return texSpans(Plain(p.Key)) }

func texSpans(p Paragraph) string {
	var tex strings.Builder
	for _, span := range p.Spans {
		text := texBreaks(texEscaper.Replace(spaced(span.Text)))
		if span.Code {
			text = uprightQuotes.Replace(text)
		}
		for _, style := range []struct {
			on      bool
			command string
		}{{span.Code, `\texttt{`}, {span.Italic, `\emph{`}, {span.Bold, `\textbf{`}} {
			if style.on {
				text = style.command + text + "}"
			}
		}
		tex.WriteString(text)
	}
	if p.Quiet {
		return `\textcolor{muted}{` + tex.String() + "}"
	}
	return tex.String()
}

// TeXText is the slide's text, with its lists.
func (p sourcePage) TeXText() string {
	var tex strings.Builder
	depth := 0
	nest := func(to int) {
		for ; depth < to; depth++ {
			tex.WriteString("\\begin{itemize}\n")
		}
		for ; depth > to; depth-- {
			tex.WriteString("\\end{itemize}\n")
		}
	}
	for _, paragraph := range p.Text {
		switch nest(min(paragraph.Depth, depth+1)); {
		case paragraph.Number > 0:
			fmt.Fprintf(&tex, "\\item[%d.] %s\n", paragraph.Number, texSpans(paragraph))
		case depth > 0:
			fmt.Fprintf(&tex, "\\item %s\n", texSpans(paragraph))
		default:
			fmt.Fprintf(&tex, "%s\\par\n", texSpans(paragraph))
		}
	}
	nest(0)
	return tex.String()
}

// TeXExhibit is the slide's picture, listing or table.
func (p sourcePage) TeXExhibit() string {
	switch e := p.Exhibit.(type) {
	case Listing:
		size, _ := e.setting(p.room)
		return fmt.Sprintf("\\begin{listing}{%d}{%d}\n%s\\end{listing}\n", p.Box.Dx(), size, texRows(e))
	case Table:
		return texTable(e, e.setting(p.room))
	}
	if p.Picture == "" {
		return ""
	}
	return fmt.Sprintf("\\includegraphics[width=%d\\px]{%s}\n", p.Box.Dx(), p.Picture)
}

func inkName(i ink.Ink) string {
	names := slices.Collect(maps.Keys(inkNames))
	return names[slices.IndexFunc(names, func(name string) bool { return inkNames[name] == i })]
}

func texRows(l Listing) string {
	var tex strings.Builder
	for _, r := range l.rows() {
		fmt.Fprintf(&tex, `\row{%s}{`, inkName(r.Ground))
		for _, span := range r.Spans {
			text := strings.ReplaceAll(uprightQuotes.Replace(texEscaper.Replace(spaced(span.Text))), " ", "~")
			if span.Ink != ink.Text {
				text = `\textcolor{` + inkName(span.Ink) + "}{" + text + "}"
			}
			tex.WriteString(text)
		}
		tex.WriteString("}\n")
	}
	return tex.String()
}

func texTable(t Table, g grid) string {
	var tex strings.Builder
	fmt.Fprintf(&tex, "\\size{%d}\n\\begin{tabular}{", g.FontSize)
	for _, width := range g.Widths {
		fmt.Fprintf(&tex, "L{%d}", width-2*cellInset)
	}
	tex.WriteString("}\n\\rowcolor{panel}")
	for row := range t {
		cells := make([]string, len(t[row]))
		for column := range cells {
			if cells[column] = texSpans(t.cell(row, column).Paragraph); t[row][column].Tinted {
				cells[column] = `\cellcolor{waiting}` + cells[column]
			}
		}
		tex.WriteString(strings.Join(cells, " & ") + " \\\\ \\hline\n")
	}
	return tex.String() + "\\end{tabular}\n"
}
