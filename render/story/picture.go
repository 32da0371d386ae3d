package story

import (
	"fmt"
	"image"
	"strconv"

	"mazebook/render/ink"
	"mazebook/render/layout"
	"mazebook/render/scene"
	"mazebook/solver"
)

// Picture is a still: a maze, a tree, a summary, a sheet of paths or a chart. It has no words.
type Picture struct {
	Path  string // under the output folder, without ".png"
	Kind  string
	Key   Key
	Scene func() *scene.Scene
	Args  Args // for its title and description
	job   solver.Job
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
	if p.Kind == "chart" {
		return layout.ChartSize // its searches take too long to run for this
	}
	scene := p.Scene()
	return image.Pt(scene.Width, scene.Height)
}

// Metadata gives the picture's title, and says what it shows.
func (p *Picture) Metadata(l *Language) scene.Metadata {
	args := Args{}
	if p.job.Algorithm != nil {
		args["title"] = l.Title(p.job)
	}
	for name, value := range p.Args {
		args[name] = value
	}
	return scene.Metadata{
		Title: l.Say("picture."+p.Kind+".title", args), Description: l.Say("picture."+p.Kind+".shows", args), Copyright: l.Word("slide.credit"),
	}
}

// mostToPicture bounds the steps or cells of a picture that labels each of them.
const mostToPicture = 600

// MazePicture draws the maze as a "maze" or as a "graph".
func MazePicture(m *Maze, kind string) (*Picture, error) {
	draw := layout.Maze
	if kind == "graph" {
		draw = layout.Graph
	}
	if m.IsPuzzle() || kind == "graph" && len(m.Walls) > mostToPicture {
		return nil, fmt.Errorf("a %s needs a maze of at most %d cells", kind, mostToPicture)
	}
	return &Picture{
		Path: "pictures/" + m.Folder() + "/" + kind, Kind: kind, Key: m.Key(),
		Scene: func() *scene.Scene { return draw(m.Maze) },
		Args: Args{
			"maze": m.Name, "size": fmt.Sprintf("%d×%d", m.Rows, m.Cols),
			"start": m.Start.String(), "goal": m.Goal.String(), "open": Thousands(m.OpenCells()),
		},
	}, nil
}

// RunPicture draws a whole run as a "tree", a "summary" or its "paths".
func RunPicture(r *Run, kind string) (*Picture, error) {
	if err := r.Small(); err != nil {
		return nil, err
	}
	s := r.Searches[0]
	p := &Picture{Path: "pictures/" + r.ID() + "/" + kind, Kind: kind, Key: r.Key(), job: s.Job, Args: Args{
		"maze": r.Maze.Name, "visits": strconv.Itoa(s.Visits), "nodes": strconv.Itoa(s.Pushes), "paths": strconv.Itoa(s.Paths),
	}}
	switch kind {
	case "tree":
		p.Scene = func() *scene.Scene { return layout.Tree(s.tree()) }
	case "summary":
		p.Scene = func() *scene.Scene {
			return layout.Summary(s.Maze, r.Visited(), solver.Unpack(r.At(r.Steps).Panels[0].State.Held), s.Path)
		}
	default:
		if !s.Algorithm.AllPaths || s.Paths == 0 || s.Paths > solver.KeptPaths {
			return nil, fmt.Errorf("a sheet of paths needs a backtracking run that finds 1 to %d; %s finds %d", solver.KeptPaths, r.ID(), s.Paths)
		}
		p.Scene = func() *scene.Scene { return layout.Paths(s.Maze, s.Kept, s.Path.Moves()) }
	}
	return p, nil
}

func (s Search) tree() []layout.Node {
	var nodes []layout.Node
	latest := map[solver.Cell]int{}
	for _, state := range s.states() {
		switch {
		case state.Kind == solver.Push:
			parent := latest[state.From]
			latest[state.Cell] = len(nodes)
			nodes = append(nodes, layout.Node{Cell: state.Cell, Parent: parent, Look: layout.LookWaiting})
			nodes[parent].Dead = false
		case state.Kind == solver.PathFound || state.Kind == solver.End && state.Trail != nil && !s.Algorithm.AllPaths:
			at := latest[s.Maze.Goal]
			for nodes[at].Fruit, nodes[at].Dead = true, false; at > 0; at = nodes[at].Parent {
				nodes[at].Look = layout.LookAnswer
			}
			nodes[0].Look = layout.LookAnswer
		}
		if visit := state.Kind == solver.Push && s.Algorithm.Container.HoldsPath() || state.Kind == solver.Pop && !s.Algorithm.Container.HoldsPath(); visit {
			node := &nodes[latest[state.Cell]]
			node.Look, node.Dead = layout.LookDone, true // until it has a child
		}
	}
	return nodes
}

// ChartPicture plots the visits of backtracking and BFS on open grids up to side×side.
func ChartPicture(side int) (*Picture, error) {
	if side < 3 || side > 6 {
		return nil, fmt.Errorf("the chart's largest grid has a side of 3 to 6")
	}
	return &Picture{Path: "pictures/growth-" + strconv.Itoa(side), Kind: "chart", Args: Args{"side": strconv.Itoa(side)}, Scene: func() *scene.Scene {
		var chart []layout.Series
		for _, algorithm := range []*solver.Algorithm{solver.Backtrack, solver.BFS, solver.StackDFS} {
			series := layout.Series{Name: algorithm.ID}
			for n := 2; n <= side; n++ {
				series.Values = append(series.Values, solver.Job{Algorithm: algorithm, Maze: solver.OpenMaze(n, n)}.Solve().Visits)
			}
			series.Last = Thousands(series.Values[side-2])
			chart = append(chart, series)
		}
		return layout.Chart(chart)
	}}, nil
}
