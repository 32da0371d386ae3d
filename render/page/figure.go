package page

import (
	"slices"
	"strconv"
	"strings"

	"mazebook/render/layout"
	"mazebook/render/story"
)

// figure is a picture with its caption, and what the Cite control needs. Paths start at the output folder.
type figure struct {
	*view
	ID, Kind            string
	File, Slide         string
	Source              string // what the page loads: File, or in a pack a preview of it
	LegibleWidth        int
	Panels              *panels // of searches side by side
	Run                 string
	Step                int
	Width, Height       int
	Alt, Label, Caption string
	Name, Heading, Link string
}

func (figure) templateName() string { return "figure" }

// Wide reports whether the picture needs more room than the text.
func (f figure) Wide() bool { return f.Width > 1440 || f.Kind != "frame" && f.Width > 672 }

func (v *view) slideView() string {
	return story.View{Kind: story.Slide, Language: v.L, Theme: v.site.Theme, Code: v.site.Code}.Name()
}

func (v *view) figureView() string { return story.View{Theme: v.site.Theme}.Name() }

func downloadName(path string) string { return "mazebook-" + strings.ReplaceAll(path, "/", "-") }

func (v *view) frameFigure(run *story.Run, frame story.Frame) figure {
	file := func(view string) string { return escapePath(run.FramePath(view, frame.Step)) }
	return figure{
		view: v, Kind: "frame", Width: run.Width(story.Figure), Height: layout.Height,
		File: file(v.figureView()), Slide: file(v.slideView()), Source: escapePath(v.site.picturePath(run, frame.Step)), Run: run.ID(), Step: frame.Step,
		Alt: frame.Alt, Label: run.Counter(v.L, frame.Step), Caption: frame.Caption,
		Name: downloadName(run.ID()) + "-step-" + strconv.Itoa(frame.Step), Heading: run.Heading(v.L, frame.Step),
		Link: v.playerLink(run) + "/" + strconv.Itoa(frame.Step),
	}
}

// panelledFigure is a frameFigure that is to be read, and not only recognised.
func (v *view) panelledFigure(run *story.Run, frame story.Frame) figure {
	p := v.panels(run, frame)
	f := p.Figure
	if !run.Alone() {
		f.Panels = &p
	}
	return f
}

// lazy makes its figure only when the page is made, since that takes a search or a layout.
type lazy struct {
	figure func() figure

	// What it shows: a step of a run, or else a picture.
	run     *story.Run
	step    int
	picture *story.Picture
}

func (lazy) templateName() string { return "lazy" }
func (z lazy) Figure() figure     { return z.figure() }

func resolveFrame(l *lesson, args []string) (element, error) {
	run, err := l.book.library.Run(args[0])
	if err != nil {
		return nil, err
	}
	step, err := run.Step(args[1])
	if err != nil {
		return nil, err
	}
	l.site.addStep(run, step)
	id := l.newID(run.ID() + "@" + args[1])
	return lazy{run: run, step: step, figure: func() figure {
		f := l.panelledFigure(run, l.frames(run)[slices.Index(run.Shown, step)])
		f.ID, f.Label = id, f.Heading
		return f
	}}, nil
}

func (v *view) still(picture *story.Picture, err error) (element, error) {
	if err != nil {
		return nil, err
	}
	v.site.addPicture(picture)
	id := v.newID(picture.Path)
	return lazy{picture: picture, figure: func() figure {
		meta, size := picture.Metadata(v.L), picture.Size().Mul(2).Div(5) // drawn for a projector, shown at book size
		file := escapePath(picture.File(v.site.Theme))
		legible := size.X // a chart's Scene takes long searches, and its text is small
		if picture.Kind != story.ChartKind {
			legible = min(size.X, legibleWidth(picture.Scene()))
		}
		return figure{
			view: v, ID: id, Kind: string(picture.Kind), Width: size.X, Height: size.Y, File: file, Source: file, LegibleWidth: legible,
			Alt: meta.Title + ". " + meta.Description, Label: meta.Title, Caption: meta.Description,
			Name: downloadName(strings.TrimPrefix(picture.Path, "pictures/")), Heading: meta.Title,
			Link: escapePath(v.path) + "#" + escapePath(id),
		}
	}}, nil
}

func mazePicture(kind story.PictureKind) func(*lesson, []string) (element, error) {
	return func(l *lesson, args []string) (element, error) {
		maze, err := l.book.library.Maze(args[0])
		if err != nil {
			return nil, err
		}
		return l.still(story.NewPicture(story.Recipe{Kind: kind, Maze: maze}))
	}
}

func runPicture(kind story.PictureKind) func(*lesson, []string) (element, error) {
	return func(l *lesson, args []string) (element, error) {
		run, err := l.book.library.Run(args[0])
		if err != nil {
			return nil, err
		}
		return l.still(story.NewPicture(story.Recipe{Kind: kind, Run: run}))
	}
}

func (l *lesson) smallRun(reference string) (*story.Run, error) {
	run, err := l.book.library.Run(reference)
	if err != nil {
		return nil, err
	}
	return run, run.Small()
}

func resolveChart(l *lesson, args []string) (element, error) {
	return l.still(story.NewPicture(story.Recipe{Kind: story.ChartKind, Arg: args[0]}))
}

func resolveContainer(l *lesson, args []string) (element, error) {
	return l.still(story.NewPicture(story.Recipe{Kind: story.ContainerKind, Arg: args[0]}))
}
