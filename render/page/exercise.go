package page

import (
	"fmt"
	"html/template"

	"mazebook/render/layout"
	"mazebook/render/story"
	"mazebook/solver"
)

// exercise lets the reader make a run's choices.
type exercise struct{ player }

func (exercise) templateName() string { return "exercise" }

func resolveExercise(l *lesson, args []string) (element, error) {
	run, err := l.smallRun(args[0])
	if err != nil {
		return nil, err
	}
	if run.Faulty() || len(run.Shown) < run.Steps || max(run.Maze.Rows, run.Maze.Cols) > 12 || run.Searches[0].Visits < 2 {
		return nil, fmt.Errorf("an exercise needs a right algorithm that makes a move, on a maze of at most 12×12")
	}
	l.site.addRun(run)
	return exercise{player{l.view, l.newID("exercise/" + run.ID()), run}}, nil
}

// Rules states what the answers depend on.
func (e exercise) Rules() string { return e.L.Rules(e.Run.Searches[0]) }

// Quiz is the questions and the reasons against each wrong pick.
func (e exercise) Quiz() story.Quiz { return e.L.Quiz(e.Run) }

// StepsURL, with a step added, links to a frame.
func (e exercise) StepsURL() string { return e.playerLink(e.Run) }

// Cells lists the maze row by row.
func (e exercise) Cells() (cells []solver.Cell) {
	for i := range e.Run.Maze.Walls {
		cells = append(cells, e.Run.Maze.CellAt(i))
	}
	return cells
}

// Overlay lays the buttons over the maze in the figure.
func (e exercise) Overlay() template.CSS {
	scene := layout.Figure(e.Run.At(1).Boards)
	grid := scene.Named(layout.MazeGroup)[0].Area
	share := func(pixels, of int) float64 { return 100 * float64(pixels) / float64(of) }
	return template.CSS(fmt.Sprintf("left:%.2f%%;top:%.2f%%;width:%.2f%%;height:%.2f%%;grid-template-columns:repeat(%d,1fr)",
		share(grid.Min.X, scene.Width), share(grid.Min.Y, scene.Height),
		share(grid.Dx(), scene.Width), share(grid.Dy(), scene.Height), e.Run.Maze.Cols))
}
