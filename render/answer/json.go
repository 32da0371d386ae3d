package answer

import (
	"encoding/json"

	"mazebook/solver"
)

func (p printer) json() error {
	pair := func(cell solver.Cell) [2]int { return [2]int{cell.Row, cell.Col} }
	result := mazeJSON{
		Algorithm: p.Algorithm.ID, Order: p.Order.String(), Rows: p.Maze.Rows, Cols: p.Maze.Cols,
		Start: pair(p.Maze.Start), Goal: pair(p.Maze.Goal), Complete: p.Complete(),
		Visits: p.Visits, Path: make([][2]int, len(p.Path)), Steps: p.Steps, Peak: p.Peak,
	}
	for i, cell := range p.Path {
		result.Path[i] = pair(cell)
	}
	if p.Path != nil {
		result.Moves, result.Cost = new(p.Path.Moves()), new(p.Maze.PathCost(p.Path))
	}
	if p.Algorithm.Promise == solver.EveryPath {
		result.Paths = &p.Paths
	}
	return json.NewEncoder(p).Encode(result)
}

type mazeJSON struct {
	Algorithm string   `json:"algorithm"`
	Order     string   `json:"order"`
	Rows      int      `json:"rows"`
	Cols      int      `json:"cols"`
	Start     [2]int   `json:"start"`
	Goal      [2]int   `json:"goal"`
	Complete  bool     `json:"complete"`
	Moves     *int     `json:"moves"`
	Cost      *int     `json:"cost"`
	Visits    int      `json:"visits"`
	Paths     *int     `json:"paths,omitempty"`
	Path      [][2]int `json:"path"`
	Steps     int      `json:"steps"`
	Peak      int      `json:"peak"`
}
