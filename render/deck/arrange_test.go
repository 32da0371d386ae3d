package deck

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"mazebook/render/code"
)

func TestSentences(t *testing.T) {
	for _, want := range [][]string{
		{"Yes. ", "It is 3.5, e.g. BFS at (1, 2). ", `Is it "so?" `, "No… but why? we ask."},
		{"先入栈。", "为什么？", "bfs 说：“不。”", "完"},
	} {
		var got []string
		for _, sentence := range Plain(strings.Join(want, "")).Sentences() {
			got = append(got, sentence.String())
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	styled := Paragraph{Spans: []Span{{Text: "Write "}, {Text: "a ? B", Code: true}, {Text: ". "}, {Text: "head", Code: true}, {Text: " moves."}}}
	if got := styled.Sentences(); len(got) != 2 || !got[1].Spans[0].Code {
		t.Errorf("got %v", got)
	}
}

func TestOpeningIsShortAndWhole(t *testing.T) {
	if got := Plain("One two. Three four. Five six seven eight.").Opening(11).String(); got != "One two. Three four." {
		t.Errorf("got %q", got)
	}
	if got := Plain(strings.Repeat("迷宫", 200)).Opening(50); got.Ems() > 52 || !utf8.ValidString(got.String()) || !strings.HasSuffix(got.String(), "宫…") {
		t.Errorf("got %q", got)
	}
}

func TestPaginateLosesNothingAndCrowdsNoSlide(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	words := func(most int) string { return strings.Repeat("word ", random.IntN(most+1)) }
	for range 150 {
		slide, lines, rows := Slide{Notes: "notes", Key: words(random.IntN(2) * 40)}, 0, 0
		for range random.IntN(12) {
			slide.Text = append(slide.Text, Plain(words(40)))
		}
		if random.IntN(2) == 0 {
			lines = 1 + random.IntN(70)
			slide.Exhibit = Listing{Lines: slices.Repeat([]Line{{Tokens: []code.Token{{Text: words(20)}}}}, lines)}
		} else {
			rows = random.IntN(40)
			slide.Exhibit = Table(slices.Repeat([][]Cell{{{Paragraph: Plain(words(3))}, {Paragraph: Plain(words(30))}}}, rows+1))
		}
		paragraphs := len(slide.Text)
		for i, s := range Paginate(slide) {
			a := arrange(s)
			if a.ease < smallest || Ems(s.Text) > mostEms || !a.Box.In(image.Rectangle{Max: page}) || a.Text != nil && a.Box.Overlaps(a.Master.Text.Rectangle) {
				t.Fatalf("slide %d is crowded: %+v", i, a)
			}
			if s.Key != "" && (!a.KeyBox.In(image.Rectangle{Max: page}) || a.KeyBox.Overlaps(a.Box)) {
				t.Fatalf("slide %d has no room for its key: %+v", i, a)
			}
			if (s.Notes != "") != (i == 0) {
				t.Fatalf("slide %d has the notes %q", i, s.Notes)
			}
			switch paragraphs -= len(s.Text); e := s.Exhibit.(type) {
			case Listing:
				lines -= len(e.Lines)
			case Table:
				rows -= len(e) - 1
			}
		}
		if paragraphs != 0 || lines != 0 || rows != 0 {
			t.Fatalf("%d paragraphs, %d lines and %d rows are lost", paragraphs, lines, rows)
		}
	}
}
