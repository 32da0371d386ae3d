package page

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"mazebook/render/story"
)

// directive turns its arguments into a part of the page.
type directive struct {
	usage   string // a word for each argument; [optional], or repeated…
	resolve func(l *lesson, args []string) (element, error)
}

var directives = map[string]directive{
	"run":       {"MAZE/RUN [main]", resolveRun},
	"gallery":   {"MAZE-OR-RUN…", resolveGallery},
	"compare":   {"MAZE…", resolveCompare},
	"frame":     {"MAZE/RUN STEP", resolveFrame},
	"maze":      {"MAZE", mazePicture(story.MazeKind)},
	"graph":     {"MAZE", mazePicture(story.GraphKind)},
	"tree":      {"MAZE/RUN", runPicture(story.TreeKind)},
	"summary":   {"MAZE/RUN", runPicture(story.SummaryKind)},
	"paths":     {"MAZE/RUN", runPicture(story.PathsKind)},
	"adjacency": {"MAZE", mazePicture(story.AdjacencyKind)},
	"regions":   {"MAZE", mazePicture(story.RegionsKind)},
	"array":     {"MAZE", mazePicture(story.ArrayKind)},
	"container": {"stack|queue", resolveContainer},
	"chart":     {"SIDE", resolveChart},
	"listing":   {"NAME", resolveListing},
	"diff":      {"MISTAKE", resolveDiff},
	"program":   {"FILE [MAZE]", resolveProgram},
	"task":      {"TASK MAZE", resolveTask},
	"table":     {"MAZE", resolveTable},
	"trace":     {"MAZE/RUN", resolveTrace},
	"ring":      {"MAZE/RUN", resolveRing},
	"orders":    {"MAZE…", resolveOrders},
	"exercise":  {"MAZE/RUN", resolveExercise},
	"worksheet": {"MAZE/RUN", resolveWorksheet},
	"answer":    {"", func(l *lesson, _ []string) (element, error) { return answer{l.view}, nil }},
	"only":      {"CODE-LANGUAGE…", resolveOnly},
	"no-slide":  {"", func(*lesson, []string) (element, error) { return nil, nil }},
	"contents":  {"", resolveContents},
	"assert": {"VALUE RELATION VALUE", func(l *lesson, args []string) (element, error) {
		return nil, l.book.library.Assert(args[0], args[1], args[2])
	}},
}

func directiveNames() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(inSentences)), maps.Keys(directives))
	slices.Sort(names)
	return names
}

func (l *lesson) resolveBlock(c call) element {
	e, err := l.resolve(c)
	if err != nil {
		l.fail(c.offset, err)
		return nil
	}
	return e
}

func (l *lesson) resolve(c call) (element, error) {
	d, known := directives[c.name]
	if c.problem != "" {
		return nil, errors.New(c.problem)
	} else if !known {
		return nil, fmt.Errorf("no directive is called %q; there are %s", c.name, strings.Join(directiveNames(), ", "))
	}
	most := len(strings.Fields(d.usage))
	if len(c.args) < most-strings.Count(d.usage, "[") || len(c.args) > most && !strings.HasSuffix(d.usage, "…") {
		return nil, fmt.Errorf("write this as %s", call{name: c.name, args: strings.Fields(d.usage)})
	}
	return d.resolve(l, c.args)
}

// resolveInline returns the text of a value. An assertion has none.
func (l *lesson) resolveInline(c call) string {
	_, known := directives[c.name]
	switch {
	case c.name == "=" && len(c.args) == 1:
		fact, err := l.book.library.Fact(c.args[0])
		if err != nil {
			l.fail(c.offset, err)
		}
		return fact.In(l.L)
	case c.name == "=":
		l.fail(c.offset, errors.New("write a value as "+inSentences[c.name]))
	case c.name == "point":
		l.fail(c.offset, errors.New("a point is a paragraph of its own, like this: "+inSentences[c.name]))
	case known && c.name != "assert":
		l.fail(c.offset, fmt.Errorf("%s needs a line of its own", c))
	default:
		l.resolveBlock(c)
	}
	return ""
}

// answer opens a folded answer. The rest of its quote is its content.
type answer struct{ *view }

func (answer) templateName() string { return "answer" }
func (answer) closingTag() string   { return "</details>" }

// contents lists the lessons of the page's language.
type contents struct{ *lesson }

func (contents) templateName() string { return "contents" }

func resolveContents(l *lesson, _ []string) (element, error) {
	if !story.PageFile(l.file).IsFront() {
		return nil, errors.New("{{contents}} belongs in index.md")
	}
	c := contents{l}
	for _, other := range c.Lessons() {
		l.key = l.key.With(other.Opening)
	}
	return c, nil
}

func (c contents) Lessons() []*lesson {
	return slices.DeleteFunc(slices.Clone(c.book.lessons), func(other *lesson) bool { return other.L != c.L || other.file == c.file })
}
