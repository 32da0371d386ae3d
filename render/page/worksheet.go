package page

import (
	"slices"
	"strconv"

	"mazebook/render/story"
	"mazebook/solver"
)

// worksheet is a run to work out on paper, or its answer key.
type worksheet struct {
	*view
	Run    *story.Run
	Solved bool
}

func (worksheet) templateName() string { return "worksheet" }

// worksheetLinks leads from a lesson to a worksheet and its key.
type worksheetLinks struct {
	*view
	Links []link
}

func (worksheetLinks) templateName() string { return "worksheet-links" }

func resolveWorksheet(l *lesson, args []string) (element, error) {
	run, err := l.smallRun(args[0])
	if err != nil {
		return nil, err
	}
	links := worksheetLinks{view: l.view}
	for _, sheet := range []struct{ suffix, title string }{{"", "worksheet"}, {"-key", "worksheet.key"}} {
		path, title := l.L.Code+"/worksheets/"+run.ID()+sheet.suffix+".html", l.T(sheet.title, "title", run.Title(l.L))
		if l.site.page(path) == nil {
			v := l.site.newPage(l.L, path)
			v.Title, v.Body, v.key, v.standsAlone = title, worksheet{v, run, sheet.suffix != ""}, run.Key(), true
		}
		links.Links = append(links.Links, link{URL: l.URL(path), Text: title})
	}
	return links, nil
}

// Rules states what the answers depend on.
func (w worksheet) Rules() string {
	return w.L.Sentences(w.L.Rules(w.Run.Searches[0]), w.T("worksheet.start", "start", w.Run.Maze.Start.String(), "goal", w.Run.Maze.Goal.String()))
}

// Trace is the table, with its first rows as an example.
func (w worksheet) Trace() table {
	if w.Solved {
		return w.traceTable(w.Run, w.Run.Steps)
	}
	return w.traceTable(w.Run, 2)
}

// Moves is the path's length, on the key.
func (w worksheet) Moves() string {
	switch path := w.Run.Searches[0].Path; {
	case !w.Solved:
		return "______"
	case path == nil:
		return w.T("table.none")
	default:
		return strconv.Itoa(path.Moves())
	}
}

type paperGrid struct {
	Task string
	Rows [][]entry
}

// Grids are the maze twice: for the order of visits, and for the path.
func (w worksheet) Grids() []paperGrid {
	visited, path := w.Run.Visited(), w.Run.Searches[0].Path
	return []paperGrid{
		w.grid("worksheet.visits", visited, func(i int) string { return strconv.Itoa(i + 1) }),
		w.grid("worksheet.path", path, func(i int) string {
			if i == len(path)-1 {
				return "●"
			}
			return [...]string{solver.Right: "→", solver.Down: "↓", solver.Left: "←", solver.Up: "↑"}[path[i].DirTo(path[i+1])]
		}),
	}
}

func (w worksheet) grid(task string, cells []solver.Cell, label func(i int) string) paperGrid {
	maze, g := w.Run.Maze, paperGrid{Task: w.T(task)}
	entries := make([]entry, len(maze.Walls))
	for i, wall := range maze.Walls {
		if wall {
			entries[i] = entry{Class: "wall", Text: w.L.Word("legend.any.wall")}
		}
		if n := slices.Index(cells, maze.CellAt(i)); n >= 0 && w.Solved {
			entries[i].Text = label(n)
		}
	}
	entries[maze.Index(maze.Start)].Aside += "S"
	entries[maze.Index(maze.Goal)].Aside += "G"
	g.Rows = slices.Collect(slices.Chunk(entries, maze.Cols))
	return g
}
