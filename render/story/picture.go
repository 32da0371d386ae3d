package story

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"strconv"

	"mazebook/render/board"
	"mazebook/render/ink"
	"mazebook/render/layout"
	"mazebook/render/scene"
	"mazebook/solver"
	"mazebook/solver/search"
)

// PictureKind is a sort of still. Its value is its name in paths, phrases and directives.
type PictureKind string

// The kinds, by what they are made from: a maze, a run, or an argument.
const (
	MazeKind      PictureKind = "maze"
	GraphKind     PictureKind = "graph"
	ArrayKind     PictureKind = "array"
	AdjacencyKind PictureKind = "adjacency"
	RegionsKind   PictureKind = "regions"
	TreeKind      PictureKind = "tree"
	SummaryKind   PictureKind = "summary"
	PathsKind     PictureKind = "paths"
	ChartKind     PictureKind = "chart"     // the side of the largest grid
	ContainerKind PictureKind = "container" // "stack" or "queue"
)

// Recipe is what a still is made from.
type Recipe struct {
	Kind PictureKind
	Maze *Maze
	Run  *Run
	Arg  string
}

// Picture is a still. It has no words.
type Picture struct {
	Recipe
	Path  string // under the output folder, without ".png"
	Key   Key
	Scene func() *scene.Scene

	// Numbers, if set, gives what Scene plots, as JSON. They take long to find, so a caller that has them may replace it.
	Numbers func() ([]byte, error)

	args  Args // for its title and description
	topic string
}

