package page

import (
	"bytes"
	"cmp"
	"image"
	_ "image/gif" // an author's pictures
	_ "image/jpeg"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"

	"mazebook/render/deck"
	"mazebook/render/scene"
	"mazebook/render/story"
)

// element shows what a directive shows. What only works on a page, such as a worksheet or
// one of the book's whole programs, is left out.
func (t *lecturer) element(n *blockDirective) {
	t.showEndings(n)
	switch e := n.element.(type) {
	case player:
		t.play(e.Run)
	case choice:
		t.compare(n, e)
	case lazy:
		if e.picture != nil {
			t.picture(e.picture)
			t.pictured[mazeNamed(n.call.args[0])] = *t.last()
		} else {
			t.ownFrame(e.run, e.step)
		}
	case table:
		t.table(shared(t.lesson, n, e.fill))
	case exercise:
		t.exercise(e)
	case listing:
		t.listing(e)
	case diff:
		t.diff(e)
	case sourceFile:
		t.sourceFile(e)
	case task:
		t.next.Text = append(t.next.Text, deck.Plain(e.Statement()))
		t.show(snippetListing("", e.Command(t.code)), "")
		t.note(e.Reads() + "\n" + e.Prints())
	}
}

// shared makes something costly once for all of a lesson's decks.
func shared[Key comparable, T any](l *lesson, key Key, make func() T) T {
	once, _ := l.made.LoadOrStore(key, sync.OnceValue(make))
	return once.(func() T)()
}

// plainKinds are the pictures that need no key.
var plainKinds = []story.PictureKind{story.MazeKind, story.ArrayKind, story.GraphKind, story.ContainerKind}

func (t *lecturer) picture(p *story.Picture) {
	meta := p.Metadata(t.L)
	if !slices.Contains(plainKinds, p.Kind) {
		t.next.Key = meta.Description
	}
	t.show(deck.Picture{Scene: shared[string, *scene.Scene](t.lesson, p.Path, p.Scene), Alt: meta.Title + ". " + meta.Description, Meta: meta}, meta.Title)
	t.note(meta.Description)
}

func (t *lecturer) maze(maze *story.Maze) {
	picture, err := story.NewPicture(story.Recipe{Kind: story.MazeKind, Maze: maze})
	if t.errs = append(t.errs, err); err == nil {
		t.picture(picture)
	}
}

// exercise sets the maze, and then shows the visits.
func (t *lecturer) exercise(e exercise) {
	visits, err := story.NewPicture(story.Recipe{Kind: story.SummaryKind, Run: e.Run})
	if t.errs = append(t.errs, err); err != nil {
		return
	}
	if t.next.Text == nil || !t.pointed {
		t.flush()
		t.next.Text = []deck.Paragraph{deck.Plain(t.T("lecture.exercise", "title", e.Run.Title(t.L)))}
	}
	t.maze(e.Run.Maze)
	t.last().Label = e.Run.FullTitle(t.L)
	t.note(e.Rules())
	t.picture(visits)
	t.last().Title += " · " + t.T("answer")
}

func (t *lecturer) table(data tableData) {
	rows := deck.Table{nil}
	for _, head := range data.Head {
		rows[0] = append(rows[0], deck.Cell{Paragraph: deck.Plain(head)})
	}
	for _, entries := range data.Rows {
		row := make([]deck.Cell, len(data.Head))
		for i, e := range entries {
			row[i] = deck.Cell{Paragraph: deck.Plain(strings.TrimSpace(e.Text + " " + e.Aside)), Tinted: e.Class != ""}
		}
		rows = append(rows, row)
	}
	t.next.Key = data.Note
	t.show(rows, data.Caption)
}

func (t *lecturer) markdownTable(n *extast.Table) (rows deck.Table) {
	for _, line := range children(n) {
		row := make([]deck.Cell, len(n.Alignments))
		for i, cell := range children(line) {
			row[i].Paragraph = t.paragraph(cell)
		}
		rows = append(rows, row)
	}
	return rows
}

// images shows the author's own pictures. One that no deck can hold, such as an SVG, is named instead.
func (t *lecturer) images(paragraph ast.Node) {
	for _, n := range descendants[*ast.Image](paragraph) {
		alt := t.plainText(n, t.code)
		if picture, ok := t.readImage(t.pictureFiles[n]); ok {
			picture.Alt = alt
			t.show(picture, "")
		} else {
			missing := deck.Plain(t.T("lecture.picture", "alt", alt, "file", cmp.Or(t.pictureFiles[n], unescape(n.Destination))))
			missing.Quiet = true
			t.next.Text = append(slices.Clip(t.next.Text), missing)
		}
	}
}

func (t *lecturer) readImage(file string) (picture deck.Image, ok bool) {
	data, err := fs.ReadFile(t.book.course, file)
	if err != nil {
		return picture, false
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err == nil && format == "gif" { // LaTeX can't read one
		var first image.Image
		if first, _, err = image.Decode(bytes.NewReader(data)); err == nil {
			var converted bytes.Buffer
			err = png.Encode(&converted, first)
			data = converted.Bytes()
		}
	}
	return deck.Image{Data: data, JPEG: format == "jpeg", Size: image.Pt(config.Width, config.Height)}, err == nil && config.Width*config.Height > 0
}