// NewPicture checks that the recipe can be drawn.
func NewPicture(recipe Recipe) (p *Picture, err error) {
	p = &Picture{Recipe: recipe, topic: string(recipe.Kind)}
	switch kind := recipe.Kind; {
	case mazeLayouts[kind] != nil && recipe.Maze != nil:
		err = p.ofMaze()
	case (kind == TreeKind || kind == SummaryKind || kind == PathsKind) && recipe.Run != nil:
		err = p.ofRun()
	case kind == ChartKind:
		err = p.chart()
	case kind == ContainerKind:
		err = p.container()
	default:
		err = fmt.Errorf("there is no picture of the kind %q for this", kind)
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

// File is the picture's path in a theme.
func (p *Picture) File(theme ink.Theme) string {
	if theme == ink.Dark {
		return p.Path + "-dark.png"
	}
	return p.Path + ".png"
}

// Size is the picture's width and height.
func (p *Picture) Size() image.Point {
	if p.Kind == ChartKind {
		return layout.ChartSize // its searches take too long to run for this
	}
	drawn := p.Scene()
	return image.Pt(drawn.Width, drawn.Height)
}

// Metadata gives the picture's title, and says what it shows.
func (p *Picture) Metadata(l *Language) scene.Metadata {
	args := Args{}
	maps.Copy(args, p.args)
	if p.Run != nil {
		args["title"] = p.Run.Title(l)
	}
	shows := "picture." + p.topic + ".shows"
	if p.Maze != nil && p.Maze.Maze != nil && p.Maze.Costs != nil {
		shows = l.firstKey(shows+"-costs", shows)
	}
	return scene.Metadata{Title: l.Say("picture."+p.topic+".title", args), Description: l.Say(shows, args), Copyright: l.Credit()}
}

// mostToPicture bounds the steps or cells of a picture that labels each of them.
const mostToPicture = 600

var mazeLayouts = map[PictureKind]func(*solver.Maze) *scene.Scene{
	MazeKind:    func(m *solver.Maze) *scene.Scene { return layout.Maze(board.NewGrid(m)) },
	RegionsKind: func(m *solver.Maze) *scene.Scene { return layout.Maze(regionsGrid(m)) },
	GraphKind:   layout.Graph, ArrayKind: layout.Array, AdjacencyKind: layout.Adjacency,
}

// mostToList bounds the nodes of a picture that gives each a line.
const mostToList = 12

func (p *Picture) ofMaze() error {
	m := p.Maze
	if m.IsPuzzle() || p.Kind != MazeKind && len(m.Walls) > mostToPicture {
		return fmt.Errorf("this picture needs a maze of at most %d cells", mostToPicture)
	}
	if p.Kind == AdjacencyKind && m.OpenCells() > mostToList {
		return fmt.Errorf("adjacency lists need a maze of at most %d open cells", mostToList)
	}
	if p.Kind == ArrayKind && m.Fences != nil {
		return fmt.Errorf("%s has thin walls, which an array of its cells does not show", m.Name)
	}
	p.Path, p.Key = "pictures/"+m.Folder()+"/"+string(p.Kind), m.Key()
	p.args = Args{
		"maze": m.Name, "size": fmt.Sprintf("%d×%d", m.Rows, m.Cols),
		"start": m.Start.String(), "goal": m.Goal.String(), "open": Thousands(m.OpenCells()),
	}
	p.Scene = func() *scene.Scene { return mazeLayouts[p.Kind](m.Maze) }
	return nil
}

func (p *Picture) ofRun() error {
	r := p.Run
	if err := r.Small(); err != nil && (p.Kind != SummaryKind || !r.summarisable()) {
		return err
	}
	s := r.Searches[0]
	p.Maze, p.Path, p.Key = r.Maze, "pictures/"+r.ID()+"/"+string(p.Kind), r.Key()
	p.args = Args{
		"maze": r.Maze.Name, "order": s.Order.String(), "visits": Thousands(s.Visits), "paths": Thousands(s.Paths),
		"cost": Thousands(s.Maze.PathCost(s.Path)),
	}
	switch p.Kind {
	case TreeKind:
		nodes := s.tree()
		p.args["nodes"] = Thousands(len(nodes))
		p.Scene = func() *scene.Scene { return layout.Tree(nodes) }
	case SummaryKind:
		if p.Scene = func() *scene.Scene { return layout.Maze(s.summary()) }; !s.numbersVisits() {
			p.topic = "region"
		}
	default:
		if s.Kept == nil || s.Paths > solver.KeptPaths {
			return fmt.Errorf("a sheet of paths needs a backtracking run that finds 1 to %d; %s finds %d", solver.KeptPaths, r.ID(), s.Paths)
		}
		p.Scene = func() *scene.Scene { return layout.Paths(s.Maze, s.Kept) }
	}
	return nil
}

// openGrids remember their searches, which every copy of the chart needs.
var openGrids = func() (bySide [7]*Maze) {
	for side := 2; side < len(bySide); side++ {
		bySide[side] = &Maze{Maze: solver.OpenMaze(side, side)}
	}
	return bySide
}()

// chart plots the visits of backtracking and BFS on open grids.
func (p *Picture) chart() error {
	side, err := strconv.Atoi(p.Arg)
	if err != nil || side < 3 || side > 6 {
		return fmt.Errorf("the chart's largest grid has a side of 3 to 6, not %q", p.Arg)
	}
	p.Path, p.args = "pictures/growth-"+strconv.Itoa(side), Args{"side": strconv.Itoa(side)}
	p.Numbers = func() ([]byte, error) {
		var chart []layout.Series
		for _, algorithm := range []*solver.Algorithm{search.Backtrack, search.BFS, search.StackDFS} {
			series := layout.Series{Name: algorithm.ID}
			for n := 2; n <= side; n++ {
				series.Values = append(series.Values, openGrids[n].Search(solver.Job{Algorithm: algorithm}).Visits)
			}
			series.Last = Thousands(series.Values[side-2])
			chart = append(chart, series)
		}
		return json.Marshal(chart)
	}
	p.Scene = func() *scene.Scene {
		var chart []layout.Series
		numbers, _ := p.Numbers() // plain numbers always encode, and decode again
		_ = json.Unmarshal(numbers, &chart)
		return layout.Chart(chart)
	}
	return nil
}

func (p *Picture) container() error {
	algorithm := map[string]*solver.Algorithm{"stack": search.StackDFS, "queue": search.BFS}[p.Arg]
	if algorithm == nil {
		return fmt.Errorf("no container is called %q; there are stack, queue", cmp.Or(p.Arg, " "))
	}
	steps, taken := containerSteps(algorithm.Container)
	p.Path, p.topic, p.args = "pictures/"+p.Arg, p.Arg, Args{"taken": taken}
	p.Scene = func() *scene.Scene { return layout.ContainerSteps(steps) }
	return nil
}
